import { type ReactNode, useEffect, useState } from 'react';
import { dropSpentWork } from '../jobs/orders.ts';
import { workBytes } from '../storage/job-store.ts';
import { save, useKept } from '../storage/kept.ts';
import { bytesText } from './bytes-text.ts';

interface Use extends StorageEstimate {
  isPersistent: boolean;
  work: number;
}

const REFRESH_MILLISECONDS = 2000;

async function measure(): Promise<Use> {
  const { storage } = navigator;
  return { ...(await storage.estimate()), isPersistent: await storage.persisted(), work: await workBytes() };
}

/** How much the browser stores for this page, and how safe that is. */
export function StorageUse(): ReactNode {
  const [use, setUse] = useState<Use>();
  const [wasRefused, setRefused] = useState(false);
  const isSaving = useKept((state) => state.isSaving);
  useEffect(() => {
    if (isSaving) return;
    // Storage that cannot be measured cannot be written either, which is reported elsewhere.
    const update = (): unknown => measure().then(setUse, () => setUse(undefined));
    update();
    // Training writes all the time, and the browser frees space a while after a deletion.
    const timer = setInterval(update, REFRESH_MILLISECONDS);
    return () => clearInterval(timer);
  }, [isSaving]);
  if (!use) return null;

  const { usage = 0, quota = 0, isPersistent, work } = use;
  const clear = async (): Promise<void> => {
    await dropSpentWork();
    await save();
    setUse(await measure());
  };
  const ask = async (): Promise<void> => {
    setRefused(!(await navigator.storage.persist()));
    setUse(await measure());
  };
  return (
    <div className="caption storage-use">
      <p>
        <meter value={usage} max={quota} aria-label="Storage used" /> {bytesText(usage)} used of the {bytesText(quota)}{' '}
        that the browser offers.{' '}
        {work > 0 && (
          <>
            Checkpoints, tags and other working files take {bytesText(work)}.{' '}
            <button type="button" className="link" onClick={clear}>
              Clear those that no job needs
            </button>
          </>
        )}
      </p>
      {isPersistent ? (
        <p>The storage is persistent: the browser deletes it only if you clear this site’s data.</p>
      ) : (
        <p>
          The browser may delete this storage when the disk runs low, so export what you cannot lose.{' '}
          {wasRefused ? (
            'It declined to make the storage persistent; a bookmark of this page may sway it.'
          ) : (
            <button type="button" className="link" onClick={ask}>
              Ask for persistent storage
            </button>
          )}
        </p>
      )}
    </div>
  );
}

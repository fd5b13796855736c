import { type ReactNode, useState } from 'react';
import { dropSpentWork } from '../jobs/orders.ts';
import { save } from '../storage/kept.ts';
import { useUsage } from '../storage/usage.ts';
import { bytesText } from './bytes-text.ts';

/** How much the browser stores for this page, and how safe that is. */
export function StorageUse(): ReactNode {
  const [measured, update] = useUsage();
  const [wasRefused, setRefused] = useState(false);
  if (!measured) return null;

  const { usage = 0, quota = 0, isPersistent, work } = measured;
  const clear = async (): Promise<void> => {
    await dropSpentWork();
    await save();
    update();
  };
  const ask = async (): Promise<void> => {
    setRefused(!(await navigator.storage.persist()));
    update();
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

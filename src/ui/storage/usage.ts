import { useCallback, useEffect, useState } from 'react';
import { workBytes } from './job-store.ts';
import { useKept } from './kept.ts';

interface Usage extends StorageEstimate {
  isPersistent: boolean;
  work: number;
}

const REFRESH_MILLISECONDS = 2000;

async function measure(): Promise<Usage> {
  const { storage } = navigator;
  return { ...(await storage.estimate()), isPersistent: await storage.persisted(), work: await workBytes() };
}

/** What the browser stores for this page, and a way to have it measured at once. */
export function useUsage(): [Usage | undefined, () => void] {
  const [usage, setUsage] = useState<Usage>();
  const isSaving = useKept((state) => state.isSaving);
  // Storage that cannot be measured cannot be written either, which is reported elsewhere.
  const update = useCallback(() => void measure().then(setUsage, () => setUsage(undefined)), []);
  useEffect(() => {
    if (isSaving) return;
    update();
    // Training writes all the time, and the browser frees space a while after a deletion.
    const timer = setInterval(update, REFRESH_MILLISECONDS);
    return () => clearInterval(timer);
  }, [isSaving, update]);
  return [usage, update];
}

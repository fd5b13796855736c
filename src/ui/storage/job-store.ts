import { sum } from 'd3';
import type { JobResult } from '../../jobs/job.ts';
import type { Store } from '../../jobs/scheduler.ts';
import { showError } from '../state/activity.ts';
import { read, write } from './database.ts';
import { causeOf } from './failure.ts';
import { alone } from './locks.ts';
import { pack, putBlobs, releaseBlobs, unpacker } from './packing.ts';

/** Results for which there was no room. Work goes on without storage, but would not outlast the tab. */
const unstored = new Map<string, JobResult>();

export const jobStore: Required<Store> = {
  async get(key) {
    const reading = read(async (transaction) => {
      const packed = await transaction.objectStore('results').get(key);
      // Only `set` writes there.
      return packed && ((await unpacker(transaction)(packed)) as JobResult);
    });
    return (await reading.catch(() => undefined)) ?? unstored.get(key);
  },

  async set(key, result) {
    try {
      const parcel = await pack(result);
      await write(async (transaction) => {
        await transaction.objectStore('checkpoints').delete(key);
        await putBlobs(transaction, parcel);
        await transaction.objectStore('results').put(parcel.packed, key);
      });
    } catch {
      unstored.set(key, result);
    }
  },

  async checkpoints(key) {
    let hasFailed = false;
    const warn = (error: unknown): void => {
      if (!hasFailed)
        showError(`${causeOf(error)} Training goes on, but its latest epochs would not outlast this tab.`);
      hasFailed = true;
    };
    return {
      last: await read((transaction) => transaction.objectStore('checkpoints').get(key)).catch(() => undefined),
      save: (checkpoint) =>
        write((transaction) => transaction.objectStore('checkpoints').put(checkpoint, key)).catch(warn),
    };
  },

  hold: (key, signal, work) => alone(`job ${key}`, work, signal),
};

/** Deletes the results and checkpoints of the jobs whose keys pass the test. */
export async function dropWork(isSpent: (key: string) => boolean): Promise<void> {
  for (const key of unstored.keys()) if (isSpent(key)) unstored.delete(key);
  await write(async (transaction) => {
    const [results, checkpoints] = [transaction.objectStore('results'), transaction.objectStore('checkpoints')];
    for (const key of (await checkpoints.getAllKeys()).filter(isSpent)) await checkpoints.delete(key);
    for (const key of (await results.getAllKeys()).filter(isSpent)) {
      const gone = await results.get(key);
      await results.delete(key);
      await releaseBlobs(transaction, [gone]);
    }
  });
}

/** The size of the checkpoints, and of the files that are in results and in no study. */
export function workBytes(): Promise<number> {
  return read(async (transaction) => {
    const blobs = await transaction.objectStore('checkpoints').getAll();
    const results = await transaction.objectStore('results').getAll();
    for (const hash of new Set(results.flatMap(({ hashes }) => hashes))) {
      const isInStudy = (await transaction.objectStore('items').index('hashes').count(hash)) > 0;
      const blob = isInStudy ? undefined : await transaction.objectStore('blobs').get(hash);
      if (blob) blobs.push(blob);
    }
    return sum(blobs, ({ size }) => size);
  });
}

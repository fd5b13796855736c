import { join } from 'node:path';
import { SingleBar } from 'cli-progress';
import { formatNotice } from '../base/errors.ts';
import { printable } from '../base/printable.ts';
import { type JobStatus, Scheduler } from '../jobs/scheduler.ts';
import { WORK } from './folder-lock.ts';
import { FolderStore } from './folder-store.ts';
import { ProcessPool } from './process-pool.ts';
import { describeEpoch } from './progress.ts';

/** The finished jobs of an output folder. */
export function storeIn(folder: string): FolderStore {
  return new FolderStore(join(folder, WORK, 'jobs'));
}

/** What has happened to a job since its last status. One that was found finished has nothing to say. */
function news({ title, state, events, error }: JobStatus, before?: JobStatus): string[] {
  if (state === 'failed') return [`failed: ${title}: ${error}`];
  if (before?.state !== 'running') return [];
  if (state === 'done') return [`${title}: done`];
  return events.slice(before.events.length).flatMap((event) => {
    if (event.kind === 'notice') return `notice: ${title}: ${formatNotice(event.notice)}`;
    return event.kind === 'epoch' ? `${title}: ${describeEpoch(event)}` : [];
  });
}

/**
 * Gives `work` a scheduler that runs jobs in `slots` processes (by default, one for each core) and keeps their
 * results in `folder`. What they report goes to standard error, above a progress bar if that is a terminal.
 */
export async function withScheduler<Result>(
  folder: string,
  slots: number | undefined,
  work: (scheduler: Scheduler) => Promise<Result>,
): Promise<Result> {
  const format = '{bar} {finished} of {total} jobs done, {running} running';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, gracefulExit: false });
  const statuses = new Map<string, JobStatus>();
  const onStatus = (status: JobStatus): void => {
    const lines = news(status, statuses.get(status.key));
    const all = [...statuses.set(status.key, status).values()];
    const [finished, running] = ['done', 'running'].map((state) => all.filter((job) => job.state === state).length);
    const done = all.reduce((sum, job) => sum + job.done, 0);
    if (lines.length > 0 || running === 0) bar.stop();
    for (const line of lines) console.error(printable(line));
    if (!bar.isActive && running > 0) bar.start(all.length, done, { finished, running });
    bar.setTotal(all.length);
    bar.update(done, { finished, running });
  };
  const pool = new ProcessPool(slots);
  const scheduler = new Scheduler(storeIn(folder), pool, onStatus);
  try {
    return await work(scheduler);
  } finally {
    // Some are left if `work` failed.
    for (const key of statuses.keys()) scheduler.cancel(key);
    bar.stop();
    pool.close();
  }
}

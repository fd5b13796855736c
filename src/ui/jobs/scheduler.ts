import { type JobStatus, Scheduler } from '../../jobs/scheduler.ts';
import { jobStore } from '../storage/job-store.ts';
import { type TrackedJob, useJobs } from './state.ts';
import { workerPool } from './worker-pool.ts';

/** A tab that waits for a job which another tab is running shows that tab's progress. */
const otherTabs = new BroadcastChannel('arclens jobs');

function track(status: JobStatus, isElsewhere: boolean): void {
  const job: TrackedJob = { ...status, isElsewhere, cancel: () => scheduler.cancel(status.key) };
  useJobs.setState(({ jobs }) => ({ jobs: new Map(jobs).set(status.key, job) }));
}

export const scheduler: Scheduler = new Scheduler(jobStore, workerPool, (status) => {
  track(status, false);
  if (status.state === 'running') otherTabs.postMessage(status);
});

otherTabs.addEventListener('message', ({ data }: MessageEvent<JobStatus>) => {
  const own = useJobs.getState().jobs.get(data.key);
  if (own?.state === 'waiting' || own?.isElsewhere) track(data, true);
});

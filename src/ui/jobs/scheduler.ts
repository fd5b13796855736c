import { type JobStatus, Scheduler, type Store } from '../../jobs/scheduler.ts';
import { jobStore } from '../storage/job-store.ts';
import { noteRunning, refuseCrashed } from './crashes.ts';
import { type TrackedJob, useJobs } from './state.ts';
import { workerPool } from './worker-pool.ts';

/** A tab that waits for a job which another tab is running shows that tab's progress. */
const otherTabs = new BroadcastChannel('arclens jobs');

function track(status: JobStatus, isElsewhere: boolean): void {
  const job: TrackedJob = { ...status, isElsewhere, cancel: () => scheduler.cancel(status.key) };
  useJobs.setState(({ jobs }) => ({ jobs: new Map(jobs).set(status.key, job) }));
}

/** A job's checkpoints are asked for once it is this tab's to run. */
const store: Store = {
  ...jobStore,
  checkpoints(key) {
    refuseCrashed(key);
    return jobStore.checkpoints(key);
  },
};

export const scheduler: Scheduler = new Scheduler(store, workerPool, (status) => {
  noteRunning(status.key, status.state === 'running');
  track(status, false);
  if (status.state === 'running') otherTabs.postMessage(status);
});

otherTabs.addEventListener('message', ({ data }: MessageEvent<JobStatus>) => {
  const own = useJobs.getState().jobs.get(data.key);
  if (own?.state === 'waiting' || own?.isElsewhere) track(data, true);
});

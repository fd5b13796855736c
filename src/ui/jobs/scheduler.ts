import { Scheduler } from '../../jobs/scheduler.ts';
import { useJobs } from './state.ts';
import { workerPool } from './worker-pool.ts';

export const scheduler: Scheduler = new Scheduler(new Map(), workerPool, (status) => {
  const job = { ...status, cancel: () => scheduler.cancel(status.key) };
  useJobs.setState(({ jobs }) => ({ jobs: new Map(jobs).set(status.key, job) }));
});

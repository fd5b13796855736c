import { proxy } from 'comlink';
import type { JobWorker } from '../../jobs/job-worker.ts';
import type { Executor } from '../../jobs/scheduler.ts';
import { WatchedWorker } from '../state/watched-worker.ts';

/** Each running job holds several hundred megabytes. */
const MAX_WORKERS = 8;

export function startWorker(onDeath?: () => void): WatchedWorker<JobWorker> {
  return new WatchedWorker(
    new Worker(new URL('../../../workers/job.ts', import.meta.url), { type: 'module' }),
    onDeath,
  );
}

/** A worker for each job, ended with it: that is what cancels a job, and the only way that wasm gives memory back. */
export const workerPool: Executor = {
  // From three cores up, one is left to the page.
  slots: Math.min(MAX_WORKERS, navigator.hardwareConcurrency, Math.max(2, navigator.hardwareConcurrency - 1)),
  run(spec, files, report, signal, checkpoints) {
    const worker = startWorker();
    signal.addEventListener('abort', () => worker.stop(signal.reason));
    const made = worker.remote.run(spec, files, proxy(report), checkpoints && proxy(checkpoints));
    return worker.watch(made).finally(() => worker.stop());
  },
};

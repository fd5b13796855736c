import { proxy, type Remote, releaseProxy, wrap } from 'comlink';
import type { JobWorker } from '../../jobs/job-worker.ts';
import type { Executor } from '../../jobs/scheduler.ts';
import { deathOf } from '../state/worker-death.ts';

/** Each running job holds several hundred megabytes. */
const MAX_WORKERS = 8;

export interface StartedWorker {
  remote: Remote<JobWorker>;
  /** Rejects if the worker cannot load, or dies. */
  death: Promise<never>;
  stop(): void;
}

export function startWorker(): StartedWorker {
  const thread = new Worker(new URL('../../../workers/job.ts', import.meta.url), { type: 'module' });
  const death = deathOf(thread);
  const remote = wrap<JobWorker>(thread);
  // Holding on to `remote` until here matters: Comlink hangs up when a proxy is collected, even during a call.
  const stop = (): void => {
    remote[releaseProxy]();
    thread.terminate();
  };
  return { remote, death, stop };
}

/** A worker for each job, ended with it: that is what cancels a job, and the only way that wasm gives memory back. */
export const workerPool: Executor = {
  // From three cores up, one is left to the page.
  slots: Math.min(MAX_WORKERS, navigator.hardwareConcurrency, Math.max(2, navigator.hardwareConcurrency - 1)),
  run(spec, files, report, signal, checkpoints) {
    const { remote, death, stop } = startWorker();
    const cancellation = new Promise<never>((_, reject) =>
      signal.addEventListener('abort', () => reject(signal.reason)),
    );
    const made = remote.run(spec, files, proxy(report), checkpoints && proxy(checkpoints));
    return Promise.race([made, death, cancellation]).finally(stop);
  },
};

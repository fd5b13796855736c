import type { Remote } from 'comlink';
import type { ZipWorker } from '../../study/worker-api.ts';
import { useActivity } from '../state/activity.ts';
import { WatchedWorker } from '../state/watched-worker.ts';

/** Zipping and unzipping take seconds and much memory, so they have a worker, which is ended afterwards. */
export async function withZipWorker<Result>(
  progress: string,
  work: (worker: Remote<ZipWorker>) => Promise<Result>,
): Promise<Result> {
  const thread = new Worker(new URL('../../../workers/zip.ts', import.meta.url), { type: 'module' });
  const worker = new WatchedWorker<ZipWorker>(thread);
  useActivity.setState({ progress });
  try {
    return await worker.watch(work(worker.remote));
  } finally {
    useActivity.setState({ progress: undefined });
    worker.stop();
  }
}

import { type Remote, releaseProxy, wrap } from 'comlink';
import type { ZipWorker } from '../../study/worker-api.ts';
import { useStudies } from '../state/study.ts';
import { deathOf } from '../state/worker-death.ts';

/** Zipping and unzipping take seconds and much memory, so they have a worker, which is ended afterwards. */
export async function withZipWorker<Result>(
  progress: string,
  work: (worker: Remote<ZipWorker>) => Promise<Result>,
): Promise<Result> {
  const thread = new Worker(new URL('../../../workers/zip.ts', import.meta.url), { type: 'module' });
  const remote = wrap<ZipWorker>(thread);
  useStudies.setState({ progress });
  try {
    return await Promise.race([work(remote), deathOf(thread)]);
  } finally {
    useStudies.setState({ progress: undefined });
    remote[releaseProxy]();
    thread.terminate();
  }
}

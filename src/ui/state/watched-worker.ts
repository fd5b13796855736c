import { type Remote, releaseProxy, wrap } from 'comlink';
import { isOutOfMemory, OUT_OF_MEMORY } from '../../base/errors.ts';
import type { Lifeline } from '../../study/worker-api.ts';

/** Nothing was wrong with what was asked, so it is worth asking a new worker. */
export class WorkerDeath extends Error {}

function causeOf({ message }: ErrorEvent): string {
  if (!message) return 'Its script could not be loaded.';
  return isOutOfMemory(message) ? OUT_OF_MEMORY : message;
}

/** A worker whose calls fail if it dies. Left to Comlink, they would wait for ever. */
export class WatchedWorker<Api> {
  /** Holding on to it matters: Comlink hangs up when a proxy is collected, even during a call. */
  readonly remote: Remote<Api>;
  private readonly calls = new Set<(error: Error) => void>();
  private ending?: Error;

  constructor(
    private readonly thread: Worker,
    onDeath?: (death: WorkerDeath) => void,
  ) {
    this.remote = wrap<Api>(thread);
    const die = (cause: string): void => {
      if (this.ending) return;
      const death = new WorkerDeath(`The worker stopped. ${cause}`);
      this.stop(death);
      onDeath?.(death);
    };
    thread.addEventListener('error', (event) => {
      event.preventDefault();
      die(causeOf(event));
    });
    thread.addEventListener('messageerror', () => die('Its answer could not be read, perhaps for lack of memory.'));
    thread.addEventListener('message', ({ data: { lifeline } }: MessageEvent<Partial<Lifeline>>) => {
      if (lifeline) navigator.locks.request(lifeline, () => die('The browser ended it, perhaps for lack of memory.'));
    });
  }

  /** Passes on the outcome of a call to the worker, unless the worker ends first. */
  watch<Result>(call: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.ending) reject(this.ending);
      else this.calls.add(reject);
      call.then(resolve, reject).finally(() => this.calls.delete(reject));
    });
  }

  /** Ends the worker. Calls that are under way fail with `reason`. */
  stop(reason = new Error('The worker was ended.')): void {
    if (this.ending) return;
    this.ending = reason;
    for (const reject of this.calls) reject(reason);
    this.remote[releaseProxy]();
    this.thread.terminate();
  }
}

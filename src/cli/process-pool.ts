import { type ChildProcess, fork } from 'node:child_process';
import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { isOutOfMemory } from '../base/errors.ts';
import type { Files, JobSpec } from '../jobs/job.ts';
import type { Executor } from '../jobs/scheduler.ts';
import type { Checkpoints } from '../pipeline/checkpoint.ts';
import type { Report } from '../pipeline/events.ts';
import { CheckpointFile } from './folder-store.ts';
import { HEAP_IS_FULL } from './heap.ts';
import { packFiles, type Reply, type Request, unpackFiles } from './job-messages.ts';

// The built command and the built process lie in one folder.
const PROCESS = new URL(/* @vite-ignore */ './job-process.js', import.meta.url);

/** How much is kept of what a process last wrote to standard error. V8's dump is shorter. */
const LAST_WORDS = 1 << 14;

function causeOfDeath({ signalCode, exitCode }: ChildProcess, lastWords = ''): string {
  if (/heap out of memory/.test(lastWords)) return HEAP_IS_FULL;
  if (signalCode === 'SIGKILL' || isOutOfMemory(lastWords)) {
    return `Its process was killed (${signalCode ?? exitCode}), perhaps for lack of memory. Fewer --jobs need less.`;
  }
  return `Its process stopped (${signalCode ?? exitCode}). ${/^\w*Error\b.*/m.exec(lastWords)?.[0] ?? ''}`.trim();
}

/** Runs jobs in processes of their own, so that one which crashes takes no other along. Call `close` when done. */
export class ProcessPool implements Executor {
  private readonly idle = new Set<ChildProcess>();
  private readonly lastWords = new WeakMap<ChildProcess, string>();

  constructor(readonly slots: number = availableParallelism()) {}

  async run(spec: JobSpec, files: Files, report: Report, signal: AbortSignal, kept?: Checkpoints): Promise<Files> {
    const checkpoint = kept instanceof CheckpointFile ? kept.location : undefined;
    const request: Request = { spec, files: await packFiles(files), checkpoint };
    const child = this.take();
    try {
      child.send(request, () => undefined);
      for await (const [message] of on(child, 'message', { signal, close: ['close'] })) {
        const reply: Reply = message;
        if ('error' in reply) throw new Error(reply.error);
        if ('event' in reply) report(reply.event);
        else {
          this.idle.add(child);
          return await unpackFiles(reply.made);
        }
      }
      throw new Error(causeOfDeath(child, this.lastWords.get(child)));
    } catch (error) {
      child.kill('SIGKILL');
      throw error;
    }
  }

  close(): void {
    for (const child of this.idle) child.kill();
  }

  private take(): ChildProcess {
    const [waiting] = this.idle;
    if (this.idle.delete(waiting)) return waiting;
    const child = fork(PROCESS, { serialization: 'advanced', stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
    child.stderr?.on('data', (text) => {
      this.lastWords.set(child, `${this.lastWords.get(child) ?? ''}${text}`.slice(-LAST_WORDS));
    });
    return child.once('exit', () => this.idle.delete(child));
  }
}

import { InputError, messageOf } from '../base/errors.ts';
import type { Checkpoints } from '../pipeline/checkpoint.ts';
import type { Report, WorkEvent } from '../pipeline/events.ts';
import { isAbsent } from '../study/large-vectors.ts';
import type { Files, Job, JobResult, JobSpec } from './job.ts';
import { jobKey } from './job-key.ts';

/** Where finished jobs are kept, by key. A `Map` is one. */
export interface Store {
  get(key: string): JobResult | undefined | Promise<JobResult | undefined>;
  /** The job's checkpoint is of no more use after this. */
  set(key: string, result: JobResult): unknown;
  /** Lets a job that was broken off go on from its last epoch. Asked for while the job is held. */
  checkpoints?(key: string): Promise<Checkpoints>;
  /** Does `work` once nobody else who shares the store holds this job. Rejects if `signal` is aborted before that. */
  hold?(key: string, signal: AbortSignal, work: () => Promise<JobResult>): Promise<JobResult>;
}

/** Where jobs run. */
export interface Executor {
  /** How many at once. */
  slots: number;
  /** Ends the work and rejects when `signal` is aborted. */
  run(spec: JobSpec, files: Files, report: Report, signal: AbortSignal, checkpoints?: Checkpoints): Promise<Files>;
}

export interface JobStatus {
  key: string;
  title: string;
  kind: JobSpec['kind'];
  state: 'waiting' | 'running' | 'done' | 'failed' | 'cancelled';
  /** The share done. */
  done: number;
  secondsLeft?: number;
  events: WorkEvent[];
  error?: string;
}

export interface Submission {
  key: string;
  /** Nothing, if the job failed or was cancelled; its status says which. Submit it again to retry. */
  result: Promise<JobResult | undefined>;
}

interface Active extends Submission {
  controller: AbortController;
  /** Those who asked for it, less the jobs among them that were cancelled. */
  waiters: number;
}

/** Before this many milliseconds of progress, an estimate of the time left would be noise. */
const ESTIMATE_AFTER = 1500;

/** Runs each job once, after those it depends on, and skips those whose result is in the store. */
export class Scheduler {
  private readonly active = new Map<string, Active>();
  /** Those that wait for a slot, each with its turn: the number of the submission that it serves. */
  private readonly queue = new Map<() => void, number>();
  private submissions = 0;
  private running = 0;

  constructor(
    private readonly store: Store,
    private readonly executor: Executor,
    private readonly onStatus: (status: JobStatus) => void,
  ) {}

  submit(job: Job): Promise<Submission> {
    return this.join(job, this.submissions++);
  }

  private async join(job: Job, turn: number): Promise<Active> {
    const key = await jobKey(job);
    const ending = this.active.get(key);
    if (ending?.controller.signal.aborted) await ending.result;
    let entry = this.active.get(key);
    if (!entry) {
      const controller = new AbortController();
      const result = this.carryOut(key, job, turn, controller).finally(() => this.active.delete(key));
      entry = { key, result, controller, waiters: 0 };
      this.active.set(key, entry);
    }
    entry.waiters++;
    return entry;
  }

  /** Jobs that wait for it are cancelled too, and so are those that only it was waiting for. */
  cancel(key: string): void {
    this.active.get(key)?.controller.abort();
  }

  private async takeSlot(turn: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (this.running < this.executor.slots) {
      this.running++;
      return;
    }
    await new Promise<void>((resolve, reject) => {
      this.queue.set(resolve, turn);
      signal.addEventListener('abort', () => this.queue.delete(resolve) && reject(signal.reason));
    });
  }

  /** Hands the slot to the job whose turn is first, so that runs finish about in the order asked. */
  private freeSlot(): void {
    const [next] = [...this.queue].sort(([, a], [, b]) => a - b).map(([start]) => start);
    if (this.queue.delete(next)) next();
    else this.running--;
  }

  /** The files that a job's dependencies make. */
  private async gather(job: Job, turn: number, controller: AbortController): Promise<Files> {
    const aborted = new Promise<undefined>((resolve) =>
      controller.signal.addEventListener('abort', () => resolve(undefined)),
    );
    const made = job.after.map(async (dependency) => {
      const entry = await this.join(dependency, turn);
      const finished = await Promise.race([entry.result, aborted]);
      if (finished) return finished.files;
      if (--entry.waiters === 0 && controller.signal.aborted) entry.controller.abort();
      if (entry.controller.signal.aborted) controller.abort();
      throw new Error(`It needs “${dependency.title}”, which failed.`);
    });
    return Object.assign({}, ...(await Promise.all(made)));
  }

  private async carryOut(
    key: string,
    job: Job,
    turn: number,
    controller: AbortController,
  ): Promise<JobResult | undefined> {
    const { signal } = controller;
    let status: JobStatus = { key, title: job.title, kind: job.spec.kind, state: 'waiting', done: 0, events: [] };
    let first: { time: number; done: number } | undefined;
    const update = (change: Partial<JobStatus>): void => {
      status = { ...status, ...change };
      this.onStatus(status);
    };
    const report: Report = (event) => {
      if (status.state !== 'running') return;
      if (event.kind !== 'progress') return update({ events: [...status.events, event] });
      const { done } = event;
      first ??= { time: performance.now(), done };
      const elapsed = performance.now() - first.time;
      const known = elapsed > ESTIMATE_AFTER && done > first.done;
      update({ done, secondsLeft: known ? (elapsed * (1 - done)) / (done - first.done) / 1000 : undefined });
    };
    const run = async (files: Files): Promise<JobResult> => {
      const absent = Object.values(files).find(isAbsent);
      if (absent)
        throw new InputError('this file was too large to keep. Open it again, then start the run anew.', {
          file: absent.name,
        });
      await this.takeSlot(turn, signal);
      try {
        const checkpoints = await this.store.checkpoints?.(key);
        signal.throwIfAborted();
        update({ state: 'running' });
        const made = await this.executor.run(job.spec, files, report, signal, checkpoints);
        const result = { files: made, events: status.events };
        await this.store.set(key, result);
        return result;
      } finally {
        this.freeSlot();
      }
    };
    try {
      update({});
      let result = await this.store.get(key);
      if (!result) {
        const files = { ...job.files, ...(await this.gather(job, turn, controller)) };
        // Whoever held it before may have finished it.
        const work = async (): Promise<JobResult> => (await this.store.get(key)) ?? run(files);
        result = await (this.store.hold?.(key, signal, work) ?? work());
      }
      update({ state: 'done', done: 1, secondsLeft: undefined, events: result.events });
      return result;
    } catch (error) {
      update({
        secondsLeft: undefined,
        ...(signal.aborted ? { state: 'cancelled' } : { state: 'failed', error: messageOf(error) }),
      });
      return undefined;
    }
  }
}

import { type Backend, currentBackend, useBackend } from '../neural/backend.ts';
import type { Checkpoints } from '../pipeline/checkpoint.ts';
import type { Report } from '../pipeline/events.ts';
import { readModel } from '../pipeline/model-file.ts';
import { bytesOf } from './handover.ts';
import type { Files, JobSpec } from './job.ts';
import { runJob } from './run-job.ts';
import {
  type ModelInUse,
  modelInUse,
  parseTyped,
  type TracedSentence,
  type TraceRequest,
  type TypedParse,
  type TypedSentence,
  type TypedText,
  traceSentence,
} from './typed-text.ts';

export interface NamedModel {
  /** Its identity: a model that is asked for again is not loaded again. */
  id: string;
  name: string;
  file: File;
}

/** The least milliseconds between two reports of progress. */
const PROGRESS_INTERVAL = 200;
/** Besides those in use, this many models stay loaded. */
const IDLE_MODELS = 3;

/** What a worker does for the page: one job, or the parsing of typed text. Ask it for one thing at a time. */
export class JobWorker {
  private readonly models = new Map<string, ModelInUse>();
  private lastSentences: TypedSentence[] = [];

  constructor(private readonly started: Promise<void>) {}

  async run(spec: JobSpec, files: Files, report: Report, checkpoints?: Checkpoints): Promise<Files> {
    await this.started;
    let reported = Number.NEGATIVE_INFINITY;
    const delivered: unknown[] = [];
    const relay: Report = (event) => {
      if (event.kind !== 'progress') return void delivered.push(report(event));
      if (performance.now() - reported < PROGRESS_INTERVAL) return;
      reported = performance.now();
      report(event);
    };
    // From the page they come as a Comlink proxy, whose fields have to be awaited.
    const local = checkpoints && { last: await checkpoints.last, save: (next: Blob) => checkpoints.save(next) };
    const made = await runJob(spec, files, relay, local);
    // Events go on a channel of their own, and must arrive before the result does.
    await Promise.all(delivered);
    return made;
  }

  /** Refuses a file that is not a model. */
  async prepare(models: NamedModel[], backend: Backend): Promise<void> {
    await this.load(models, backend);
  }

  async parse(models: NamedModel[], typed: TypedText, backend: Backend): Promise<TypedParse> {
    const parse = await parseTyped(await this.load(models, backend), typed, this.lastSentences);
    this.lastSentences = parse.sentences;
    return parse;
  }

  async trace(model: NamedModel, request: TraceRequest, backend: Backend): Promise<TracedSentence> {
    const [loaded] = await this.load([model], backend);
    return traceSentence(loaded, request);
  }

  private async load(models: NamedModel[], backend: Backend): Promise<ModelInUse[]> {
    await this.started;
    const isMoving = backend !== currentBackend();
    const idle = [...this.models.keys()].filter((id) => isMoving || !models.some((wanted) => wanted.id === id));
    for (const id of isMoving ? idle : idle.slice(0, -IDLE_MODELS)) {
      this.models.get(id)?.model.dispose();
      this.models.delete(id);
    }
    if (isMoving) await useBackend(backend);
    const inUse: ModelInUse[] = [];
    for (const { id, name, file } of models) {
      const loaded = this.models.get(id) ?? modelInUse(id, name, readModel(await bytesOf(file), name));
      this.models.set(id, loaded);
      inUse.push({ ...loaded, name });
    }
    return inUse;
  }
}

import { type Parse, parsedTrees } from '../analysis/trees/from-treebank.ts';
import type { SentenceTrees } from '../analysis/trees/sentence-trees.ts';
import { counted, InputError } from '../base/errors.ts';
import { type Backend, currentBackend, useBackend } from '../neural/backend.ts';
import type { Checkpoints } from '../pipeline/checkpoint.ts';
import type { Report } from '../pipeline/events.ts';
import { LoadedModel } from '../pipeline/model.ts';
import { readModel } from '../pipeline/model-file.ts';
import { bytesOf } from './handover.ts';
import type { Files, JobSpec } from './job.ts';
import { runJob } from './run-job.ts';

export interface NamedModel {
  /** Its identity: a model is loaded once for as long as it is asked for. */
  id: string;
  name: string;
  file: File;
}

/** The least milliseconds between two reports of progress. */
const PROGRESS_INTERVAL = 200;
/** More would be too slow to follow typing, and too many trees to read. */
const MAX_TYPED_CHARACTERS = 20_000;

/** What a worker does for the page: one job, or the parsing of typed text. Ask it for one thing at a time. */
export class JobWorker {
  private readonly models = new Map<string, LoadedModel>();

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
    const made = await runJob(spec, files, relay, checkpoints);
    // Events go on a channel of their own, and must arrive before the result does.
    await Promise.all(delivered);
    return made;
  }

  /** Each sentence of the text, tokenised by the first model and parsed by all. */
  async parse(models: NamedModel[], text: string, backend: Backend): Promise<SentenceTrees[]> {
    await this.started;
    if (text.length > MAX_TYPED_CHARACTERS) {
      const limit = counted(MAX_TYPED_CHARACTERS, 'character');
      throw new InputError(`This takes up to ${limit}. For more, download the model and use “arclens parser parse”.`);
    }
    for (const [id, model] of this.models) {
      if (backend === currentBackend() && models.some((wanted) => wanted.id === id)) continue;
      model.dispose();
      this.models.delete(id);
    }
    await useBackend(backend);
    const loaded: LoadedModel[] = [];
    for (const { id, name, file } of models) {
      const model = this.models.get(id) ?? new LoadedModel(readModel(await bytesOf(file), name));
      this.models.set(id, model);
      loaded.push(model);
    }
    const input = loaded[0].tokenise(text);
    const parses: Parse[] = [];
    for (const [at, model] of loaded.entries())
      parses.push({ name: models[at].name, treebank: await model.annotate(input) });
    return Array.from({ length: input.sentenceCount }, (_, sentence) => parsedTrees(parses, sentence));
  }
}

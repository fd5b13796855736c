import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Treebank } from '../corpus/treebank.ts';
import { startWasm } from '../neural/backend.ts';
import {
  type AnnotatedSentence,
  type AnnotateOptions,
  annotateSentences,
  arrange,
  divide,
  readAnnotatable,
} from '../pipeline/annotate.ts';
import { LoadedModel } from '../pipeline/model.ts';
import { readModel } from '../pipeline/model-file.ts';
import type { EncodingOptions } from './encodings.ts';
import { openInput, requireOneStandardInput } from './inputs.ts';
import { locateModel } from './locate-model.ts';
import { readModelBytes } from './model-bytes.ts';
import { print, printNotices } from './print.ts';
import { withProgress } from './progress.ts';

interface Options extends AnnotateOptions, EncodingOptions {
  text?: boolean;
  tokenised?: boolean;
  jobs?: number;
}

/** What `parse-thread.ts` is started with. It answers with the annotated sentences. */
export interface ThreadData {
  model: Uint8Array;
  part: Treebank;
  options: AnnotateOptions;
}

/** Fewer words than this do not repay the start of a thread. */
const WORDS_PER_THREAD = 10_000;

/** Fails if the thread does, also for lack of memory. */
async function answerOf(thread: Worker): Promise<AnnotatedSentence[]> {
  const [answer] = await once(thread, 'message');
  return answer;
}

function startThread(workerData: ThreadData): Worker {
  return new Worker(new URL('./parse-thread.js', import.meta.url), { workerData });
}

export async function parse(modelPath: string, path: string, options: Options): Promise<void> {
  const { jobs = availableParallelism() } = options;
  requireOneStandardInput([modelPath, path]);
  const bytes = await readModelBytes(await openInput(locateModel(modelPath)));
  await startWasm();
  const model = new LoadedModel(readModel(bytes, modelPath));
  const format = options.text ? 'raw' : options.tokenised ? 'tokenised' : undefined;
  const input = await readAnnotatable(await openInput(path, options), model, { ...options, format });
  printNotices(input.notices);
  const [own, ...others] = divide(input, Math.max(1, Math.min(jobs, Math.floor(input.wordCount / WORDS_PER_THREAD))));
  const threads = others.map((part) => startThread({ model: bytes, part, options }));
  const parts = await withProgress('parsing', (report) =>
    Promise.all([
      annotateSentences(model, own, options, (done) => report({ kind: 'progress', done })),
      ...threads.map(answerOf),
    ]),
  ).finally(() => Promise.all(threads.map((thread) => thread.terminate())));
  await print(arrange(parts.flat(), input, options));
}

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { readLines } from '../base/lines.ts';
import { selectSentences } from '../corpus/builder.ts';
import { sentenceOf, type Treebank } from '../corpus/treebank.ts';
import { writeConllu } from '../corpus/write-conllu.ts';
import { startWasm } from '../neural/backend.ts';
import { LoadedModel, requireBoundedSentences } from '../pipeline/model.ts';
import { readModel } from '../pipeline/model-file.ts';
import { givenTags } from '../pipeline/tags.ts';
import { openInput, print, readBytes, readTreebank, requireOneStandardInput } from './files.ts';

interface Options {
  text?: boolean;
  keepTags?: boolean;
  jobs?: number;
}

/** What `parse-thread.ts` is started with. It answers with CoNLL-U. */
export interface ThreadData {
  model: Uint8Array;
  part: Treebank;
  keepTags: boolean;
}

/** Fewer words than this do not repay the start of a thread. */
const WORDS_PER_THREAD = 10_000;

async function readText(path: string): Promise<[text: string, name: string]> {
  const input = await openInput(path);
  const lines: string[] = [];
  await readLines(input, (text, start, end) => void lines.push(text.slice(start, end)));
  return [lines.join('\n'), input.name];
}

/** Runs of sentences with about as many words in each. */
function divide(treebank: Treebank, count: number): Treebank[] {
  if (count === 1) return [treebank];
  const startOf = (part: number): number =>
    part === count ? treebank.sentenceCount : sentenceOf(treebank, Math.floor((treebank.wordCount * part) / count));
  return Array.from({ length: count }, (_, part) => {
    const first = startOf(part);
    const sentences = Array.from({ length: startOf(part + 1) - first }, (_, at) => first + at);
    return { ...selectSentences(treebank, sentences), trailer: part === count - 1 ? treebank.trailer : '' };
  });
}

async function parseInThread(workerData: ThreadData): Promise<string[]> {
  const [pieces] = await once(new Worker(new URL('./parse-thread.js', import.meta.url), { workerData }), 'message');
  return pieces;
}

export async function parse(modelPath: string, path: string, options: Options): Promise<void> {
  const { keepTags = false, jobs = availableParallelism() } = options;
  requireOneStandardInput([modelPath, path]);
  const bytes = await readBytes(modelPath);
  await startWasm();
  const model = new LoadedModel(readModel(bytes, modelPath));
  const input = options.text ? model.tokenise(...(await readText(path))) : await readTreebank(path);
  requireBoundedSentences(input);
  if (keepTags) givenTags(input);
  const [own, ...others] = divide(input, Math.max(1, Math.min(jobs, Math.floor(input.wordCount / WORDS_PER_THREAD))));
  const threads = others.map((part) => parseInThread({ model: bytes, part, keepTags }));
  await print(writeConllu(await model.annotate(own, keepTags)));
  for (const pieces of threads) await print(await pieces);
}

import { clock } from '../base/clock.ts';
import { counted, type Notice } from '../base/errors.ts';
import { type Input, withProgress } from '../base/input.ts';
import { formCounter } from '../corpus/abbreviations.ts';
import type { TaggerInput } from '../corpus/read-conllu-or-tagged.ts';
import { type RawLayout, RawReader, tellLayout } from '../corpus/read-raw.ts';
import type { Counts } from '../hmm/counts.ts';
import { Decoder } from '../hmm/decoder.ts';
import { bootstrap, crossValidate, type Observer } from '../hmm/experiments.ts';
import { readTagger, writeTagger } from '../hmm/model-file.ts';
import { readMorphTable } from '../hmm/morph-table.ts';
import { readSourceCorpus, type SourceCorpus, trainedIn, trainOnSource } from '../hmm/source-corpus.ts';
import { type Output, tagText, tagTokens } from '../hmm/tagging-files.ts';
import { type OnNotices, trainOnFiles } from '../hmm/training-files.ts';
import { type Report, reportNotices } from '../pipeline/events.ts';
import { bytesOf } from './handover.ts';
import type { Files } from './job.ts';
import { collect, type Part, readTokens, testedTags, writeTokens } from './lab-parts.ts';
import {
  type BootstrapTask,
  type CrossValidateTask,
  LAB_MODEL,
  LAB_TAGGED,
  type LabTask,
  type OnSource,
  type TagTask,
  type TokeniseTask,
} from './lab-plan.ts';

type OnProgress = (done: number) => void;

const LAYOUT_NAMES: Record<RawLayout, string> = {
  text: 'running text',
  sentences: 'tokenised text, a sentence a line',
  tokens: 'tokenised text, a token a line',
};

function numbered(files: Files, kind: string, names: string[]): File[] {
  return names.map((_, at) => files[`${kind}-${at}`]);
}

/** Files that are read one after another, telling what share of them all has been. */
function inTurn(files: File[], onProgress: OnProgress): Input[] {
  const sizeOf = (some: File[]): number => some.reduce((sum, { size }) => sum + size, 0);
  const total = sizeOf(files);
  return files.map((file, at) => {
    const before = sizeOf(files.slice(0, at));
    return withProgress(file, (done) => onProgress((before + done * file.size) / total));
  });
}

function readSource({ sourceNames, settings, rules }: OnSource, files: Files): Promise<SourceCorpus> {
  return readSourceCorpus(numbered(files, 'source', sourceNames), settings, rules);
}

function modelFile(counts: Counts): Files {
  return { [LAB_MODEL]: new File([writeTagger(counts)], LAB_MODEL) };
}

/** The source shows how to tokenise, but a fold that is held out has no say in that either. */
async function tokenise(
  task: TokeniseTask,
  files: Files,
  onProgress: OnProgress,
  onNotices: OnNotices,
): Promise<Files> {
  const corpus = await readSource(task, files);
  const { form, sentenceStart, sentenceCount } = corpus.text;
  const isTrained = trainedIn(corpus, task.heldOut);
  const counts = new Int32Array(form.values.length);
  for (let sentence = 0; sentence < sentenceCount; sentence++) {
    if (!isTrained(sentence)) continue;
    for (let word = sentenceStart[sentence]; word < sentenceStart[sentence + 1]; word++) counts[form.ids[word]]++;
  }
  const reader = new RawReader(formCounter(form.values, counts, task.abbreviations));
  const raw = numbered(files, 'raw', task.rawNames);
  for (const [at, input] of inTurn(raw, onProgress).entries()) {
    const layout = await tellLayout(raw[at], task.rawFormat);
    const message = `${counted(await reader.add(input, layout), 'token')}, read as ${LAYOUT_NAMES[layout]}`;
    onNotices([{ file: input.name, message }]);
  }
  return { tokens: writeTokens(reader.finish()) };
}

async function test(task: CrossValidateTask | BootstrapTask, files: Files, onProgress: OnProgress): Promise<Files> {
  const corpus = await readSource(task, files);
  const part: Part = { clock: clock.kind, trials: [] };
  const observer: Observer = {
    onProgress,
    onTrial: (trial, heldOut, tags) =>
      part.trials.push({ trial, heldOut, tags: task.runs ? testedTags(tags) : undefined }),
  };
  let final: Counts | undefined;
  if (task.step === 'cross-validate') {
    crossValidate(corpus, task.orders, observer);
    if (task.model) final = trainOnSource(corpus, task.orders);
  } else {
    const raw = await readTokens(files.tokens);
    part.rawWords = raw.form.ids.length;
    final = bootstrap(corpus, raw, task, observer);
  }
  return { [task.part]: new File([JSON.stringify(part)], task.part), ...(task.model && final && modelFile(final)) };
}

async function tag(task: TagTask, files: Files, onProgress: OnProgress, onNotices: OnNotices): Promise<Files> {
  const tagger = readTagger(await bytesOf(files.model), files.model.name);
  const table = files.morphTable && (await readMorphTable(files.morphTable, tagger, onNotices));
  const decoder = new Decoder(tagger, task.search, table);
  // Encoded as they come, for the reason that `textFile` gives.
  const pieces: Blob[] = [];
  const output: Output = { format: task.output, write: (piece) => pieces.push(new Blob([piece])), onNotices };
  const layout = await tellLayout(files.input, task.format);
  if (layout === 'tokens') await tagTokens(decoder, withProgress(files.input, onProgress), output);
  else await tagText(decoder, files.input, layout, task.abbreviations, { ...output, onProgress });
  return { [LAB_TAGGED]: new File(pieces, LAB_TAGGED, { type: 'text/plain' }) };
}

export async function runLabTask(task: LabTask, files: Files, report: Report): Promise<Files> {
  const onProgress: OnProgress = (done) => report({ kind: 'progress', done });
  const onNotices = (notices: Notice[]): void => reportNotices(report, notices);
  switch (task.step) {
    case 'train': {
      const inputs = inTurn(numbered(files, 'source', task.sourceNames), onProgress);
      return modelFile((await trainOnFiles(inputs, task.settings, task.rules, onNotices)).tagger);
    }
    case 'tag':
      return tag(task, files, onProgress, onNotices);
    case 'tokenise':
      return tokenise(task, files, onProgress, onNotices);
    case 'cross-validate':
    case 'bootstrap':
      return test(task, files, onProgress);
    case 'collect': {
      // Every step reads the source. Only this one, which comes once, says what it saw there.
      const read: TaggerInput[] = [];
      const observer = { onNotices, onFile: (file: TaggerInput) => read.push(file) };
      const corpus = await readSourceCorpus(
        numbered(files, 'source', task.sourceNames),
        task.settings,
        task.rules,
        observer,
      );
      const parts: Part[] = await Promise.all(task.parts.map(async (name) => JSON.parse(await files[name].text())));
      return {
        ...collect(task, { ...corpus, files: read }, parts),
        ...(files[LAB_MODEL] && { [LAB_MODEL]: files[LAB_MODEL] }),
      };
    }
  }
}

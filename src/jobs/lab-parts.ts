// What the steps of an experiment hand on, and the putting together of their trials.
import { z } from 'zod';
import { readArchive, writeArchive } from '../base/archive.ts';
import type { Clock } from '../base/clock.ts';
import { Interner } from '../base/interner.ts';
import { readVarints, writeVarints } from '../base/varints.ts';
import type { Text } from '../corpus/text.ts';
import type { Column } from '../corpus/treebank.ts';
import { textFile } from '../corpus/write-conllu.ts';
import { UNTAGGED } from '../hmm/counts.ts';
import type { SourceCorpus } from '../hmm/source-corpus.ts';
import { type WholeSource, writeSource } from '../hmm/source-runs.ts';
import { LAB_FORMAT, type LabResult, type Trial, trialName } from '../study/lab-result.ts';
import { PROTOCOLS } from '../study/tagger-settings.ts';
import { bytesOf } from './handover.ts';
import type { Files } from './job.ts';
import { type CollectTask, LAB_RESULT, labRunName } from './lab-plan.ts';

const TOKENS = { name: 'tokenised text', version: 1, manifest: z.object({ forms: z.array(z.string()) }) };

export function writeTokens({ form, sentenceStart }: Text): File {
  return new File(
    [writeArchive(TOKENS, { forms: form.values }, { ids: writeVarints(form.ids), sentenceStart })],
    'tokens',
  );
}

export async function readTokens(file: File): Promise<Text> {
  const { manifest, part } = readArchive(TOKENS, await bytesOf(file), file.name);
  const sentenceStart = new Int32Array(part('sentenceStart'));
  const form = { ids: readVarints(part('ids')), values: manifest.forms };
  return { form, sentenceStart, sentenceCount: sentenceStart.length - 1 };
}

export interface PartTrial {
  trial: Trial;
  heldOut?: number;
  /** Those of the tested words, in order. */
  tags?: { ids: number[]; values: string[] };
}

/** The trials of one job, which go on as JSON. */
export interface Part {
  clock: Clock['kind'];
  rawWords?: number;
  trials: PartTrial[];
}

export function testedTags({ ids, values }: Column): PartTrial['tags'] {
  const untested = values.indexOf(UNTAGGED);
  return { ids: Array.from(ids.filter((id) => id !== untested)), values };
}

/** One tagger's trials on several folds, as one. */
function joinFolds(folds: PartTrial[]): Trial {
  const trials = folds.map(({ trial }) => trial);
  const total = (figure: 'seconds' | 'sharedSeconds'): number =>
    Math.round(1000 * trials.reduce((sum, trial) => sum + trial[figure], 0)) / 1000;
  return {
    ...trials[0],
    tallies: trials.flatMap(({ tallies }) => tallies),
    seconds: total('seconds'),
    sharedSeconds: total('sharedSeconds'),
    bytes: Math.max(...trials.map(({ bytes }) => bytes)),
  };
}

function joinTags({ text, fold }: SourceCorpus, folds: PartTrial[]): Column {
  const joined = new Interner([UNTAGGED]);
  const ids = new Int32Array(text.form.ids.length);
  for (const { heldOut, tags = { ids: [], values: [] } } of folds) {
    const joinedIds = tags.values.map((tag) => joined.intern(tag));
    let next = 0;
    for (let sentence = 0; sentence < text.sentenceCount; sentence++) {
      if (heldOut !== undefined && fold[sentence] !== heldOut) continue;
      const end = text.sentenceStart[sentence + 1];
      for (let word = text.sentenceStart[sentence]; word < end; word++) ids[word] = joinedIds[tags.ids[next++]];
    }
  }
  return { ids, values: joined.values };
}

function runFiles(corpus: WholeSource, taggers: PartTrial[][]): Files {
  const files: Files = {};
  for (const protocol of PROTOCOLS) {
    const runs = taggers.filter(([{ trial, tags }]) => trial.protocol === protocol && tags);
    if (runs.length === 0) continue;
    const add = (part: string, pieces: Iterable<string>): void => {
      const name = labRunName(protocol, part);
      files[name] = textFile(pieces, name);
    };
    const heldOut = new Set(runs[0].map((run) => run.heldOut));
    const isTested = (sentence: number): boolean => protocol === 'paper' || heldOut.has(corpus.fold[sentence]);
    const isTrained = (sentence: number): boolean => !isTested(sentence);
    add('gold', writeSource(corpus, isTested));
    if (protocol === 'held-out' && heldOut.size === 1) add('train', writeSource(corpus, isTrained));
    for (const folds of runs) add(trialName(folds[0].trial), writeSource(corpus, isTested, joinTags(corpus, folds)));
  }
  return files;
}

/** The result, and the runs if the parts have their tags. */
export function collect({ sourceNames, rawNames }: CollectTask, corpus: WholeSource, parts: Part[]): Files {
  const byTagger = new Map<string, PartTrial[]>();
  for (const tested of parts.flatMap(({ trials }) => trials)) {
    const key = `${tested.trial.protocol} ${trialName(tested.trial)}`;
    byTagger.set(key, [...(byTagger.get(key) ?? []), tested]);
  }
  const taggers = [...byTagger.values()];
  const { settings, text, genre, learned, mapping } = corpus;
  const tags = learned.values.filter((tag) => tag !== UNTAGGED).length;
  const [{ clock, rawWords = 0 }] = parts;
  const result: LabResult = {
    ...LAB_FORMAT,
    settings,
    source: { files: sourceNames, genres: genre.values, words: text.form.ids.length, tags },
    raw: rawNames && { files: rawNames, words: rawWords },
    merged: mapping?.merged() ?? [],
    clock,
    trials: taggers.map(joinFolds),
  };
  return { [LAB_RESULT]: new File([`${JSON.stringify(result)}\n`], LAB_RESULT), ...runFiles(corpus, taggers) };
}

// The protocol of Smith et al. 2018, section 4.2: parse the dev set after each epoch, and keep the best.
import { buildLexicon } from '../analysis/lexicon.ts';
import { counted, InputError } from '../base/errors.ts';
import { selectSentences } from '../corpus/builder.ts';
import { findTreeFault, headsOf } from '../corpus/tree.ts';
import { hasHeads, isGiven, NO_HEAD, type Treebank, valueAt, wordsOnly } from '../corpus/treebank.ts';
import { currentBackend } from '../neural/backend.ts';
import type { Parameters } from '../neural/parameters.ts';
import { initialState } from '../neural/training.ts';
import { Parser } from '../parser/parser.ts';
import { ParsingTask } from '../parser/parsing-task.ts';
import { align } from '../scoring/align.ts';
import { f1 } from '../scoring/metrics.ts';
import { scoreRun } from '../scoring/score.ts';
import { bestEpochs } from '../study/best-epochs.ts';
import type { BackendChoice, TrainingSettings } from '../study/training-settings.ts';
import type { WordVectors } from '../vectors/word-vectors.ts';
import { type Checkpoint, type Checkpoints, readCheckpoint, writeCheckpoint } from './checkpoint.ts';
import { runEpochs } from './epochs.ts';
import { type EpochResult, type Report, reportNotices } from './events.ts';
import { type Model, requireBoundedSentences } from './model.ts';
import type { Tagging } from './tags.ts';
import { trainTokeniser } from './tokeniser/train-tokeniser.ts';

export interface TrainingData {
  train: Treebank;
  dev: Treebank;
  /** For the `pos` feature. */
  tagging?: Tagging;
  /** For the `ext` feature. */
  vectors?: WordVectors;
  /** `dev` is only watched, as a fold must be: it chooses nothing, and the last epoch is kept. */
  keepsLastEpoch?: boolean;
}

export interface TrainedParser {
  /** Of the best epoch. */
  model: Model;
  history: EpochResult[];
  /** The dev set as the five best epochs parsed it, best first. */
  predictions: { epoch: number; treebank: Treebank }[];
}

interface Progress extends Checkpoint {
  history: EpochResult[];
  /** The weights of the first of `parses`. */
  best: Parameters;
  /** Of the dev set, by the epochs that are kept, best first. */
  parses: ({ epoch: number } & Pick<Treebank, 'head' | 'deprel'>)[];
}

function sentenceFault(train: Treebank, sentence: number): string | undefined {
  const heads = headsOf(train, sentence);
  const start = train.sentenceStart[sentence];
  const fault = findTreeFault(heads)?.kind;
  if (fault) return fault === 'several roots' ? fault : `a ${fault}`;
  return heads.some((_, at) => valueAt(train.deprel, start + at) === '_') ? 'a missing relation' : undefined;
}

/** Refuses, before any long work, treebanks that a parser cannot be trained and tested on. */
export function requireTrainable(train: Treebank, dev: Treebank): void {
  for (const treebank of [train, dev]) {
    if (!hasHeads(treebank) || !isGiven(treebank.deprel)) {
      throw new InputError('this file has no trees: HEAD and DEPREL are needed', { file: treebank.file });
    }
    requireBoundedSentences(treebank);
  }
  align(dev, dev);
  const unparsed = dev.head.findIndex((head, word) => head === NO_HEAD || valueAt(dev.deprel, word) === '_');
  if (unparsed >= 0) {
    const cause = 'this word has no HEAD or DEPREL, and would count as an error. Every dev word needs both.';
    throw new InputError(cause, { file: dev.file, line: dev.line[unparsed] });
  }
}

/** The sentences that are trees. The rest are counted in a notice. */
function selectTrees(train: Treebank, report: Report): Treebank {
  const faults = Array.from({ length: train.sentenceCount }, (_, sentence) => sentenceFault(train, sentence));
  const first = faults.findIndex((fault) => fault !== undefined);
  if (first < 0) return train;
  const trees = [...faults.keys()].filter((sentence) => faults[sentence] === undefined);
  const place = { file: train.file, line: train.line[train.sentenceStart[first]] };
  if (trees.length === 0) throw new InputError(`no sentence is a tree; this one has ${faults[first]}`, place);
  const skipped = counted(faults.length - trees.length, 'sentence');
  const message = `this sentence has ${faults[first]}; training skips ${skipped} without a whole tree`;
  report({ kind: 'notice', notice: { ...place, message } });
  return selectSentences(train, trees);
}

export async function trainParser(
  data: TrainingData,
  chosen: TrainingSettings,
  backend: BackendChoice,
  report: Report,
  checkpoints?: Checkpoints,
): Promise<TrainedParser> {
  const { dev, tagging, vectors } = data;
  if (chosen.features.includes('pos') !== !!tagging || chosen.features.includes('ext') !== !!vectors) {
    throw new Error('The tags and vectors given do not match the features.');
  }
  requireTrainable(data.train, dev);
  const settings = { ...chosen, wordSize: vectors?.size ?? chosen.wordSize };
  if (settings.wordSize !== chosen.wordSize) {
    reportNotices(report, [
      { message: `word embeddings have ${counted(settings.wordSize, 'value')}, as the vectors do` },
    ]);
  }
  const train = selectTrees({ ...data.train, upos: tagging?.train ?? data.train.upos }, report);
  const task = new ParsingTask(settings, train, vectors?.words);
  const input = wordsOnly(dev, tagging?.dev);
  const resumed = await readCheckpoint<Progress>(checkpoints?.last);
  let progress: Progress = resumed ?? { state: initialState(task, vectors), history: [], best: {}, parses: [] };
  for (const result of progress.history) report({ kind: 'epoch', ...result });
  await runEpochs(task, progress, backend, report, async (state, seconds) => {
    const { epoch, loss } = state;
    const parameters = state.average ?? state.parameters;
    const parser = new Parser(task, parameters);
    const arcs = await parser.parse(input, tagging?.dev).finally(() => parser.dispose());
    const { LAS } = scoreRun(dev, { ...input, ...arcs }).counts;
    const result = { epoch, las: LAS ? f1(LAS) : 0, loss, wordsPerSecond: train.wordCount / seconds };
    const history = [...progress.history, result];
    const kept = data.keepsLastEpoch ? [result] : bestEpochs(history);
    const candidates = [...progress.parses, { epoch, ...arcs }];
    const parses = kept.flatMap((each) => candidates.filter((parse) => parse.epoch === each.epoch));
    const best = kept[0] === result ? parameters : progress.best;
    progress = { state, backend: currentBackend(), history, best, parses };
    await checkpoints?.save(writeCheckpoint(progress));
    report({ kind: 'epoch', ...result });
  });
  const { vocabulary, relations } = task;
  return {
    model: {
      settings,
      vocabulary,
      relations,
      parameters: progress.best,
      tokeniser: trainTokeniser(data.train),
      tagger: tagging?.tagger,
      lexicon: buildLexicon(data.train),
    },
    history: progress.history,
    predictions: progress.parses.map(({ epoch, ...arcs }) => ({ epoch, treebank: { ...input, ...arcs } })),
  };
}

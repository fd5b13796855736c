import { type Column, constantColumn, hasHeads, isGiven, mapColumn, type Treebank } from '../corpus/treebank.ts';
import { relationOf } from '../scoring/labels.ts';
import type { Switches } from '../scoring/metrics.ts';
import { type ScoredRun, VERDICT } from '../scoring/run.ts';
import { gives } from '../scoring/score.ts';
import { columnOf, featureValue, sentenceColumn, UNALIGNED_VALUE } from './columns.ts';
import { DIMENSION_TITLES, type Dimension, isPlainDimension, type PlainDimension } from './dimension-names.ts';
import type { Evaluation } from './evaluation.ts';
import { genreColumn } from './genre.ts';
import { frequencyClass, type Lexicon, lexiconKey } from './lexicon.ts';
import { Memo } from './memo.ts';
import { headIndicesOf, treeShape } from './tree-shape.ts';

/** A dimension of the gold words: whether a treebank has it, and each word's category. */
interface Definition {
  applies(evaluation: Evaluation): boolean;
  column(evaluation: Evaluation, switches: Switches): Column | undefined;
}

// https://universaldependencies.org/u/pos/
const OPEN_CLASS = new Set(['ADJ', 'ADV', 'INTJ', 'NOUN', 'PROPN', 'VERB']);
const CLOSED_CLASS = new Set(['ADP', 'AUX', 'CCONJ', 'CONJ', 'DET', 'NUM', 'PART', 'PRON', 'SCONJ']);

function wordClass(upos: string): string {
  if (OPEN_CLASS.has(upos)) return 'open';
  return CLOSED_CLASS.has(upos) ? 'closed' : 'other';
}

function rangeName(first: number, last: number): string {
  return first === last ? String(first) : `${first}–${last}`;
}

/** Bins that begin at each of `starts`. The last is open. */
function bins(...starts: number[]): { names: string[]; of(value: number): number } {
  const last = starts[starts.length - 1];
  const binOf = Array.from({ length: last + 1 }, (_, value) => starts.findLastIndex((start) => start <= value));
  return {
    names: starts.map((start, at) => (start === last ? `${start}+` : rangeName(start, starts[at + 1] - 1))),
    of: (value) => Math.max(0, binOf[Math.min(value, last)]),
  };
}

const DISTANCES = bins(1, 2, 3, 4, 6, 10, 20);
const DEPTHS = bins(0, 1, 2, 3, 4, 5, 6, 7, 8);
const DEPENDENTS = bins(0, 1, 2, 3, 4, 5, 6);
const LENGTHS = bins(1, 11, 21, 31, 41, 51);

function countBin(count: number): string {
  const first = 2 ** Math.floor(Math.log2(count));
  return count === 0 ? '0' : rangeName(first, 2 * first - 1);
}

function byCount(category: (count: number, lexicon: Lexicon) => string): Definition {
  return {
    applies: ({ lexicon }) => lexicon !== undefined,
    column: ({ gold, lexicon }) =>
      lexicon && mapColumn(gold.form, (form) => category(lexicon.counts.get(lexiconKey(form)) ?? 0, lexicon)),
  };
}

function byColumn(
  name: 'upos' | 'xpos' | 'deprel',
  category?: (value: string, switches: Switches) => string,
): Definition {
  return {
    applies: ({ gold }) => isGiven(gold[name]),
    column: ({ gold }, switches) =>
      category ? mapColumn(gold[name], (value) => category(value, switches)) : gold[name],
  };
}

function byArc(names: string[], idOf: (word: number, head: number) => number): Definition {
  return byTree([...names, 'root', 'no head'], (gold) => {
    const head = headIndicesOf(gold);
    return (word) => (head[word] >= 0 ? idOf(word, head[word]) : names.length + (gold.head[word] === 0 ? 0 : 1));
  });
}

function byTree(names: string[], prepare: (gold: Treebank) => (word: number) => number): Definition {
  return {
    applies: ({ gold }) => hasHeads(gold),
    column: ({ gold }) => columnOf(gold.wordCount, names, prepare(gold)),
  };
}

function byShape(
  names: string[],
  measure: 'depth' | 'dependents' | 'projective',
  idOf: (value: number) => number,
): Definition {
  return byTree(names, (gold) => {
    const values = treeShape(gold)[measure];
    return (word) => idOf(values[word]);
  });
}

function lengthColumn(gold: Treebank): Column {
  const { sentenceStart, comments } = gold;
  return sentenceColumn(
    gold,
    comments.map((_, at) => LENGTHS.names[LENGTHS.of(sentenceStart[at + 1] - sentenceStart[at])]),
  );
}

const genres = new Memo<Column | undefined>();
const genresOf = (gold: Treebank): Column | undefined => genres.get(gold, '', () => genreColumn(gold));

const DEFINITIONS: Record<Exclude<PlainDimension, 'tagged'>, Definition> = {
  frequency: byCount((count, lexicon) => String(frequencyClass(count, lexicon))),
  count: byCount(countBin),
  known: byCount((count) => (count > 0 ? 'known' : 'unknown')),
  upos: byColumn('upos'),
  xpos: byColumn('xpos'),
  class: byColumn('upos', wordClass),
  language: { applies: () => true, column: ({ name, gold }) => constantColumn(name, gold.wordCount) },
  deprel: byColumn('deprel', relationOf),
  distance: byArc(DISTANCES.names, (word, head) => DISTANCES.of(Math.abs(word - head))),
  direction: byArc(['head left', 'head right'], (word, head) => (head < word ? 0 : 1)),
  depth: byShape(DEPTHS.names, 'depth', DEPTHS.of),
  dependents: byShape(DEPENDENTS.names, 'dependents', DEPENDENTS.of),
  length: { applies: () => true, column: ({ gold }) => lengthColumn(gold) },
  projective: byShape(['non-projective', 'projective'], 'projective', (projective) => projective),
  genre: { applies: ({ gold }) => genresOf(gold) !== undefined, column: ({ gold }) => genresOf(gold) },
};

function featureNames({ feats }: Treebank): string[] {
  const features = feats.values.flatMap((value) => value.split('|')).filter((feature) => feature.indexOf('=') > 0);
  return [...new Set(features.map((feature) => feature.split('=')[0]))];
}

function defineColumn(evaluation: Evaluation, dimension: Dimension, switches: Switches): Column | undefined {
  const { gold } = evaluation;
  if (dimension === 'tagged') return undefined;
  if (isPlainDimension(dimension)) {
    return DEFINITIONS[dimension].applies(evaluation) ? DEFINITIONS[dimension].column(evaluation, switches) : undefined;
  }
  const argument = dimension.slice(dimension.indexOf(':') + 1);
  if (dimension.startsWith('genre:')) return genreColumn(gold, argument);
  const column = mapColumn(gold.feats, (feats) => featureValue(feats, argument));
  return column.values.some((value) => value !== 'none') ? column : undefined;
}

const goldColumns = new Memo<Column | undefined>();
const taggedColumns = new Memo<Column>();

function taggedColumn({ verdicts }: ScoredRun): Column {
  return columnOf(verdicts.length, ['right', 'wrong', UNALIGNED_VALUE], (word) => {
    if (verdicts[word] & VERDICT.UPOS) return 0;
    return verdicts[word] & VERDICT.Words ? 1 : 2;
  });
}

/** Whether the categories differ from run to run. */
export function isPerRun(dimension: Dimension): boolean {
  return dimension === 'tagged';
}

/** Each gold word's category, or nothing if the treebank (for `tagged`, the run) does not have the dimension. */
export function categorise(
  evaluation: Evaluation,
  dimension: Dimension,
  switches: Switches,
  run?: ScoredRun,
): Column | undefined {
  if (isPerRun(dimension))
    return run && gives(run, 'UPOS') ? taggedColumns.get(run, '', () => taggedColumn(run)) : undefined;
  const key = dimension === 'deprel' ? `deprel ${!switches.subtypes} ${!switches.ignoreCase}` : dimension;
  return goldColumns.get(evaluation, key, () => defineColumn(evaluation, dimension, switches));
}

/** The dimensions that a treebank has, found without computing them. */
export function dimensionsOf(evaluation: Evaluation): Dimension[] {
  const plain = Object.keys(DIMENSION_TITLES).filter(isPlainDimension);
  return [
    ...plain.filter((name) => DEFINITIONS[name === 'tagged' ? 'upos' : name].applies(evaluation)),
    ...featureNames(evaluation.gold).map((name): Dimension => `feat:${name}`),
  ];
}

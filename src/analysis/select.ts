import { type Column, sentenceName, type Treebank } from '../corpus/treebank.ts';
import { relationOf } from '../scoring/labels.ts';
import type { Switches, WordMetric } from '../scoring/metrics.ts';
import { populationOf, ROOT, type ScoredRun, VERDICT } from '../scoring/run.ts';
import { gives } from '../scoring/score.ts';
import { columnOf, featureValue, ROOT_VALUE, sentenceColumn, UNALIGNED_VALUE } from './columns.ts';
import { categorise, isPerRun } from './dimensions.ts';
import type { Evaluation } from './evaluation.ts';
import type { Filter } from './filter.ts';
import { lexiconKey } from './lexicon.ts';
import { Memo } from './memo.ts';
import { CAUSES, matchesPattern, parseSearch, type SearchTerm, type SearchValue } from './search.ts';
import { headIndicesOf } from './tree-shape.ts';

// A selection is a list of gold word indices in ascending order. Each filter narrows it.

/** What a filter is tested against. Without a run, no word passes one that looks at a prediction. */
export interface Subject {
  evaluation: Evaluation;
  switches: Switches;
  run?: ScoredRun;
}

const NO_WORDS = new Int32Array(0);
const everyWord = new Memo<Int32Array>();
const complements = new Memo<Int32Array>();
const derived = new Memo<Column>();

export function allWords(gold: Treebank): Int32Array {
  return everyWord.get(gold, '', () => gold.head.map((_, word) => word));
}

let workspace = new Int32Array(0);

/** Room to gather a selection in, until the next call. Allocating it anew would cost as much as the filtering. */
function roomFor(length: number): Int32Array {
  if (workspace.length < length) workspace = new Int32Array(length);
  return workspace;
}

/** Keeps `words[n]` if `wanted` accepts the value of entry `entries[n]` in the column, as `lookUp` would give it. */
function keep(words: Int32Array, column: Column, entries: Int32Array, wanted: (value: string) => boolean): Int32Array {
  const passes = new Uint8Array(column.values.length);
  for (let id = 0; id < passes.length; id++) passes[id] = +wanted(column.values[id]);
  const rootPasses = +wanted(ROOT_VALUE);
  const unalignedPasses = +wanted(UNALIGNED_VALUE);
  const { ids } = column;
  const kept = roomFor(words.length);
  let length = 0;
  for (let at = 0; at < words.length; at++) {
    const entry = entries[at];
    kept[length] = words[at];
    if (entry >= 0) length += passes[ids[entry]];
    else length += entry === ROOT ? rootPasses : unalignedPasses;
  }
  return kept.slice(0, length);
}

/** The words whose verdicts have, of the bits in `mask`, exactly those in `wanted`. */
function keepBits(words: Int32Array, verdicts: Uint16Array, mask: number, wanted: number): Int32Array {
  const kept = roomFor(words.length);
  let length = 0;
  for (let at = 0; at < words.length; at++) {
    kept[length] = words[at];
    length += +((verdicts[words[at]] & mask) === wanted);
  }
  return kept.slice(0, length);
}

/** The words that count for a metric. */
export function keepCounted(words: Int32Array, { verdicts }: ScoredRun, metric: WordMetric): Int32Array {
  const counted = VERDICT[populationOf(metric)];
  return keepBits(words, verdicts, counted, counted);
}

/** The words that count for a metric and are right by it, or wrong. */
export function keepVerdict(words: Int32Array, run: ScoredRun, metric: WordMetric, correct: boolean): Int32Array {
  if (!gives(run, metric)) return NO_WORDS;
  const counted = VERDICT[populationOf(metric)];
  const mask = counted | VERDICT[metric];
  return keepBits(words, run.verdicts, mask, correct ? mask : counted);
}

/** What each LAS error sits on: the word or its gold head is unaligned; either is mistagged; or neither. */
export function causeColumn(run: ScoredRun): Column {
  const { verdicts } = run;
  const head = headIndicesOf(run.gold);
  const tagged = gives(run, 'UPOS');
  return columnOf(verdicts.length, [...CAUSES, 'none'], (word) => {
    if (verdicts[word] & VERDICT.LAS || !(verdicts[word] & VERDICT.attached)) return 3;
    const headCounts = head[word] >= 0 && verdicts[head[word]] & VERDICT.scored;
    const both = headCounts ? verdicts[word] & verdicts[head[word]] : verdicts[word];
    if (!(both & VERDICT.Words)) return 0;
    return tagged && !(both & VERDICT.UPOS) ? 1 : 2;
  });
}

function verdictColumn(run: ScoredRun, metric: WordMetric): Column {
  const { verdicts } = run;
  const counted = gives(run, metric) ? VERDICT[populationOf(metric)] : 0;
  const correct = VERDICT[metric];
  return columnOf(verdicts.length, ['none', 'wrong', 'right'], (word) =>
    verdicts[word] & counted ? 1 + +((verdicts[word] & correct) !== 0) : 0,
  );
}

function isAboutVerdict({ test }: SearchTerm): boolean {
  return 'metric' in test || ('field' in test && test.field === 'cause');
}

function testedColumn({ test }: SearchTerm, file: Treebank, run?: ScoredRun): Column | undefined {
  if ('feature' in test) return file.feats;
  if ('metric' in test) return run && verdictColumn(run, test.metric);
  if (test.field === 'cause') return run && causeColumn(run);
  if (test.field !== 'sent_id') return file[test.field];
  const names = (): string[] => file.comments.map((_, sentence) => sentenceName(file, sentence));
  return derived.get(file, 'sent_id', () => sentenceColumn(file, names()));
}

function valueMatcher(
  { test }: SearchTerm,
  { text, quoted }: SearchValue,
  switches: Switches,
): (value: string) => boolean {
  const field = 'field' in test ? test.field : undefined;
  const ignoresCase = !quoted && (field === 'form' || field === 'lemma' || field === 'upos' || 'feature' in test);
  const fold = ignoresCase ? lexiconKey : (value: string): string => value.normalize('NFC');
  const pattern = fold(text);
  const matches = (value: string): boolean => (quoted ? pattern === fold(value) : matchesPattern(pattern, fold(value)));
  if ('feature' in test) return (feats) => featureValue(feats, test.feature).split(',').some(matches);
  if (field === 'feats' || field === 'misc') return (value) => matches(value) || value.split('|').some(matches);
  return field === 'deprel' ? (value) => matches(value) || matches(relationOf(value, switches)) : matches;
}

/** Whether a value satisfies a term. Runs have mostly the same forms and lemmas, so each is matched only once. */
function termMatcher(term: SearchTerm, switches: Switches): (value: string) => boolean {
  const matchers = term.values.map((value) => valueMatcher(term, value, switches));
  const known = new Map<string, boolean>();
  return (value) => {
    let satisfies = known.get(value);
    if (satisfies === undefined) {
      satisfies = matchers.some((matches) => matches(value)) !== term.negated;
      known.set(value, satisfies);
    }
    return satisfies;
  };
}

const termMatchers = new Memo<(value: string) => boolean>();

function follow(indices: Int32Array, links: Int32Array): Int32Array {
  const next = new Int32Array(indices.length);
  for (let at = 0; at < next.length; at++) next[at] = indices[at] < 0 ? indices[at] : links[indices[at]];
  return next;
}

function keepTerm(words: Int32Array, term: SearchTerm, { evaluation: { gold }, switches, run }: Subject): Int32Array {
  let inGold = true;
  let indices = words;
  for (const step of isAboutVerdict(term) ? [...term.steps, 'gold'] : term.steps) {
    if (step === 'head') {
      indices = follow(indices, headIndicesOf(run && !inGold ? run.system : gold));
    } else if (inGold !== (step === 'gold')) {
      if (!run) return NO_WORDS;
      indices = indices === allWords(gold) ? run.systemOf : follow(indices, inGold ? run.systemOf : run.goldOf);
      inGold = !inGold;
    }
  }
  const column = testedColumn(term, run && !inGold ? run.system : gold, run);
  if (!column) return NO_WORDS;
  const wanted = termMatchers.get(term, switches, () => termMatcher(term, switches));
  return keep(words, column, indices, wanted);
}

function keepCategories(
  words: Int32Array,
  filter: Extract<Filter, { kind: 'category' }>,
  { evaluation, switches, run }: Subject,
): Int32Array {
  const column = categorise(evaluation, filter.dimension, switches, run);
  if (!column) return filter.exclude ? words : NO_WORDS;
  const categories = new Set(filter.categories);
  return keep(words, column, words, (category) => categories.has(category) !== Boolean(filter.exclude));
}

/** A filter, or one term of a search, so that what concerns gold alone is tested once for all runs. */
export interface Condition {
  system?: string;
  /** Whether its outcome differs from run to run. */
  looksAtRun: boolean;
  narrow(words: Int32Array, subject: Subject): Int32Array;
}

export function conditionsOf(filter: Filter): Condition[] {
  const { system } = filter;
  switch (filter.kind) {
    case 'verdict':
      return [
        {
          system,
          looksAtRun: true,
          narrow: (words, { run }) => (run ? keepVerdict(words, run, filter.metric, filter.correct) : NO_WORDS),
        },
      ];
    case 'category':
      return [
        {
          system,
          looksAtRun: isPerRun(filter.dimension),
          narrow: (words, subject) => keepCategories(words, filter, subject),
        },
      ];
    case 'search':
      return parseSearch(filter.query).map((term) => ({
        system,
        looksAtRun: term.steps.includes('pred') || isAboutVerdict(term),
        narrow: (words, subject) => keepTerm(words, term, subject),
      }));
  }
}

/** Per gold word, 1 if it is in any of the selections. */
export function membersOf(selections: Int32Array[], { wordCount }: Treebank): Int32Array {
  const members = new Int32Array(wordCount);
  for (const words of selections) for (let at = 0; at < words.length; at++) members[words[at]] = 1;
  return members;
}

/** The words that are in any of the selections. */
export function unionOf(selections: Int32Array[], gold: Treebank): Int32Array {
  if (new Set(selections).size === 1) return selections[0];
  const words = allWords(gold);
  return keep(words, { ids: membersOf(selections, gold), values: ['out', 'in'] }, words, (value) => value === 'in');
}

/** The words that a selection leaves out, if they are the fewer. It is then quicker to count those, and subtract. */
export function fewLeftOut(words: Int32Array, { wordCount }: Treebank): Int32Array | undefined {
  if (2 * words.length <= wordCount) return undefined;
  return complements.get(words, '', () => complementOf(words, wordCount));
}

function complementOf(words: Int32Array, wordCount: number): Int32Array {
  const others = new Int32Array(wordCount - words.length);
  // `word - at` is how many of the others come before this word.
  for (let word = 0, at = 0; word - at < others.length; word++) {
    if (at < words.length && words[at] === word) at++;
    else others[word - at] = word;
  }
  return others;
}

/** The selected words of sentence `s` are `words.subarray(offsets[s], offsets[s + 1])`. */
export function sentenceOffsets(words: Int32Array, { sentenceStart }: Treebank): Int32Array {
  const offsets = new Int32Array(sentenceStart.length);
  for (let sentence = 0, at = 0; sentence < offsets.length; sentence++) {
    const start = sentenceStart[sentence];
    while (at < words.length && words[at] < start) at++;
    offsets[sentence] = at;
  }
  return offsets;
}

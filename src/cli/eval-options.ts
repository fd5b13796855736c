import { InvalidArgumentError } from 'commander';
import { DIMENSION_TITLES, type Dimension, isDimension } from '../analysis/dimension-names.ts';
import { InputError, type Notice, quote } from '../base/errors.ts';
import { type Switches, WORD_METRICS, type WordMetric } from '../scoring/metrics.ts';
import type { ScoringNotice } from '../scoring/run.ts';
import type { EncodingOptions } from './encodings.ts';
import type { OfficialLayout } from './eval-official.ts';

export const FORMATS = ['table', 'json', 'csv', 'latex', 'markdown', 'ud'] as const;

/** `--where deprel!=obl,nmod`. The list is split once the categories are known, as one may hold a comma. */
export interface Condition {
  dimension: Dimension;
  exclude: boolean;
  list: string;
}

export interface EvalOptions extends OfficialLayout, EncodingOptions {
  train?: string;
  names?: string[];
  format: (typeof FORMATS)[number];
  by?: (Dimension | 'all')[];
  metric?: WordMetric[];
  where?: Condition[];
  search?: string;
  intervals?: boolean;
  resamples: number;
  seed: number;
  subtypes?: boolean;
  ignorePunctuation?: boolean;
  ignoreCase?: boolean;
  matchingOnly?: boolean;
  fiveBestEpochs?: boolean;
  average: 'macro' | 'micro';
  baseline?: string;
  maxDrop?: number;
  maxSliceDrop?: number;
  minWords: number;
}

export const DEFAULT_EVAL_OPTIONS: EvalOptions = {
  format: 'table',
  resamples: 1000,
  seed: 1,
  average: 'macro',
  minWords: 30,
  enhanced: true,
};

export const DIMENSION_LIST = [...Object.keys(DIMENSION_TITLES), 'feat:NAME'].join(', ');

function refuse(message: string): never {
  throw new InvalidArgumentError(message);
}

/** A parser for an option that takes a list with commas, and may be given more than once. */
export function listOf<Item>(parse: (item: string) => Item): (list: string, earlier?: Item[]) => Item[] {
  return (list, earlier = []) => [...new Set([...earlier, ...list.split(',').map((item) => parse(item.trim()))])];
}

export function parseDimension(name: string): Dimension {
  return isDimension(name) ? name : refuse(`${quote(name)} is no dimension. Choose from ${DIMENSION_LIST}.`);
}

export function parseMetric(name: string): WordMetric {
  const metric = WORD_METRICS.find((metric) => metric.toLowerCase() === name.toLowerCase());
  return metric ?? refuse(`${quote(name)} is no metric of words. Choose from ${WORD_METRICS.join(', ')}.`);
}

export function parsePoints(value: string): number {
  return /^(\d+\.?\d*|\.\d+)$/.test(value) ? Number(value) : refuse('Give a number of points, such as 0.5.');
}

export function addCondition(text: string, earlier: Condition[] = []): Condition[] {
  const [, name, not, list] = /^(.+?)(!?)=(.+)$/.exec(text) ?? refuse('Write it as upos=NOUN,VERB or upos!=PUNCT.');
  return [...earlier, { dimension: parseDimension(name), exclude: not === '!', list }];
}

export const NO_OUTPUT = 'there is no output to score. Name one after the gold data: arclens eval GOLD SYSTEM…';

export function switchesOf({ subtypes, ignorePunctuation, ignoreCase, fiveBestEpochs }: EvalOptions): Switches {
  return { subtypes, ignorePunctuation, ignoreCase, fiveBestEpochs };
}

export function isGated({ maxDrop, maxSliceDrop }: EvalOptions): boolean {
  return maxDrop !== undefined || maxSliceDrop !== undefined;
}

/** Refuses options that would otherwise be passed over in silence. */
export function checkCombination(options: EvalOptions): void {
  const { format, verbose, counts, by, where, search, intervals, baseline, maxSliceDrop, matchingOnly } = options;
  const rules: [isBroken: unknown, message: string][] = [
    [(verbose || counts) && format !== 'ud', `-v and --counts print the UD scorer's layout, not --format ${format}`],
    [
      format === 'ud' && (by || where || search || intervals),
      "the UD scorer's layout has no place for --by, --where, --search or --intervals",
    ],
    [options.fiveBestEpochs && format === 'ud', '--format ud has the counts of single epochs'],
    [isGated(options) && baseline === undefined, 'a tolerated drop needs an output to compare with: --baseline FILE'],
    [maxSliceDrop !== undefined && !by, '--max-slice-drop needs the slices: --by DIM,…'],
    [isGated(options) && matchingOnly, 'with --matching-only an output that lost sentences would pass the gate'],
  ];
  for (const [isBroken, message] of rules) if (isBroken) throw new InputError(message);
}

const REMEDIES = { ignoreCase: '--ignore-case', matchingOnly: '--matching-only', encoding: '--encoding FILE=NAME' };

/** Where the page offers a button, the command line names the option. */
export function withRemedy({ remedy, ...notice }: ScoringNotice): Notice {
  return remedy ? { ...notice, message: `${notice.message} To do so, add ${REMEDIES[remedy]}.` } : notice;
}

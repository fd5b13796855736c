import { type Dimension, isDimension, LEXICON_DIMENSIONS } from '../analysis/dimension-names.ts';
import type { Filter } from '../analysis/filter.ts';
import { buildLexicon } from '../analysis/lexicon.ts';
import { LiveSource } from '../analysis/live-source.ts';
import { isScore } from '../analysis/results.ts';
import { InputError, type Notice, quote } from '../base/errors.ts';
import { checkDimension, chooseMetrics } from '../cli/eval-query.ts';
import { align } from '../scoring/align.ts';
import { f1, METRICS, type Metric, type WordMetric } from '../scoring/metrics.ts';
import { fileNotices, runNotices } from '../scoring/notices.ts';
import { gives, scoreRun } from '../scoring/score.ts';
import { type Treebank, unwrap } from './treebank.ts';

/** With none of these, the counts are those of the official scorer. */
export interface ScoreOptions {
  /** Tell `nmod:poss` from `nmod`. */
  subtypes?: boolean;
  ignorePunctuation?: boolean;
  /** Take the relation `ROOT` for `root`. */
  ignoreCase?: boolean;
  /** Where the text differs from gold's, score the sentences that match instead of throwing. */
  matchingOnly?: boolean;
}

export interface MetricScore {
  /** In percent. */
  f1: number;
  correct: number;
  gold: number;
  system: number;
}

export interface Scores {
  /** A metric that rests on an empty column is absent. */
  metrics: Partial<Record<Metric, MetricScore>>;
  /** What is odd in either file, such as a cycle or a relation that gold never has. */
  notices: Notice[];
}

export interface BreakdownOptions extends ScoreOptions {
  /** LAS by default, or UPOS for a tagger. */
  metric?: WordMetric;
  /** The training set, which `frequency`, `count` and `known` need. */
  train?: Treebank;
  /** Count only the words that this search finds: `deprel=obl head.upos=VERB`. */
  search?: string;
}

export interface CategoryScore {
  category: string;
  /** `correct` ÷ `gold`, in percent. */
  score: number;
  correct: number;
  /** The gold words of the category that the metric is taken over. */
  gold: number;
}

/** The official metrics and HDLAS. The two may differ in their tokens and sentence breaks. */
export function score(gold: Treebank, system: Treebank, options: ScoreOptions = {}): Scores {
  const run = scoreRun(unwrap(gold), unwrap(system), options);
  const metrics: Scores['metrics'] = {};
  for (const metric of METRICS) {
    const counts = run.counts[metric];
    if (!counts || !gives(run, metric)) continue;
    metrics[metric] = { f1: f1(counts), correct: counts.correct, gold: counts.gold, system: counts.system };
  }
  return { metrics, notices: [...fileNotices(run.gold), ...runNotices(run, options)] };
}

/** One metric in each category of gold's words: in the order of a scale, or else the commonest first. */
export async function breakDown(
  gold: Treebank,
  system: Treebank,
  dimension: Dimension,
  { metric: asked, train, search, matchingOnly, ...switches }: BreakdownOptions = {},
): Promise<CategoryScore[]> {
  if (!isDimension(dimension)) throw new InputError(`${quote(dimension)} is no dimension.`);
  if (!train && LEXICON_DIMENSIONS.includes(dimension)) throw new InputError(`${dimension} needs the option train.`);
  const columns = unwrap(gold);
  const runs = [{ system: 'system', seed: 1, alignment: align(columns, unwrap(system), matchingOnly) }];
  const lexicon = train && buildLexicon(unwrap(train));
  const source = new LiveSource([{ name: columns.file, gold: columns, lexicon, runs }]);
  await checkDimension(source, dimension);
  const [metric] = chooseMetrics(asked && [asked], await source.contents());
  const filters: Filter[] = search === undefined ? [] : [{ kind: 'search', query: search }];
  const { categories, series } = await source.breakdown({ metric, dimension, switches, filters });
  return categories.flatMap(({ name }, at) => {
    const cell = series[0].cells[at];
    return isScore(cell) ? { category: name, score: cell.value, correct: cell.correct, gold: cell.gold } : [];
  });
}

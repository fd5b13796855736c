import { isWordMetric } from '../scoring/metrics.ts';
import { deviation } from './average.ts';
import { bootstrap, DEFAULT_RESAMPLES, OVERALL, type Samples } from './bootstrap.ts';
import { breakdown, isShown, withBaseline } from './breakdown.ts';
import { compare } from './comparison.ts';
import type { LiveCorpus } from './live-corpus.ts';
import {
  type Cell,
  type Difference,
  type Estimate,
  type Interval,
  type Intervals,
  isScore,
  type Pairwise,
} from './results.ts';
import { holm } from './significance.ts';
import type { BreakdownQuery, Resampling, WordQuery } from './source.ts';

const TAIL = 0.025;

/** A score with its resamples. */
interface Sampled {
  value: number;
  values: Float64Array;
  sentences: number;
}

function sampled(cell: Cell, samples?: Samples): Sampled | undefined {
  return isScore(cell) && samples
    ? { value: cell.value, values: samples.values(), sentences: samples.sentences }
    : undefined;
}

function withoutNaN(values: Float64Array): Float64Array {
  const numbers = new Float64Array(values.length);
  let length = 0;
  for (let at = 0; at < values.length; at++) if (!Number.isNaN(values[at])) numbers[length++] = values[at];
  return numbers.subarray(0, length);
}

/** The percentile interval. */
function intervalOf(values: Float64Array): Interval | undefined {
  const sorted = withoutNaN(values).sort();
  const outside = Math.max(0, Math.floor(TAIL * (sorted.length + 1)) - 1);
  return sorted.length > 0 ? { low: sorted[outside], high: sorted[sorted.length - 1 - outside] } : undefined;
}

/** Twice the share of resamples on the far side of zero. See "Uncertainty" in docs/metrics.md for the two bounds. */
function pValue(value: number, differences: Float64Array, sentences: number): number {
  const below = differences.filter((difference) => difference < 1e-9).length;
  const above = differences.filter((difference) => difference > -1e-9).length;
  const beyond = Math.min(below, above);
  let p = (2 * (beyond + 1)) / (differences.length + 1);
  const z = Math.abs(value) / deviation(Array.from(differences));
  // With no resample beyond zero, p is below what counting can show, and a large table could never pass Holm's
  // correction. Mills's ratio bounds the normal tail from above.
  if (beyond === 0 && z > 0) p = Math.min(p, (Math.sqrt(2 / Math.PI) * Math.exp(-(z ** 2) / 2)) / z);
  // A few sentences prove little even if they all agree: this is the least that a sign test can give.
  return Math.min(1, Math.max(p, 2 ** (1 - sentences)));
}

function differenceOf(a?: Sampled, b?: Sampled): Difference | undefined {
  if (!a || !b) return undefined;
  const differences = withoutNaN(a.values.map((value, at) => value - b.values[at]));
  const interval = intervalOf(differences);
  const value = a.value - b.value;
  const p = pValue(value, differences, Math.min(a.sentences, b.sentences));
  return interval && { ...interval, value, p, adjustedP: p };
}

/** Corrects the p-values of one table. */
function adjust(table: (Difference | undefined)[]): void {
  const family = table.filter((difference) => difference !== undefined);
  holm(family.map(({ p }) => p)).forEach((adjustedP, at) => {
    family[at].adjustedP = adjustedP;
  });
}

/** Each system's cells with their resamples, the overall score last. */
function* sampleBreakdown(
  corpus: LiveCorpus,
  query: BreakdownQuery & Resampling,
): Generator<void, { categories: string[]; rows: { system: string; cells: (Sampled | undefined)[] }[] }> {
  const { metric, dimension } = query;
  const { systems, chosen, common } = compare(corpus, query, metric, [dimension]);
  const points = breakdown(corpus, query);
  const categories = points.categories.map(({ name }) => name);
  const treebanks = dimension === 'language' ? chosen : common;
  const samples = isWordMetric(metric) ? yield* bootstrap(treebanks, common, systems, { ...query, metric }) : [];
  const keys = [...categories, OVERALL];
  const rows = points.series.map(({ system, cells, overall }, row) => ({
    system,
    cells: [...cells, overall].map((cell, at) => sampled(cell, samples[row]?.get(keys[at]))),
  }));
  return { categories, rows };
}

export function* intervals(corpus: LiveCorpus, query: BreakdownQuery & Resampling): Generator<void, Intervals> {
  const { categories, rows } = yield* sampleBreakdown(corpus, withBaseline(query));
  const baseline = rows.find(({ system }) => system === query.baseline);
  const series: Intervals['series'] = [];
  for (const row of rows.filter(({ system }) => isShown(query, system))) {
    const cells = row.cells.map((cell, at): Estimate | null => {
      const interval = cell && intervalOf(cell.values);
      const difference = row === baseline ? undefined : differenceOf(cell, baseline?.cells[at]);
      return interval ? { ...interval, ...(difference && { difference }) } : null;
    });
    series.push({ system: row.system, cells: cells.slice(0, -1), overall: cells[categories.length] });
    yield;
  }
  adjust(series.flatMap(({ cells }) => cells.map((cell) => cell?.difference)));
  adjust(series.map(({ overall }) => overall?.difference));
  return { resamples: query.resamples ?? DEFAULT_RESAMPLES, categories, series };
}

export function* pairwise(corpus: LiveCorpus, query: WordQuery & Resampling): Generator<void, Pairwise> {
  const { systems, basis } = compare(corpus, query, query.metric);
  const { rows } = yield* sampleBreakdown(corpus, { ...query, dimension: 'language' });
  const overall = rows.map(({ cells }) => cells.at(-1));
  const upper = overall.map((a, row) => overall.map((b, column) => (row < column ? differenceOf(a, b) : undefined)));
  adjust(upper.flat());
  const cells = upper.map((differences, row) =>
    differences.map((difference, column) => {
      const mirror = upper[column][row];
      return mirror ? { ...mirror, value: -mirror.value, low: -mirror.high, high: -mirror.low } : (difference ?? null);
    }),
  );
  return { ...basis, systems, cells };
}

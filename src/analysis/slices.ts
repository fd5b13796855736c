import { populationOf } from '../scoring/run.ts';
import { sum } from './average.ts';
import { dimensionsIn } from './breakdown.ts';
import { type Corpus, compareLeadRuns, leadRun } from './comparison.ts';
import type { Dimension } from './dimension-names.ts';
import type { Slice, Slices } from './results.ts';
import type { Source } from './source.ts';

const DEFAULT_SLICES = 20;

export function slices(corpus: Corpus, query: Parameters<Source['slices']>[0]): Slices {
  const { system, metric, seed, limit = DEFAULT_SLICES } = query;
  const { common, basis } = compareLeadRuns(corpus, { ...query, systems: [system] }, metric);
  const runs = common.flatMap((treebank) => leadRun(treebank, system, seed, metric) ?? []);
  const totals = runs.map((run) => run.total(metric));
  const allWords = sum(totals.map(({ gold }) => gold));
  const allErrors = allWords - sum(totals.map(({ correct }) => correct));

  const slicesBy = (dimension: Dimension): Slice[] => {
    const pooled = new Map<string, { words: number; errors: number }>();
    for (const [category, { gold, correct }] of runs.flatMap((run) => [...(run.tally(dimension, metric) ?? [])])) {
      const { words, errors } = pooled.get(category) ?? { words: 0, errors: 0 };
      pooled.set(category, { words: words + gold, errors: errors + gold - correct });
    }
    if (dimension.startsWith('feat:')) pooled.delete('none');
    return Array.from(pooled, ([category, { words, errors }]) => {
      const excess = words < allWords ? errors - (words * (allErrors - errors)) / (allWords - words) : 0;
      const filter = {
        kind: 'category' as const,
        dimension,
        categories: [category],
        ...(dimension === 'tagged' && { system }),
      };
      const score = (100 * (words - errors)) / words;
      return { dimension, category, words, errors, excess, score, cost: (100 * excess) / allWords, filters: [filter] };
    });
  };

  // That mistagged words are where the tagging errors lie would be no finding.
  const dimensions = dimensionsIn(common).filter((name) => name !== 'tagged' || populationOf(metric) !== 'scored');
  const ranked = dimensions.flatMap(slicesBy).filter(({ excess }) => excess > 0);
  ranked.sort((a, b) => b.excess - a.excess || a.words - b.words);
  // Unseen words, for one, are a category of three dimensions.
  const distinct = ranked.filter(
    ({ words, errors }, at) => words !== ranked[at - 1]?.words || errors !== ranked[at - 1].errors,
  );
  return { ...basis, slices: distinct.slice(0, limit) };
}

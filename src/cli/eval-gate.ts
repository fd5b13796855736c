import type { Dimension } from '../analysis/dimension-names.ts';
import { type Cell, isScore } from '../analysis/results.ts';
import type { Source } from '../analysis/source.ts';
import { counted, InputError, quote } from '../base/errors.ts';
import type { EvalOptions } from './eval-options.ts';
import type { EvalQuery } from './eval-query.ts';

export interface Gate {
  passed: boolean;
  /** How many scores were compared with the baseline's. */
  checked: number;
  /** A sentence each. */
  failures: string[];
}

/** A drop of exactly the tolerated size passes, whichever way its last bit was rounded. */
const ROUNDING = 1e-9;

/** A score that the baseline has and the system lacks is a failure, so that a broken output never passes. */
function faultOf(cell: Cell, before: number, tolerated: number): string | undefined {
  if (!isScore(cell)) return `was ${before.toFixed(2)} and is now missing (${cell})`;
  const drop = before - cell.value;
  if (drop <= tolerated + ROUNDING) return undefined;
  return `fell from ${before.toFixed(2)} to ${cell.value.toFixed(2)}, by ${Number(drop.toPrecision(3))} (tolerated: ${tolerated})`;
}

/** Compares each system with the baseline: overall, and in each large enough category of the query's dimensions. */
export async function runGate(source: Source, query: EvalQuery, baseline: string, options: EvalOptions): Promise<Gate> {
  const { maxDrop, maxSliceDrop, minWords } = options;
  const systems = (await source.contents()).systems.filter((system) => system !== baseline);
  if (systems.length === 0) throw new InputError(`there is no output to compare with ${quote(baseline)} but itself`);
  const failures: string[] = [];
  let checked = 0;
  const check = (what: string, [before, cell]: Cell[], tolerated: number): void => {
    if (!isScore(before)) return;
    checked++;
    const fault = faultOf(cell, before.value, tolerated);
    if (fault) failures.push(`${what} ${fault}`);
  };
  for (const system of systems) {
    for (const metric of options.metric ?? query.metrics.slice(0, 1)) {
      const by = (dimension: Dimension, systems = [baseline, system]): ReturnType<Source['breakdown']> =>
        source.breakdown({ ...query.scope, systems, metric, dimension });
      const [pair, alone] = [await by('language'), await by('language', [baseline])];
      if (!isScore(alone.series[0].overall)) throw new InputError(`the baseline ${quote(baseline)} has no ${metric}`);
      const lost = alone.treebanks.filter((treebank) => !pair.treebanks.includes(treebank));
      if (lost.length > 0) failures.push(`${system}: there is no ${metric} for ${lost.join(', ')}`);
      const overall = pair.series.map(({ overall }) => overall);
      if (maxDrop !== undefined) check(`${system}: ${metric}`, overall, maxDrop);
      if (maxSliceDrop === undefined) continue;
      for (const dimension of query.dimensions) {
        const { categories, series } = await by(dimension);
        for (const [at, { name, words }] of categories.entries()) {
          const what = `${system}: ${metric} for ${dimension} ${quote(name)} (${counted(words, 'word')})`;
          if (words >= minWords) check(what, [series[0].cells[at], series[1].cells[at]], maxSliceDrop);
        }
      }
    }
  }
  if (checked + failures.length === 0) {
    throw new InputError(`no slice has ${counted(minWords, 'word')}, so the gate checks nothing. Lower --min-words.`);
  }
  return { passed: failures.length === 0, checked, failures };
}

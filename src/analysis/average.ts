import { f1 } from '../scoring/metrics.ts';
import type { Tally } from './count.ts';
import type { Score } from './results.ts';

const MIN_WORDS = 30;

/** The tallies of one system's runs on one treebank. */
export type Seeds = (Tally & { seed: number })[];

export interface Averaging {
  pooled: boolean;
  /** How many treebanks are being compared. */
  treebanks: number;
  /** The score is F1 where the system's side is known. Otherwise it is always correct ÷ gold. */
  whole: boolean;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

/** The sample standard deviation. */
export function deviation(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

type Measure = (tally: Tally) => number;

const recallOf: Measure = ({ correct, gold }) => (100 * correct) / gold;
const precisionOf: Measure = ({ correct, system }) => (system ? (100 * correct) / system : 0);
const f1Of: Measure = ({ correct, gold, system = gold }) => f1({ correct, gold, system });

/** Means over seeds, summed over treebanks. */
function pool(treebanks: Seeds[]): Required<Tally> {
  const total = (part: Measure): number => sum(treebanks.map((seeds) => mean(seeds.map(part))));
  return {
    correct: total(({ correct }) => correct),
    gold: total(({ gold }) => gold),
    system: total(({ gold, system = gold }) => system),
  };
}

/** A run's best epochs as one tally, as a report has them. An epoch may never give a rare relation. */
function poolEpochs(seeds: Seeds): Seeds {
  const distinct = new Set(seeds.map(({ seed }) => seed));
  return Array.from(distinct, (seed) => ({ ...pool([seeds.filter((tally) => tally.seed === seed)]), seed }));
}

function averageOf(treebanks: Seeds[], measure: Measure, pooled: boolean): number {
  if (pooled && treebanks.length > 1) return measure(pool(treebanks));
  return mean(treebanks.map((seeds) => mean(seeds.map(measure))));
}

/** The mean over seeds, then over treebanks. Each treebank has a tally, and each tally has gold words. */
export function average(treebanks: Seeds[], { pooled, whole, treebanks: compared }: Averaging): Score {
  const measure = whole ? f1Of : recallOf;
  const { correct, gold } = pool(treebanks);
  const score: Score = {
    value: averageOf(treebanks, measure, pooled),
    correct,
    gold,
    treebanks: treebanks.length,
    thin: gold < MIN_WORDS || treebanks.length < compared / 2,
  };
  if (treebanks.every((seeds) => seeds.every(({ system }) => system !== undefined))) {
    const runs = treebanks.map(poolEpochs);
    score.precision = averageOf(runs, precisionOf, pooled);
    score.recall = averageOf(runs, recallOf, pooled);
    score.f1 = averageOf(runs, f1Of, pooled);
  }
  const onlySeed = (seed: number): Seeds[] => treebanks.map((seeds) => seeds.filter((tally) => tally.seed === seed));
  const seeds = [...new Set(treebanks[0].map(({ seed }) => seed))].filter((seed) =>
    onlySeed(seed).every(({ length }) => length > 0),
  );
  if (seeds.length > 1) {
    const values = seeds.map((seed) => averageOf(onlySeed(seed), measure, pooled));
    score.spread = { seeds, values, deviation: deviation(values) };
  }
  return score;
}

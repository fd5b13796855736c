import type { WordMetric } from '../scoring/metrics.ts';
import { VERDICT } from '../scoring/run.ts';
import { average, type Seeds } from './average.ts';
import { compareLeadRuns, leadRun, runsOf } from './comparison.ts';
import type { Filter } from './filter.ts';
import type { LiveCorpus, LiveRun, LiveTreebank } from './live-corpus.ts';
import type { Agreement, Cell, Group, Oracle } from './results.ts';
import { keepCounted, sentenceOffsets } from './select.ts';
import { mcNemar } from './significance.ts';
import type { WordQuery } from './source.ts';

/** One run of each system, or nothing if a system has none. */
function leadRuns(treebank: LiveTreebank, systems: string[], { seed, metric }: WordQuery): LiveRun[] | undefined {
  const runs = systems.flatMap((system) => leadRun(treebank, system, seed, metric) ?? []);
  return runs.length > 0 && runs.length === systems.length ? runs : undefined;
}

/** The words that pass the filters for any of the runs, and count in all of them. */
function sharedWords(treebank: LiveTreebank, runs: LiveRun[], metric: WordMetric): Int32Array {
  return runs.reduce((words, { scored }) => keepCounted(words, scored, metric), treebank.selectAny(runs));
}

function group(words: number, metric: WordMetric, verdicts: [system: string, correct: boolean][]): Group {
  return {
    words,
    filters: verdicts.map(([system, correct]): Filter => ({ kind: 'verdict', metric, correct, system })),
  };
}

export function agreement(corpus: LiveCorpus, query: WordQuery & { a: string; b: string }): Agreement {
  const { a, b, metric } = query;
  const { common, basis } = compareLeadRuns(corpus, { ...query, systems: [a, b] }, metric);
  /** `table[2 * (A is right) + (B is right)]`. */
  const table = [0, 0, 0, 0];
  const sentences = { a: 0, b: 0, tied: 0 };
  const shift = Math.log2(VERDICT[metric]);
  for (const treebank of common) {
    const runs = leadRuns(treebank, [a, b], query);
    if (!runs) continue;
    const [first, second] = runs.map(({ scored }) => scored.verdicts);
    const words = sharedWords(treebank, runs, metric);
    const offsets = sentenceOffsets(words, treebank.evaluation.gold);
    for (let sentence = 0; sentence + 1 < offsets.length; sentence++) {
      let lead = 0;
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
        const rightInA = (first[words[at]] >> shift) & 1;
        const rightInB = (second[words[at]] >> shift) & 1;
        table[2 * rightInA + rightInB]++;
        lead += rightInA - rightInB;
      }
      if (lead !== 0) sentences[lead > 0 ? 'a' : 'b']++;
      else if (offsets[sentence] < offsets[sentence + 1]) sentences.tied++;
    }
  }
  const [neither, onlyB, onlyA, bothRight] = table.map((words, cell) =>
    group(words, metric, [
      [a, cell >= 2],
      [b, cell % 2 === 1],
    ]),
  );
  return { ...basis, bothRight, onlyA, onlyB, neither, p: mcNemar(onlyA.words, onlyB.words), sentences };
}

/** Of the given words: those that any run has right, that each has right, and that each alone has right. */
function countSolved(
  runs: LiveRun[],
  words: Int32Array,
  metric: WordMetric,
): { any: number; each: number[]; alone: number[] } {
  const bit = VERDICT[metric];
  const verdicts = runs.map(({ scored }) => scored.verdicts);
  const solved = { any: 0, each: runs.map(() => 0), alone: runs.map(() => 0) };
  for (const word of words) {
    let solvers = 0;
    let solver = 0;
    for (let run = 0; run < verdicts.length; run++) {
      if (!(verdicts[run][word] & bit)) continue;
      solved.each[run]++;
      solvers++;
      solver = run;
    }
    if (solvers > 0) solved.any++;
    if (solvers === 1) solved.alone[solver]++;
  }
  return solved;
}

export function oracle(corpus: LiveCorpus, query: WordQuery): Oracle {
  const { metric } = query;
  const { systems, common, basis } = compareLeadRuns(corpus, query, metric);
  const members = systems.filter((system) => common.some((treebank) => runsOf(treebank, system, metric).length > 0));
  const counts = common.flatMap((treebank) => {
    const runs = leadRuns(treebank, members, query);
    const words = runs && sharedWords(treebank, runs, metric);
    return runs && words?.length ? [{ gold: words.length, ...countSolved(runs, words, metric) }] : [];
  });
  type Part = (count: (typeof counts)[number]) => number;
  const total = (part: Part): number => counts.reduce((sum, count) => sum + part(count), 0);
  const scoreOf = (part: Part): Cell => {
    const tallies = counts.map((count): Seeds => [{ correct: part(count), gold: count.gold, seed: 0 }]);
    const averaging = { pooled: query.average === 'micro', treebanks: common.length, whole: false };
    return counts.length > 0 ? average(tallies, averaging) : 'no words';
  };
  const onlyRight = (words: number, solver?: string): Group =>
    group(
      words,
      metric,
      members.map((system) => [system, system === solver]),
    );
  return {
    ...basis,
    ceiling: scoreOf(({ any }) => any),
    systems: members.map((system, at) => ({
      system,
      score: scoreOf(({ each }) => each[at]),
      alone: onlyRight(
        total(({ alone }) => alone[at]),
        system,
      ),
    })),
    unsolved: onlyRight(total(({ gold, any }) => gold - any)),
  };
}

import { type ColumnName, hasHeads, isGiven, type Treebank } from '../corpus/treebank.ts';
import { align } from './align.ts';
import { enhancedCounts } from './enhanced.ts';
import { type Counts, ENHANCED_METRICS, type Metric, type Switches, WORD_METRICS, type WordMetric } from './metrics.ts';
import { type Alignment, type Population, populationOf, type ScoredRun, VERDICT } from './run.ts';
import { judge } from './verdicts.ts';

const COLUMNS_OF: Partial<Record<WordMetric, ColumnName[]>> = {
  UPOS: ['upos'],
  XPOS: ['xpos'],
  UFeats: ['feats'],
  AllTags: ['upos', 'xpos', 'feats'],
  Lemmas: ['lemma'],
  LAS: ['deprel'],
  CLAS: ['deprel'],
  MLAS: ['deprel', 'upos', 'feats'],
  BLEX: ['deprel', 'lemma'],
  HDLAS: ['deprel'],
};

/** The columns that a metric rests on, beyond the heads. */
export function columnsOf(metric: WordMetric): ColumnName[] {
  return COLUMNS_OF[metric] ?? [];
}

/** A metric is not given if the system left empty a column that gold has, or gold has none of its columns. */
function isNotGiven(metric: WordMetric, { gold, system }: Alignment): boolean {
  const needed = columnsOf(metric);
  if (needed.length === 0) return false;
  const inGold = needed.filter((name) => isGiven(gold[name]));
  return inGold.length === 0 || inGold.some((name) => !isGiven(system[name]));
}

function countSystemWords({ gold, goldSentenceOf }: Alignment, kinds: Uint16Array, population: Population): Int32Array {
  const bit = VERDICT[population];
  const counts = new Int32Array(gold.sentenceCount);
  for (let word = 0; word < kinds.length; word++) if (kinds[word] & bit) counts[goldSentenceOf[word]]++;
  return counts;
}

/** All zeros between calls. */
const wordsByVerdict = new Int32Array(1 << 16);

/** One pass over some words (by default, all), after which it is known how many have any given bits. */
export function tallyVerdicts(verdicts: Uint16Array, words?: Int32Array): (bits: number) => number {
  const seen: number[] = [];
  const { length } = words ?? verdicts;
  for (let at = 0; at < length; at++) {
    const verdict = verdicts[words ? words[at] : at];
    if (wordsByVerdict[verdict]++ === 0) seen.push(verdict);
  }
  const counts = seen.map((verdict) => wordsByVerdict[verdict]);
  for (const verdict of seen) wordsByVerdict[verdict] = 0;
  return (bits) => seen.reduce((sum, verdict, at) => ((verdict & bits) === bits ? sum + counts[at] : sum), 0);
}

/** Judges an aligned output under the given switches. */
export function scoreAlignment(alignment: Alignment, switches: Switches = {}): ScoredRun {
  const { verdicts, head, systemKinds } = judge(alignment, switches);
  const systemWords = {
    scored: countSystemWords(alignment, systemKinds, 'scored'),
    attached: countSystemWords(alignment, systemKinds, 'attached'),
    content: countSystemWords(alignment, systemKinds, 'content'),
  };
  const wordsWith = tallyVerdicts(verdicts);
  const parsed = hasHeads(alignment.gold) && hasHeads(alignment.system);
  const metrics = WORD_METRICS.filter((metric) => parsed || populationOf(metric) === 'scored');
  const counts: Partial<Record<Metric, Counts>> = { Tokens: alignment.tokens, Sentences: alignment.sentences };
  for (const metric of metrics) {
    const population = populationOf(metric);
    counts[metric] = {
      correct: wordsWith(VERDICT[metric]),
      gold: wordsWith(VERDICT[population]),
      system: systemWords[population].reduce((sum, words) => sum + words, 0),
      aligned: wordsWith(VERDICT[population] | VERDICT.Words),
    };
  }
  const notGiven: Metric[] = metrics.filter((metric) => isNotGiven(metric, alignment));
  const run = { ...alignment, switches, verdicts, head, systemKinds, systemWords, counts, notGiven };
  const enhanced = isGiven(alignment.gold.deps) ? enhancedCounts(run) : undefined;
  if (enhanced?.ELAS.gold) {
    Object.assign(counts, enhanced);
    if (enhanced.ELAS.system === 0) notGiven.push(...ENHANCED_METRICS);
  }
  return run;
}

export interface ScoringOptions extends Switches {
  /** If the texts differ, score the sentences that match instead of throwing `TextDiffers`. */
  matchingOnly?: boolean;
}

export function scoreRun(gold: Treebank, system: Treebank, options: ScoringOptions = {}): ScoredRun {
  const { matchingOnly, ...switches } = options;
  return scoreAlignment(align(gold, system, matchingOnly), switches);
}

/** Whether there is a score to show people for this metric. */
export function gives({ counts, notGiven }: Pick<ScoredRun, 'counts' | 'notGiven'>, metric: Metric): boolean {
  return counts[metric] !== undefined && !notGiven.includes(metric);
}

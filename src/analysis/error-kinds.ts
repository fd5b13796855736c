import type { Column } from '../corpus/treebank.ts';
import type { WordMetric } from '../scoring/metrics.ts';
import { UNALIGNED, VERDICT } from '../scoring/run.ts';
import { columnOf, joinColumns, lookUp } from './columns.ts';
import { compareLeadRuns, leadRun } from './comparison.ts';
import type { LiveCorpus, LiveRun, LiveTreebank } from './live-corpus.ts';
import type { Confusion, ErrorCauses, ErrorPattern, ErrorPatterns, Group } from './results.ts';
import { CAUSES, searchLiteral } from './search.ts';
import { causeColumn, keepVerdict } from './select.ts';
import type { Scope, Source } from './source.ts';
import { headIndicesOf } from './tree-shape.ts';

const DEFAULT_PATTERNS = 20;
const METRIC_OF = { deprel: 'LAS', upos: 'UPOS', xpos: 'XPOS' } as const;
const KINDS = ['head', 'label', 'head and label'] as const;

/** What is counted of a run: some of its words, by the values of some columns together. */
type Crossing = (run: LiveRun) => { words: Int32Array; columns: Column[] };

/** Words by their tab-joined values, most first, in one run of a system per treebank. */
function countCrossing(
  treebanks: LiveTreebank[],
  system: string,
  { seed }: Scope,
  metric: WordMetric,
  crossing: Crossing,
): Map<string, number> {
  const totals = new Map<string, number>();
  for (const run of treebanks.flatMap((treebank) => leadRun(treebank, system, seed, metric) ?? [])) {
    const { words, columns } = crossing(run);
    const joined = columns.reduce((first, second) => joinColumns(first, second, words));
    for (const [key, { gold }] of run.count(joined, metric, words)) totals.set(key, (totals.get(key) ?? 0) + gold);
  }
  return new Map([...totals].sort((a, b) => b[1] - a[1]));
}

function searchGroup(words: number, system: string, terms: Record<string, string>): Group {
  const query = Object.entries(terms).map(([path, value]) => `${path}=${searchLiteral(value)}`);
  return { words, filters: [{ kind: 'search', query: query.join(' '), system }] };
}

function goldAndPredicted(run: LiveRun, name: keyof typeof METRIC_OF): Column[] {
  const { gold, system, systemOf } = run.scored;
  return [run.column(name) ?? gold[name], lookUp(name === 'deprel' ? run.relations : system[name], systemOf)];
}

export function confusion(corpus: LiveCorpus, query: Parameters<Source['confusion']>[0]): Confusion {
  const { system, column } = query;
  const { common, basis } = compareLeadRuns(corpus, { ...query, systems: [system] }, METRIC_OF[column]);
  const crossing: Crossing = (run) => ({ words: run.words, columns: goldAndPredicted(run, column) });
  const goldWords = new Map<string, number>();
  const cells = Array.from(countCrossing(common, system, query, METRIC_OF[column], crossing), ([pair, words]) => {
    const [gold, predicted] = pair.split('\t');
    goldWords.set(gold, (goldWords.get(gold) ?? 0) + words);
    goldWords.set(predicted, goldWords.get(predicted) ?? 0);
    return { gold, predicted, ...searchGroup(words, system, { [column]: gold, [`pred.${column}`]: predicted }) };
  });
  const labels = [...goldWords].sort((a, b) => b[1] - a[1]).map(([label]) => label);
  return { ...basis, labels, cells };
}

function patternColumns(run: LiveRun): Column[] {
  const { gold, head, verdicts } = run.scored;
  const kind = columnOf(gold.wordCount, [...KINDS], (word) => {
    if (verdicts[word] & VERDICT.label) return 0;
    return verdicts[word] & VERDICT.UAS ? 1 : 2;
  });
  const heads = [lookUp(gold.upos, headIndicesOf(gold)), lookUp(gold.upos, head)];
  return [kind, gold.upos, ...goldAndPredicted(run, 'deprel'), ...heads];
}

function toPattern(key: string, words: number, errors: number, system: string): ErrorPattern {
  const [kindName, upos, deprel, predictedDeprel, headUpos, predictedHeadUpos] = key.split('\t');
  const kind = KINDS.find((name) => name === kindName) ?? 'head and label';
  const terms = {
    upos,
    deprel,
    'head.upos': headUpos,
    'pred.deprel': predictedDeprel,
    ...(kind !== 'label' && { 'pred.head.gold.upos': predictedHeadUpos }),
    // Where the two tags differ, the head is plainly wrong.
    ...(headUpos === predictedHeadUpos && { UAS: kind === 'label' ? 'right' : 'wrong' }),
  };
  return {
    ...searchGroup(words, system, terms),
    kind,
    upos,
    gold: { deprel, headUpos },
    predicted: { deprel: predictedDeprel, headUpos: predictedHeadUpos },
    share: (100 * words) / errors,
  };
}

export function patterns(corpus: LiveCorpus, query: Parameters<Source['patterns']>[0]): ErrorPatterns {
  const { system, limit = DEFAULT_PATTERNS } = query;
  const { common, basis } = compareLeadRuns(corpus, { ...query, systems: [system] }, 'LAS');
  let errors = 0;
  const crossing: Crossing = (run) => {
    const wrong = keepVerdict(run.words, run.scored, 'LAS', false);
    const { systemOf } = run.scored;
    errors += wrong.length;
    return { words: wrong.filter((word) => systemOf[word] !== UNALIGNED), columns: patternColumns(run) };
  };
  const commonest = [...countCrossing(common, system, query, 'LAS', crossing)].slice(0, limit);
  return { ...basis, errors, patterns: commonest.map(([key, words]) => toPattern(key, words, errors, system)) };
}

export function causes(corpus: LiveCorpus, scope: Scope): ErrorCauses {
  const { systems, common, basis } = compareLeadRuns(corpus, scope, 'LAS');
  const series = systems.flatMap((system) => {
    const runs = common.flatMap((treebank) => leadRun(treebank, system, scope.seed, 'LAS') ?? []);
    if (runs.length === 0) return [];
    const words = countCrossing(common, system, scope, 'LAS', (run) => ({
      words: run.words,
      columns: [causeColumn(run.scored)],
    }));
    const [tokenisation, tagging, other] = CAUSES.map((cause) => searchGroup(words.get(cause) ?? 0, system, { cause }));
    const errors = tokenisation.words + tagging.words + other.words;
    return [{ system, errors, tokenisation, tagging: runs.some((run) => run.gives('UPOS')) ? tagging : null, other }];
  });
  return { ...basis, series };
}

import { type Column, constantColumn, mapColumn } from '../corpus/treebank.ts';
import { relationOf } from '../scoring/labels.ts';
import { describeSwitches, isWordMetric, type Metric, type Switches, type WordMetric } from '../scoring/metrics.ts';
import { describeMatching } from '../scoring/notices.ts';
import { type Alignment, populationOf, type ScoredRun, VERDICT } from '../scoring/run.ts';
import { gives, scoreAlignment, tallyVerdicts } from '../scoring/score.ts';
import { type Corpus, type CountedRun, type CountedTreebank, leadRun, picksWords } from './comparison.ts';
import { count, countEach, subtract, type Tally, type VerdictKinds, verdictKinds } from './count.ts';
import type { Dimension } from './dimension-names.ts';
import { categorise, dimensionsOf, isPerRun } from './dimensions.ts';
import type { Evaluation, Run } from './evaluation.ts';
import { Memo } from './memo.ts';
import { allWords, type Condition, conditionsOf, fewLeftOut, unionOf } from './select.ts';
import type { Scope } from './source.ts';

const NO_TALLY = { correct: 0, gold: 0, system: 0 };
/** The official verdicts and those of one set of switches. */
const scoredRuns = new Memo<ScoredRun>(2);
const relationColumns = new Memo<Column>(1);
const wholeColumns = new Memo<Column>();
/** Of all a run's words, by column and then by metric. */
const unfilteredTallies = new Memo<Map<WordMetric, Map<string, Tally>>>(64);
/** A chart's intervals need its scores again. */
const runTallies = new Memo<Map<string, Tally> | undefined>(4);

/** `scoreAlignment`, computed once. */
export function scored(alignment: Alignment, switches: Switches = {}): ScoredRun {
  return scoredRuns.get(alignment, describeSwitches(switches).join(), () => scoreAlignment(alignment, switches));
}

/** A relation's precision has a meaning only under a metric that needs the relation to be right. */
export function needsRelation(metric: WordMetric): boolean {
  return metric !== 'UAS' && populationOf(metric) !== 'scored';
}

export class LiveRun implements CountedRun {
  readonly system: string;
  readonly seed: number;
  readonly notes: string[];
  private verdicts?: ScoredRun;
  private selection?: Int32Array;
  private relationColumn?: Column;
  private kinds?: VerdictKinds;
  private wordsWith?: (bits: number) => number;

  constructor(
    readonly treebank: LiveTreebank,
    private readonly run: Run,
    readonly isRunnerUp = false,
  ) {
    this.system = run.system;
    this.seed = run.seed;
    const matching = describeMatching(run.alignment);
    this.notes = [...(run.notes ?? []), ...(matching ? [matching] : [])];
  }

  get scored(): ScoredRun {
    this.verdicts ??= scored(this.run.alignment, this.treebank.switches);
    return this.verdicts;
  }

  /** The gold words that pass the filters. */
  get words(): Int32Array {
    this.selection ??= this.treebank.select(this.scored);
    return this.selection;
  }

  /** Per system word, its relation as the switches have it. */
  get relations(): Column {
    const { system, switches } = this.scored;
    this.relationColumn ??= relationColumns.get(this.scored, '', () =>
      mapColumn(system.deprel, (deprel) => relationOf(deprel, switches)),
    );
    return this.relationColumn;
  }

  gives(metric: Metric): boolean {
    return gives(this.scored, metric);
  }

  column(dimension: Dimension): Column | undefined {
    return categorise(this.treebank.evaluation, dimension, this.treebank.switches, this.scored);
  }

  count(column: Column, metric: WordMetric, words = this.words): Map<string, Tally> {
    return count(this.scored.verdicts, words, column, metric);
  }

  total(metric: Metric): Tally {
    const { counts, verdicts, gold } = this.scored;
    const whole = counts[metric];
    if (!whole || !this.treebank.narrowed || !isWordMetric(metric)) return whole ?? NO_TALLY;
    const leftOut = fewLeftOut(this.words, gold);
    this.wordsWith ??= tallyVerdicts(verdicts, leftOut ?? this.words);
    const part = { correct: this.wordsWith(VERDICT[metric]), gold: this.wordsWith(VERDICT[populationOf(metric)]) };
    return leftOut ? { correct: whole.correct - part.correct, gold: whole.gold - part.gold } : part;
  }

  tally(dimension: Dimension, metric: WordMetric): Map<string, Tally> | undefined {
    return runTallies.get(this, `${metric} ${dimension}`, () => this.countBy(dimension, metric));
  }

  /** `tally` for each of many metrics, which is quicker than asking for them in turn. */
  tallyEach(dimension: Dimension, metrics: WordMetric[]): Map<string, Tally>[] | undefined {
    const column = this.column(dimension);
    if (!column) return undefined;
    this.kinds ??= verdictKinds(this.scored.verdicts);
    const each = countEach(this.kinds, this.words, column, metrics);
    return each.map((tallies, at) => this.withSystemSide(tallies, dimension, metrics[at]));
  }

  private countBy(dimension: Dimension, metric: WordMetric): Map<string, Tally> | undefined {
    const column = this.column(dimension);
    if (!column) return undefined;
    const leftOut = fewLeftOut(this.words, this.scored.gold);
    const part = this.count(column, metric, leftOut);
    const tallies = leftOut ? subtract(this.countUnfiltered(column, metric), part) : part;
    return this.withSystemSide(tallies, dimension, metric);
  }

  private countUnfiltered(column: Column, metric: WordMetric): Map<string, Tally> {
    const byMetric = unfilteredTallies.get(this.scored, column, () => new Map());
    const tallies = byMetric.get(metric) ?? this.count(column, metric, allWords(this.scored.gold));
    byMetric.set(metric, tallies);
    return tallies;
  }

  private withSystemSide(tallies: Map<string, Tally>, dimension: Dimension, metric: WordMetric): Map<string, Tally> {
    if (dimension !== 'deprel' || !needsRelation(metric) || this.treebank.narrowed) return tallies;
    const { ids, values } = this.relations;
    const { systemKinds } = this.scored;
    const counts = new Int32Array(values.length);
    for (let word = 0; word < ids.length; word++) if (systemKinds[word] & VERDICT.attached) counts[ids[word]]++;
    for (const [name, tally] of tallies) tally.system = counts[values.indexOf(name)] ?? 0;
    return tallies;
  }
}

/** An evaluation set under the filters and switches of a query. Nothing is computed until it is asked for. */
export class LiveTreebank implements CountedTreebank<LiveRun> {
  readonly name: string;
  readonly runs: LiveRun[];
  readonly switches: Switches;
  /** Whether any filter picks out words. */
  readonly narrowed: boolean;
  private readonly sharedConditions: Condition[];
  private readonly runConditions: Condition[];
  private sharedWords?: Int32Array;

  constructor(
    readonly evaluation: Evaluation,
    private readonly scope: Scope,
  ) {
    this.name = evaluation.name;
    this.switches = scope.switches ?? {};
    const runnersUp = evaluation.runs.flatMap((run) =>
      (this.switches.fiveBestEpochs ? (run.runnersUp ?? []) : []).map(
        (alignment) => new LiveRun(this, { ...run, alignment }, true),
      ),
    );
    this.runs = [...evaluation.runs.map((run) => new LiveRun(this, run)), ...runnersUp].sort((a, b) => a.seed - b.seed);
    const filters = scope.filters?.filter(picksWords) ?? [];
    this.narrowed = filters.length > 0;
    const conditions = filters.flatMap(conditionsOf);
    this.runConditions = conditions.filter(({ system, looksAtRun }) => system === undefined && looksAtRun);
    this.sharedConditions = conditions.filter((condition) => !this.runConditions.includes(condition));
  }

  /** A column that puts every word in one category. */
  get whole(): Column {
    const { gold } = this.evaluation;
    return wholeColumns.get(gold, '', () => constantColumn('', gold.wordCount));
  }

  dimensions(): Dimension[] {
    return dimensionsOf(this.evaluation);
  }

  has(dimension: Dimension): boolean {
    return categorise(this.evaluation, isPerRun(dimension) ? 'upos' : dimension, this.switches) !== undefined;
  }

  /** The gold words that pass the filters when `run` is being counted. */
  select(run?: ScoredRun): Int32Array {
    const { evaluation, switches } = this;
    this.sharedWords ??= this.sharedConditions.reduce((words, { system, narrow }) => {
      const named = system === undefined ? undefined : leadRun(this, system, this.scope.seed);
      return narrow(words, { evaluation, switches, run: named?.scored });
    }, allWords(evaluation.gold));
    return this.runConditions.reduce(
      (words, { narrow }) => narrow(words, { evaluation, switches, run }),
      this.sharedWords,
    );
  }

  /** The gold words that pass the filters for any of the runs, or for gold alone if there are none. */
  selectAny(runs: LiveRun[]): Int32Array {
    return runs.length === 0
      ? this.select()
      : unionOf(
          runs.map(({ words }) => words),
          this.evaluation.gold,
        );
  }
}

export type LiveCorpus = Corpus<LiveTreebank>;

export function liveCorpus(evaluations: Evaluation[], systems: string[], scope: Scope): LiveCorpus {
  const treebanks = evaluations.map((evaluation) => new LiveTreebank(evaluation, scope));
  return { systems, treebanks, notes: describeSwitches(scope.switches) };
}

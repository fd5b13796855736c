import type { Metric, WordMetric } from '../scoring/metrics.ts';
import type { Tally } from './count.ts';
import { type Dimension, dimensionTitle, LEXICON_DIMENSIONS } from './dimension-names.ts';
import type { Filter } from './filter.ts';
import type { Basis } from './results.ts';
import type { Scope } from './source.ts';

/** A run within a query's filters, be it live or read from a report. */
export interface CountedRun {
  system: string;
  seed: number;
  notes: string[];
  /** One of a run's next best epochs. It counts in means, and never stands for the run. */
  isRunnerUp?: boolean;
  gives(metric: Metric): boolean;
  /** Over the whole treebank. With no filter on words it has the system's side, and the score is F1. */
  total(metric: Metric): Tally;
  /** By category; nothing if the run does not have the dimension. */
  tally(dimension: Dimension, metric: WordMetric): Map<string, Tally> | undefined;
}

export interface CountedTreebank<Run extends CountedRun = CountedRun> {
  name: string;
  /** A system's runs are in order of seed, and a best epoch comes before its runners-up. */
  runs: Run[];
  dimensions(): Dimension[];
  has(dimension: Dimension): boolean;
}

/** All that a source has, with the filters and switches of one query. */
export interface Corpus<Treebank extends CountedTreebank = CountedTreebank> {
  systems: string[];
  treebanks: Treebank[];
  /** What holds for every figure: the switches. */
  notes: string[];
}

/** Which systems are set against each other, and over which treebanks. */
export interface Comparison<Treebank extends CountedTreebank = CountedTreebank> {
  systems: string[];
  /** The treebanks of the scope. */
  chosen: Treebank[];
  /** Those of them that have the dimensions, and a score for every system that has one anywhere. */
  common: Treebank[];
  basis: Basis;
}

/** A filter by language picks treebanks rather than words, so that their scores stay F1. */
export function picksWords(filter: Filter): boolean {
  return filter.kind !== 'category' || filter.dimension !== 'language';
}

function isChosen(name: string, { treebanks, filters = [] }: Scope): boolean {
  const passes = (filter: Filter): boolean =>
    filter.kind !== 'category' || picksWords(filter) || filter.categories.includes(name) !== Boolean(filter.exclude);
  return (treebanks?.includes(name) ?? true) && filters.every(passes);
}

export function choose<Treebank extends CountedTreebank>(
  corpus: Corpus<Treebank>,
  scope: Scope,
): { systems: string[]; chosen: Treebank[] } {
  return {
    systems: [...new Set(scope.systems ?? corpus.systems)].filter((system) => corpus.systems.includes(system)),
    chosen: corpus.treebanks.filter(({ name }) => isChosen(name, scope)),
  };
}

/** A system's runs on a treebank; with a metric, those that have a score for it. */
export function runsOf<Run extends CountedRun>({ runs }: CountedTreebank<Run>, system: string, metric?: Metric): Run[] {
  return runs.filter((run) => run.system === system && (metric === undefined || run.gives(metric)));
}

/** The run that stands for a system where only one can: that of the seed asked for, or else its first. */
export function leadRun<Run extends CountedRun>(
  treebank: CountedTreebank<Run>,
  system: string,
  seed?: number,
  metric?: Metric,
): Run | undefined {
  const runs = runsOf(treebank, system, metric);
  return runs.find((run) => run.seed === seed) ?? runs[0];
}

function names(treebanks: CountedTreebank[]): string[] {
  return treebanks.map(({ name }) => name);
}

function dimensionNote(dimension: Dimension, lacking: CountedTreebank[]): string {
  const where = names(lacking).join(', ');
  return LEXICON_DIMENSIONS.includes(dimension)
    ? `${dimensionTitle(dimension)} needs a training file, and there is none for ${where}`
    : `${dimensionTitle(dimension)} is not given in ${where}`;
}

/** Each note once, with the runs that it is about unless it is about all of them. */
function runNotes(treebanks: CountedTreebank[], systems: string[]): string[] {
  const runs = treebanks.flatMap(({ name, runs }) =>
    runs.filter(({ system }) => systems.includes(system)).map(({ system, notes }) => ({ name, system, notes })),
  );
  return [...new Set(runs.flatMap(({ notes }) => notes))].map((note) => {
    const about = runs.filter(({ notes }) => notes.includes(note));
    const others = runs.filter(({ notes }) => !notes.includes(note));
    const isEverywhere = (system: string): boolean => !others.some((run) => run.system === system);
    const subjects = new Set(
      about.map(({ system, name }) =>
        treebanks.length === 1 || isEverywhere(system) ? system : `${system} on ${name}`,
      ),
    );
    return about.length === runs.length ? note : `${[...subjects].join(', ')}: ${note}`;
  });
}

export function compare<Treebank extends CountedTreebank>(
  corpus: Corpus<Treebank>,
  scope: Scope,
  metric: Metric,
  dimensions: Dimension[] = [],
): Comparison<Treebank> {
  const { systems, chosen } = choose(corpus, scope);
  const notes = [...corpus.notes];
  const leftOut = new Set<Treebank>();
  const leaveOut = (lacking: Treebank[], note: string): void => {
    if (lacking.length > 0) notes.push(note);
    for (const treebank of lacking) leftOut.add(treebank);
  };
  const gaps = systems
    .map((system) => ({ system, lacking: chosen.filter((treebank) => runsOf(treebank, system, metric).length === 0) }))
    .filter(({ lacking }) => lacking.length < chosen.length)
    .map((gap) => ({ ...gap, where: names(gap.lacking).join(', ') }));
  for (const [where, lacking] of new Map(gaps.map((gap) => [gap.where, gap.lacking]))) {
    const who = gaps.filter((gap) => gap.where === where).map(({ system }) => system);
    const wanting = metric === 'Words' ? 'run' : metric;
    leaveOut(lacking, `${where} left out: ${who.join(', ')} ${who.length > 1 ? 'have' : 'has'} no ${wanting} there`);
  }
  for (const dimension of new Set(dimensions)) {
    const lacking = chosen.filter((treebank) => !treebank.has(dimension));
    leaveOut(lacking, dimensionNote(dimension, lacking));
  }
  const common = chosen.filter((treebank) => !leftOut.has(treebank));
  notes.push(...runNotes(chosen, systems));
  const basis = { treebanks: names(common), leftOut: names(chosen.filter((treebank) => leftOut.has(treebank))), notes };
  return { systems, chosen, common, basis };
}

/** As `compare`, for a result that rests on one run of each system. It says so if there are more. */
export function compareLeadRuns<Treebank extends CountedTreebank>(
  corpus: Corpus<Treebank>,
  scope: Scope,
  metric: Metric,
): Comparison<Treebank> {
  const comparison = compare(corpus, scope, metric);
  const { systems, common, basis } = comparison;
  const runs = common.flatMap((treebank) => systems.flatMap((system) => runsOf(treebank, system, metric)));
  if (runs.some(({ isRunnerUp }) => isRunnerUp)) basis.notes.push('but here the best epoch alone');
  const seeds = common.flatMap((treebank) =>
    systems.flatMap((system) =>
      runsOf(treebank, system, metric).some(({ seed }, _, all) => seed !== all[0].seed)
        ? [leadRun(treebank, system, scope.seed, metric)?.seed]
        : [],
    ),
  );
  if (seeds.length > 0) basis.notes.push(`one run of each system (seed ${[...new Set(seeds)].join(' or ')})`);
  return comparison;
}

import { type Dimension, LEXICON_DIMENSIONS } from '../analysis/dimension-names.ts';
import type { Filter } from '../analysis/filter.ts';
import type { Contents, Scope, Source } from '../analysis/source.ts';
import { InputError, quote } from '../base/errors.ts';
import { isWordMetric, type WordMetric } from '../scoring/metrics.ts';
import { type Condition, type EvalOptions, switchesOf } from './eval-options.ts';

/** What the options ask of a source, checked against what its files hold. */
export interface EvalQuery {
  scope: Scope;
  dimensions: Dimension[];
  /** Those that are broken down. */
  metrics: WordMetric[];
  baseline?: string;
}

export async function checkDimension(source: Source, dimension: Dimension): Promise<void> {
  const { dimensions } = await source.contents();
  if (dimensions.includes(dimension)) return;
  // The ways to read a genre are not listed, so they have to be tried.
  if ((await source.breakdown({ metric: 'Words', dimension })).categories.length > 0) return;
  throw new InputError(
    LEXICON_DIMENSIONS.includes(dimension)
      ? `${dimension} is counted in the training data: add --train FILE`
      : `these files have no ${dimension}. Choose from ${dimensions.join(', ')}.`,
  );
}

export function chooseMetrics(asked: WordMetric[] | undefined, contents: Contents): WordMetric[] {
  const given = contents.metrics.filter(isWordMetric);
  const missing = asked?.find((metric) => !given.includes(metric));
  if (missing) throw new InputError(`these files do not give ${missing}. Choose from ${given.join(', ')}.`);
  const choices: WordMetric[][] = [['LAS', 'HDLAS'], ['UAS'], ['UPOS'], ['XPOS'], ['Lemmas']];
  return asked ?? choices.find(([first]) => given.includes(first)) ?? ['Words'];
}

/** As it can be typed: `2-3` for `2–3`. */
function typed(category: string): string {
  return category.replace(/[–−]/g, '-');
}

async function filterFor(source: Source, scope: Scope, { dimension, exclude, list }: Condition): Promise<Filter> {
  const names = (await source.breakdown({ ...scope, metric: 'Words', dimension })).categories.map(({ name }) => name);
  const find = (value: string): string | undefined => names.find((name) => typed(name) === typed(value));
  const categories = (find(list) === undefined ? list.split(',') : [list]).map((value) => {
    const name = find(value);
    if (name !== undefined) return name;
    throw new InputError(`no word has ${dimension} ${quote(value)}. Choose from ${names.map(quote).join(', ')}.`);
  });
  return { kind: 'category', dimension, categories, exclude };
}

export async function queryFor(source: Source, options: EvalOptions, baseline?: string): Promise<EvalQuery> {
  const { average, by = [], where = [], search } = options;
  const contents = await source.contents();
  const scope = { switches: switchesOf(options), average };
  const filters: Filter[] = search === undefined ? [] : [{ kind: 'search', query: search }];
  for (const condition of where) {
    await checkDimension(source, condition.dimension);
    filters.push(await filterFor(source, scope, condition));
  }
  const dimensions = by.flatMap((name) => (name === 'all' ? contents.dimensions : name));
  for (const dimension of dimensions) await checkDimension(source, dimension);
  const metrics = chooseMetrics(options.metric, contents);
  return { scope: { ...scope, filters }, dimensions: [...new Set(dimensions)], metrics, baseline };
}

import type { WordMetric } from '../scoring/metrics.ts';
import { type Dimension, dimensionTitle } from './dimension-names.ts';

/**
 * A condition on gold words, as plain data that fits in a URL. A word must pass every filter of a query.
 * A filter that looks at a prediction looks at the run being counted, or at `system`'s run if that is named.
 */
export type Filter =
  | { kind: 'category'; dimension: Dimension; categories: string[]; exclude?: boolean; system?: string }
  /** `query` is in the syntax of `parseSearch`: `deprel=obl head.upos=VERB pred.deprel=nmod`. */
  | { kind: 'search'; query: string; system?: string }
  | { kind: 'verdict'; metric: WordMetric; correct: boolean; system?: string };

function describeCondition(filter: Filter): string {
  if (filter.kind === 'search') return filter.query;
  if (filter.kind === 'verdict') return `${filter.metric} ${filter.correct ? 'right' : 'wrong'}`;
  return `${dimensionTitle(filter.dimension)}: ${filter.exclude ? 'not ' : ''}${filter.categories.join(', ')}`;
}

/** For a chip, or the settings line of an export. */
export function describeFilter(filter: Filter): string {
  return filter.system === undefined ? describeCondition(filter) : `${describeCondition(filter)} in ${filter.system}`;
}

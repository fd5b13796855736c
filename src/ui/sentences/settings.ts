import { describeFilter } from '../../analysis/filter.ts';
import type { Scope } from '../../analysis/source.ts';
import { describeSwitches } from '../../scoring/metrics.ts';

/** What an export has to state about the scope that it was made in. */
export function settingsOf({ switches, seed, filters = [] }: Scope): string[] {
  return [
    ...describeSwitches(switches),
    ...(seed === undefined ? [] : [`seed ${seed}, or the first of a system that lacks it`]),
    ...filters.map((filter) => `filter: ${describeFilter(filter)}`),
  ];
}

import { create } from 'zustand';
import type { Filter } from '../../analysis/filter.ts';
import { readAddress, type ViewState, writeAddress } from './address.ts';

/** What is on show. It is always what the address says; change it with `setView`. */
export const useView = create<ViewState>(() => readAddress(location.hash));
window.addEventListener('popstate', () => useView.setState(readAddress(location.hash)));

/** `params` are merged with those that are set, and an empty one is dropped. */
function changed(change: Partial<ViewState>): ViewState {
  const state = useView.getState();
  return { ...state, ...change, params: { ...state.params, ...change.params } };
}

function go(state: ViewState, replace = false): void {
  const address = writeAddress(state);
  if (address === writeAddress(useView.getState())) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  useView.setState(state);
}

/** Back undoes it, unless it is made with `replace`, as small steps (the next sentence) should be. */
export function setView(change: Partial<ViewState>, { replace = false } = {}): void {
  go(changed(change), replace);
}

/** For the `href` of a link. */
export function addressOf(change: Partial<ViewState>): string {
  return writeAddress(changed(change));
}

/** Goes to a study, leaving behind the filters and choices that were made for another. */
export function showStudy(study: string, view = 'overview', hiddenSystems: string[] = []): void {
  go({ ...readAddress(''), study, view, hiddenSystems });
}

/** A view's own choice, kept in the address. It is `fallback` unless the address holds one of `allowed`. */
export function useChoice<Value extends string>(
  name: string,
  allowed: readonly Value[],
  fallback: Value = allowed[0],
): [Value, (value: Value) => void] {
  const text = useView((state) => state.params[name]);
  return [
    allowed.find((value) => value === text) ?? fallback,
    (value) => setView({ params: { [name]: value === fallback ? '' : value } }),
  ];
}

/** A new choice within a dimension, or a new verdict on the same system, takes the place of the old one. */
function subjectOf(filter: Filter): string {
  if (filter.kind === 'search') return JSON.stringify([filter.kind, filter.query, filter.system]);
  return JSON.stringify([filter.kind, filter.kind === 'category' ? filter.dimension : filter.metric, filter.system]);
}

/** The active filters with some more. */
export function withFilters(added: Filter[]): Filter[] {
  const subjects = new Set(added.map(subjectOf));
  return [...useView.getState().filters.filter((filter) => !subjects.has(subjectOf(filter))), ...added];
}

/** What a click on a point, bar or cell does. The new list starts at its top. */
export function openSentences(added: Filter[], change: Partial<ViewState> = {}): void {
  setView({ ...change, view: 'sentences', filters: withFilters(added), params: { sentence: '', ...change.params } });
}

import type { Scope } from '../../analysis/source.ts';
import { isWordMetric, type WordMetric } from '../../scoring/metrics.ts';
import { slotOf } from './slots.ts';
import { useStudy } from './study.ts';
import { useView } from './view.ts';

type ChosenScope = Required<Omit<Scope, 'seed'>>;

/** What the rail and the filter bar have chosen: the start of every query. */
export function useScope(): ChosenScope {
  const { contents } = useStudy().outline;
  const { hiddenSystems, hiddenTreebanks, filters, average, switches } = useView();
  return {
    systems: contents.systems.filter((system) => !hiddenSystems.includes(system)),
    treebanks: contents.treebanks.filter((treebank) => !hiddenTreebanks.includes(treebank)),
    filters,
    average,
    switches: contents.live ? switches : {},
  };
}

/** The word-level metrics that some run gives. */
export function useMetrics(): WordMetric[] {
  return useStudy().outline.contents.metrics.filter(isWordMetric);
}

/** The chosen metric; or, where no run gives it, the best that they do give: UPOS for taggers. */
export function useMetric(): WordMetric {
  const chosen = useView((state) => state.metric);
  const given = useMetrics();
  const wanted: WordMetric[] = [chosen, 'LAS', 'UAS', 'UPOS', 'XPOS', ...given];
  return wanted.find((metric) => given.includes(metric)) ?? chosen;
}

/** The system to compare against: of those switched on, the chosen one, one that is named so, or the first. */
export function useBaseline(): string {
  const chosen = useView((state) => state.baseline);
  const { systems } = useScope();
  return systems.includes(chosen) ? chosen : (systems.find((system) => /baseline/i.test(system)) ?? systems[0] ?? '');
}

/** Gives a system's number for `Marker`, `Swatch` and `systemColour`, even before it has a run. */
export function useSystemIndex(): (system: string) => number {
  const { slots } = useStudy();
  return (system) => slotOf(system, slots);
}

export const MODEL_LABELLED = 'gold is model-labelled';

/** What exports must say about the data of these treebanks, besides a result's own notes. */
export function useDataNotes(): (treebanks: string[]) => string[] {
  const { outline } = useStudy();
  return (treebanks) =>
    outline.treebanks.some(({ name, modelLabelled }) => modelLabelled && treebanks.includes(name))
      ? [MODEL_LABELLED]
      : [];
}

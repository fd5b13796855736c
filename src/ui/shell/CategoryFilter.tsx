import type { ReactNode } from 'react';
import type { Filter } from '../../analysis/filter.ts';
import { categoryText } from '../charts/plot.ts';
import { Answered } from '../controls/Answered.tsx';
import { Check, Segmented } from '../controls/fields.tsx';
import { useDimension } from '../explore/choices.tsx';
import { useAnswer } from '../state/answer.ts';
import { useMetric, useScope } from '../state/scope.ts';
import { setView, useChoice } from '../state/view.ts';

const MODES = [
  { value: 'keep', label: 'Keep' },
  { value: 'exclude', label: 'Leave out' },
] as const;

/** Picks any categories of one dimension, to keep or to leave out. Each tick applies at once. */
export default function CategoryFilter(): ReactNode {
  const scope = useScope();
  const [dimension, dimensionControl] = useDimension({ param: 'filterBy', label: 'By', defaults: ['upos'] });
  const [nextMode, setNextMode] = useChoice('filterMode', ['keep', 'exclude'] as const);
  const active = scope.filters.find(
    (filter): filter is Extract<Filter, { kind: 'category' }> =>
      filter.kind === 'category' && filter.dimension === dimension && filter.system === undefined,
  );
  const others = scope.filters.filter((filter) => filter !== active);
  const chosen = active?.categories ?? [];
  const exclude = active ? Boolean(active.exclude) : nextMode === 'exclude';
  const apply = (categories: string[], exclude: boolean): void => {
    const filter: Filter = { kind: 'category', dimension, categories, ...(exclude && { exclude }) };
    setView({ filters: categories.length > 0 ? [...others, filter] : others });
  };
  const answer = useAnswer('breakdown', { ...scope, filters: others, metric: useMetric(), dimension });
  return (
    <>
      <div className="row">
        {dimensionControl}
        <Segmented
          label="The ticked categories"
          value={exclude ? 'exclude' : 'keep'}
          options={MODES}
          onChange={(mode) => (active ? apply(chosen, mode === 'exclude') : setNextMode(mode))}
        />
      </div>
      <Answered answer={answer}>
        {({ categories, notes }, asked) => (
          <div className="categories">
            {categories.length === 0 && (
              <p className="muted">{notes.join('; ') || 'No words pass the other filters'}.</p>
            )}
            {categories.map(({ name, words }) => (
              <Check
                key={name}
                checked={chosen.includes(name)}
                disabled={asked.dimension !== dimension}
                onChange={(on) => apply(on ? [...chosen, name] : chosen.filter((other) => other !== name), exclude)}
              >
                <bdi>{categoryText(name)}</bdi>
                <span className="muted number">{words.toLocaleString('en')}</span>
              </Check>
            ))}
          </div>
        )}
      </Answered>
    </>
  );
}

import { lazy, type ReactNode } from 'react';
import { describeFilter } from '../../analysis/filter.ts';
import { describeSwitches, type Switches } from '../../scoring/metrics.ts';
import { Chip } from '../controls/Chip.tsx';
import { Dropdown } from '../controls/Dropdown.tsx';
import { Check, plainOptions, Select } from '../controls/fields.tsx';
import { isTermName } from '../help/glossary.ts';
import { useMetric, useMetrics, useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { setView } from '../state/view.ts';

const CategoryFilter = lazy(() => import('./CategoryFilter.tsx'));

const SWITCHES: [keyof Switches, string][] = [
  ['subtypes', 'Compare relation subtypes (nmod:poss is not nmod)'],
  ['ignorePunctuation', 'Leave out punctuation'],
  ['ignoreCase', 'Ignore the case of relations (ROOT is root)'],
  ['fiveBestEpochs', 'Average each trained run over its five best epochs'],
];

export function FilterBar(): ReactNode {
  const { live } = useStudy().outline.contents;
  const { filters, switches, average } = useScope();
  const [metric, metrics] = [useMetric(), useMetrics()];
  return (
    <section className="filter-bar" aria-label="Metric and filters">
      <Select
        label="Metric"
        term={isTermName(metric) ? metric : undefined}
        value={metric}
        options={plainOptions(metrics)}
        onChange={(metric) => setView({ metric })}
      />
      <Scoring />
      {live && (
        <Dropdown icon="filter" label="Filter">
          <CategoryFilter />
        </Dropdown>
      )}
      {average === 'micro' && <Chip text="pooled over treebanks" onRemove={() => setView({ average: 'macro' })} />}
      {SWITCHES.filter(([name]) => switches[name]).map(([name]) => (
        <Chip
          key={name}
          text={describeSwitches({ [name]: true }).join()}
          onRemove={() => setView({ switches: { ...switches, [name]: undefined } })}
        />
      ))}
      {filters.map((filter) => (
        <Chip
          key={JSON.stringify(filter)}
          text={describeFilter(filter)}
          onRemove={() => setView({ filters: filters.filter((other) => other !== filter) })}
        />
      ))}
      {live && filters.length === 0 && (
        <span className="muted wide-only">Click any point, bar or cell to see its sentences.</span>
      )}
      {filters.length > 1 && (
        <button type="button" className="link" onClick={() => setView({ filters: [] })}>
          Clear filters
        </button>
      )}
    </section>
  );
}

function Scoring(): ReactNode {
  const { live } = useStudy().outline.contents;
  const { switches, average } = useScope();
  return (
    <Dropdown icon="settings" label="Scoring">
      <Check checked={average === 'micro'} onChange={(on) => setView({ average: on ? 'micro' : 'macro' })}>
        Pool the words of all treebanks (micro average)
      </Check>
      {SWITCHES.map(([name, label]) => (
        <Check
          key={name}
          checked={switches[name] ?? false}
          disabled={!live}
          onChange={(on) => setView({ switches: { ...switches, [name]: on || undefined } })}
        >
          {label}
        </Check>
      ))}
      <p className="caption">
        {live
          ? 'With all of these off, the scores are the official scorer’s.'
          : 'A saved report keeps the switches that it was made with.'}
      </p>
    </Dropdown>
  );
}

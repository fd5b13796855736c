import type { ReactNode } from 'react';
import { type Dimension, dimensionTitle, LEXICON_DIMENSIONS } from '../../analysis/dimension-names.ts';
import type { Measure } from '../charts/plot.ts';
import { plainOptions, Segmented, Select } from '../controls/fields.tsx';
import { useBaseline, useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { useChoice } from '../state/view.ts';

// Each hook gives a choice that is kept in the address, and the control that changes it.

interface DimensionChoice {
  param: string;
  label: string;
  /** The first of these that is on offer is the default. */
  defaults: Dimension[];
  except?: Dimension;
}

export function useDimension({ param, label, defaults, except }: DimensionChoice): [Dimension, ReactNode] {
  const { dimensions } = useStudy().outline.contents;
  // Those that need a lexicon are always offered, so that their chart can say how to get one.
  const offered = [...new Set([...LEXICON_DIMENSIONS, ...dimensions, 'language' as const])].filter(
    (name) => name !== except,
  );
  const fallback = [...defaults, ...dimensions].find((name) => name !== except && dimensions.includes(name));
  const [dimension, choose] = useChoice(param, offered, fallback);
  const options = offered.map((value) => ({ value, label: dimensionTitle(value) }));
  return [dimension, <Select key={param} label={label} value={dimension} options={options} onChange={choose} />];
}

export const MAIN_DIMENSION: DimensionChoice = { param: 'by', label: 'By', defaults: ['deprel', 'upos'] };

/** One of the systems that are switched on; by default the first that is not the baseline. */
export function useSystem(except?: string): [string, ReactNode] {
  const baseline = useBaseline();
  const offered = useScope().systems.filter((system) => system !== except);
  const [system, choose] = useChoice(
    'system',
    offered,
    offered.find((system) => system !== baseline),
  );
  return [
    system,
    <Select key="system" label="System" value={system} options={plainOptions(offered)} onChange={choose} />,
  ];
}

const MEASURES: Record<Measure, string> = {
  value: 'Score',
  difference: 'Δ baseline',
  precision: 'Precision',
  f1: 'F1',
};

/** The score, its difference from the baseline, or one of `more`. The baseline is given only for a difference. */
export function useMeasure(more: Measure[] = []): [{ measure: Measure; baseline?: string }, ReactNode] {
  const baseline = useBaseline();
  const several = useScope().systems.length > 1;
  const offered: Measure[] = several ? ['value', 'difference', ...more] : ['value', ...more];
  const [measure, choose] = useChoice('as', offered);
  const options = offered.map((value) => ({ value, label: MEASURES[value] }));
  return [
    { measure, baseline: measure === 'difference' ? baseline : undefined },
    offered.length > 1 && <Segmented key="as" label="Show" value={measure} options={options} onChange={choose} />,
  ];
}

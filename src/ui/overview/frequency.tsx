import type { ReactNode } from 'react';
import { Segmented } from '../controls/fields.tsx';
import { useStudy } from '../state/study.ts';
import { useChoice } from '../state/view.ts';

const FREQUENCIES = [
  { value: 'frequency', label: 'Class' },
  { value: 'count', label: 'Count' },
] as const;

/** The paper's frequency class or the plain training count, and the control that chooses. */
export function useFrequency(): ['frequency' | 'count', ReactNode] {
  const { dimensions } = useStudy().outline.contents;
  const [frequency, choose] = useChoice('frequency', ['frequency', 'count'] as const);
  const control = <Segmented label="Frequency as" value={frequency} options={FREQUENCIES} onChange={choose} />;
  return [frequency, dimensions.includes('count') && control];
}

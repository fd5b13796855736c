import type { ReactNode } from 'react';
import { picksWords } from '../../analysis/comparison.ts';
import { BreakdownExhibit } from '../charts/BreakdownExhibit.tsx';
import { useMetric, useScope } from '../state/scope.ts';
import { MAIN_DIMENSION, useDimension, useMeasure } from './choices.tsx';

export function OneDimension(): ReactNode {
  const scope = useScope();
  const metric = useMetric();
  const [dimension, dimensionControl] = useDimension(MAIN_DIMENSION);
  // Only with all its words, and only by relation, can the system's side be counted.
  const twoSided = dimension === 'deprel' && metric === 'LAS' && !scope.filters.some(picksWords);
  const [{ measure, baseline }, measureControl] = useMeasure(twoSided ? ['precision', 'f1'] : []);
  return (
    <BreakdownExhibit
      query={{ ...scope, metric, dimension, baseline }}
      measure={measure}
      plotHeight={360}
      controls={[dimensionControl, measureControl]}
    />
  );
}

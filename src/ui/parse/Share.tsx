import './share.css';
import type { ReactNode } from 'react';
import { percent } from '../../analysis/trees/explain.ts';

/** A probability, as a bar and a number. */
export function Share({ value, isLow }: { value: number; isLow?: boolean }): ReactNode {
  return (
    <span className="share" data-low={isLow}>
      <span className="share-bar">
        <span style={{ width: `${100 * value}%` }} />
      </span>
      <span className="number">{percent(value)}</span>
    </span>
  );
}

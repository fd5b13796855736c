import { PREDICTORS } from '../../study/grid-tables.ts';
import type { Trial } from '../../study/lab-result.ts';
import { setView, useView } from '../state/view.ts';

/** Some of the grid's settings, written as the tree writes a node's rule: `BT 3–4, ST 1`. */
interface Selection {
  /** Empty if nothing is selected. */
  rule: string;
  has(trial: Trial): boolean;
  /** To choose what is selected already clears it. */
  toggle(rule: string): void;
}

/** A control stands for all the settings with its orders. */
export function ruleOf(trial: Trial): string {
  return PREDICTORS.filter(({ of }) => of(trial) > 0)
    .map(({ name, of }) => `${name} ${of(trial)}`)
    .join(', ');
}

/** It is kept in the address. */
export function useSelection(): Selection {
  const text = useView((state) => state.params.settings) ?? '';
  const ranges = [...text.matchAll(/([SB][ET]) ([1-4])(?:–([1-4]))?/g)];
  const rule = ranges.map(([range]) => range).join(', ');
  return {
    rule,
    has: (trial) =>
      ranges.every(([, name, least, most = least]) => {
        const order = PREDICTORS.find((predictor) => predictor.name === name)?.of(trial) ?? 0;
        return order >= Number(least) && order <= Number(most);
      }),
    toggle: (chosen) => setView({ params: { settings: chosen === rule || chosen === 'all' ? '' : chosen } }),
  };
}

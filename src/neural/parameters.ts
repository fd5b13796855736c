import type { Random } from '../base/random.ts';

/** The shape of one learned matrix, and how it starts. */
export interface ParameterSpec {
  name: string;
  /** A weight lives on the backend and is updated whole. A table stays outside it, and only its rows in use change. */
  kind: 'weight' | 'table';
  rows: number;
  columns: number;
  /** Values start uniform in ±`spread`, plus `offset(index)`. */
  spread: number;
  offset?: (index: number) => number;
}

/** A network's values by name, row by row: plain data, to be saved or posted. */
export type Parameters = Record<string, Float32Array>;

/** What Adam keeps for a parameter besides its value. */
export interface Moments {
  mean: Float32Array;
  variance: Float32Array;
}

/** The numbers for one Adam update (Kingma and Ba 2015, the last paragraph of section 2). */
export interface AdamStep {
  /** The learning rate, with both bias corrections folded in. */
  rate: number;
  beta1: number;
  beta2: number;
  epsilon: number;
  /** What the gradient is multiplied by: below 1 when it is clipped. */
  scale: number;
  /** What the value is multiplied by: below 1 with weight decay (Loshchilov and Hutter 2019). */
  kept: number;
}

export function initialParameters(specs: ParameterSpec[], random: Random): Parameters {
  const initial = ({ rows, columns, spread, offset }: ParameterSpec): Float32Array =>
    new Float32Array(rows * columns).map((_, index) => (2 * random.next() - 1) * spread + (offset?.(index) ?? 0));
  return Object.fromEntries(specs.map((spec) => [spec.name, initial(spec)]));
}

/** Glorot and Bengio 2010, equation 16. */
export function glorotSpread(inputs: number, outputs: number): number {
  return Math.sqrt(6 / (inputs + outputs));
}

import * as tf from '@tensorflow/tfjs-core';
import type { Matrix } from './ops.ts';
import type { AdamStep, Moments, ParameterSpec } from './parameters.ts';

/**
 * A matrix kept outside tfjs, as embeddings are: only the rows in use go in, and Adam changes only those, as DyNet's
 * does. Training changes the arrays in place.
 */
export class Table {
  readonly rows: number;
  readonly columns: number;
  /** The gradient of each row used since the last update. */
  readonly gradient = new Map<number, Float32Array>();

  constructor(
    spec: ParameterSpec,
    readonly value: Float32Array,
    readonly moments?: Moments,
  ) {
    this.rows = spec.rows;
    this.columns = spec.columns;
  }

  /** `[rowCount, columns]`: the given rows, then zeros. */
  lookUp(rows: Int32Array, rowCount = rows.length): Matrix {
    const { columns, value } = this;
    const values = new Float32Array(rowCount * columns);
    for (let at = 0; at < rows.length; at++) {
      values.set(value.subarray(rows[at] * columns, (rows[at] + 1) * columns), at * columns);
    }
    return tf.tensor2d(values, [rowCount, columns]);
  }

  /** Takes over `gradient`, in which the part for `rows[at]` starts at `at * stride + offset`. */
  addGradient(rows: Int32Array, gradient: Float32Array, stride = this.columns, offset = 0): void {
    for (let at = 0; at < rows.length; at++) {
      const part = gradient.subarray(at * stride + offset, at * stride + offset + this.columns);
      const sum = this.gradient.get(rows[at]);
      if (sum) for (let column = 0; column < sum.length; column++) sum[column] += part[column];
      else this.gradient.set(rows[at], part);
    }
  }

  /** The same arithmetic as `Weight.update`. */
  update({ rate, beta1, beta2, epsilon, scale, kept }: AdamStep): void {
    const { columns, value, moments } = this;
    if (!moments) return;
    const { mean, variance } = moments;
    for (const [row, gradient] of this.gradient) {
      for (let column = 0, at = row * columns; column < columns; column++, at++) {
        const clipped = gradient[column] * scale;
        mean[at] = mean[at] * beta1 + clipped;
        variance[at] = variance[at] * beta2 + clipped * clipped;
        value[at] = value[at] * kept - (rate * mean[at]) / (Math.sqrt(variance[at]) + epsilon);
      }
    }
    this.gradient.clear();
  }
}

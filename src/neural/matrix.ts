// Matrix operations, each by way of the tfjs kernel that is fast on wasm. There `gather`, `slice` and `split` are 30
// to 200 times slower than `gatherND`, and `tanh` is 15 times slower than `sigmoid`.
import * as tf from '@tensorflow/tfjs-core';
import { add, type Matrix, mul, sigmoid, square, sub } from './ops.ts';
import { unlessContextLost } from './webgl.ts';

/** A layer's result, and the function from the loss's gradient there to its gradient at the layer's input. */
export type Pass = [output: Matrix, backward: (gradient: Matrix) => Matrix];

/** Row numbers, in the shape that `gatherND` and `scatterND` take: `[rows, 1]`. */
export type RowIndex = tf.Tensor2D;

export function rowIndex(rows: Int32Array): RowIndex {
  return tf.tensor2d(rows, [rows.length, 1], 'int32');
}

/** `count` rows, `stride` apart, from row `first`. */
export function stridedIndex(first: number, stride: number, count: number): RowIndex {
  const rows = new Int32Array(count);
  for (let at = 0; at < count; at++) rows[at] = first + at * stride;
  return rowIndex(rows);
}

/** The gradient of `gatherRows`: each row is added to the row of a zero matrix that `index` names. */
export function scatterRows(matrix: Matrix, index: RowIndex, rowCount: number): Matrix {
  return tf.scatterND<tf.Rank.R2>(index, matrix, [rowCount, matrix.shape[1]]);
}

/** The numbers that the layers compute with. tfjs would upload a plain number anew for each op. */
export class Constants {
  readonly one = tf.scalar(1);
  readonly two = tf.scalar(2);
  readonly four = tf.scalar(4);

  /** tanh x, given σ(2x). */
  tanhFromSigmoid(sigmoid: Matrix): Matrix {
    return sub(mul(sigmoid, this.two), this.one);
  }

  tanh(matrix: Matrix): Matrix {
    return this.tanhFromSigmoid(sigmoid(add(matrix, matrix)));
  }

  /** The gradient before a tanh, from the gradient after it and its result. */
  tanhBackward(gradient: Matrix, tanh: Matrix): Matrix {
    return mul(gradient, sub(this.one, square(tanh)));
  }
}

export function read(matrix: tf.Tensor): Promise<Float32Array> {
  return unlessContextLost(matrix.data<'float32'>());
}

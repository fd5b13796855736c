import * as tf from '@tensorflow/tfjs-core';
import { type Pass, read } from './matrix.ts';
import { add, type Matrix, matMul } from './ops.ts';
import type { AdamStep, Moments, ParameterSpec } from './parameters.ts';

const [SOURCE, TARGET] = [new Uint8Array(1024), new Uint8Array(1024)];

/**
 * With `--experimental-wasm-revectorize`, V8 leaves the upper halves of the AVX registers in use, and its square root,
 * an SSE instruction, is then 60 times slower. The C library's copy clears them.
 */
function clearWideRegisters(): void {
  TARGET.set(SOURCE);
}

/**
 * A matrix `[outputs, inputs]` on the backend. Every product is a plain `matMul` with an explicit transpose, since
 * wasm is 15 times slower with a transpose flag; the transpose is made once per update.
 */
export class Weight {
  value: Matrix;
  /** Set by a backward pass, and valid until the end of its batch. */
  gradient: Matrix | undefined;
  private transposed: Matrix | undefined;
  /** Adam's moments, each divided by its 1 − β, which saves two products. */
  private moments: [mean: Matrix, variance: Matrix] | undefined;

  constructor({ rows, columns }: ParameterSpec, value: Float32Array, moments?: Moments) {
    const upload = (values: Float32Array): Matrix => tf.keep(tf.tensor2d(values, [rows, columns]));
    this.value = upload(value);
    this.moments = moments && [upload(moments.mean), upload(moments.variance)];
  }

  /** `[rows, inputs]` to `[rows, outputs]`. */
  apply(input: Matrix): Matrix {
    this.transposed ??= tf.keep(tf.transpose(this.value));
    return matMul(input, this.transposed);
  }

  inputGradient(outputGradient: Matrix): Matrix {
    return matMul(outputGradient, this.value);
  }

  /** `outputGradient` is transposed: `[outputs, rows]`. */
  setGradient(outputGradient: Matrix, input: Matrix): void {
    this.gradient = matMul(outputGradient, input);
  }

  update({ rate, beta1, beta2, epsilon, scale, kept }: AdamStep): void {
    const { value, gradient, moments } = this;
    if (!gradient || !moments) return;
    const [newValue, mean, variance] = tf.tidy(() => {
      const clipped = scale === 1 ? gradient : tf.mul(gradient, scale);
      const mean = tf.add<Matrix>(tf.mul(moments[0], beta1), clipped);
      const variance = tf.add<Matrix>(tf.mul(moments[1], beta2), tf.square(clipped));
      clearWideRegisters();
      const direction = tf.div(mean, tf.add(tf.sqrt(variance), epsilon));
      return [tf.sub<Matrix>(tf.mul(value, kept), tf.mul(direction, rate)), mean, variance].map(tf.keep);
    });
    this.dispose();
    this.value = newValue;
    this.moments = [mean, variance];
  }

  async readMoments(): Promise<Moments | undefined> {
    return this.moments && { mean: await read(this.moments[0]), variance: await read(this.moments[1]) };
  }

  dispose(): void {
    for (const matrix of [this.value, this.transposed, ...(this.moments ?? [])]) matrix?.dispose();
    this.transposed = undefined;
    this.gradient = undefined;
  }
}

/** An affine layer. `bias` is `[1, outputs]`. */
export function dense(input: Matrix, weight: Weight, bias: Weight): Pass {
  const product = weight.apply(input);
  const output = add(product, bias.value);
  product.dispose();
  const backward = (gradient: Matrix): Matrix => {
    const transposed = tf.transpose(gradient);
    weight.setGradient(transposed, input);
    bias.gradient = tf.reshape<tf.Rank.R2>(tf.sum(transposed, 1), bias.value.shape);
    transposed.dispose();
    return weight.inputGradient(gradient);
  };
  return [output, backward];
}

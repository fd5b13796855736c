import * as tf from '@tensorflow/tfjs-core';
import { Random } from '../base/random.ts';
import type { Pass } from './matrix.ts';
import { type Matrix, mul } from './ops.ts';

/** An inverted dropout mask. It comes from our own generator, so that every backend draws the same one. */
export function dropoutMask(rows: number, columns: number, rate: number, random: Random): Matrix {
  // One draw gives four values, a byte each, so the rate is rounded to 1/256.
  const threshold = Math.round(rate * 256);
  const byByte = new Float32Array(256).fill(256 / (256 - threshold), threshold);
  const mask = new Float32Array(rows * columns);
  // A generator of its own, so that the spare rows on WebGL do not shift what is drawn next.
  const own = new Random(random.bits());
  let bits = 0;
  for (let at = 0; at < mask.length; at++) {
    bits = at % 4 === 0 ? own.bits() | 0 : bits >> 8;
    mask[at] = byByte[bits & 255];
  }
  return tf.tensor2d(mask, [rows, columns]);
}

export function masked(input: Matrix, mask?: Matrix): Pass {
  return mask ? [mul(input, mask), (gradient) => mul(gradient, mask)] : [input, (gradient) => gradient];
}

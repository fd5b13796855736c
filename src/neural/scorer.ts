// The MLP over a configuration. Its first layer is linear in the four BiLSTM vectors, so the encoder applies it once
// per token and slot; a configuration is then four row look-ups and a sum.
import * as tf from '@tensorflow/tfjs-core';
import { Constants, rowIndex, scatterRows } from './matrix.ts';
import type { Network } from './network.ts';
import { add, gatherRows, type Matrix, matMul, withColumns } from './ops.ts';
import { glorotSpread, type ParameterSpec } from './parameters.ts';
import type { Table } from './table.ts';

/** s0, s1, s2 and b0. */
export const SLOTS = 4;
/** In place of a token, for a slot that is empty. */
export const NO_TOKEN = -1;

export function scorerSpecs(mlpSize: number, outputs: number): ParameterSpec[] {
  return [
    { name: 'padding', kind: 'table', rows: SLOTS, columns: mlpSize, spread: 0.1 },
    { name: 'actions.weight', kind: 'table', rows: mlpSize, columns: outputs, spread: glorotSpread(mlpSize, outputs) },
    { name: 'actions.bias', kind: 'table', rows: 1, columns: outputs, spread: 0 },
  ];
}

function allRows(table: Table): Int32Array {
  return new Int32Array(table.rows).map((_, row) => row);
}

function readNow(matrix: Matrix): Float32Array {
  return matrix.dataSync<'float32'>();
}

/**
 * Scores the configurations of one batch. Each step waits for the last one's result, which a GPU does badly, so
 * use it inside `onWasm`.
 */
export class Scorer {
  private readonly constants = new Constants();
  /** Row `SLOTS * (token + 1) + slot`, so the padding comes first. */
  private readonly slotVectors: Matrix;
  private readonly weight: Matrix;
  private readonly bias: Matrix;
  private readonly tables: Table[];
  private readonly hiddens: Matrix[] = [];
  private readonly slotRows: Matrix[][] = [];

  constructor(
    network: Network,
    encoded: Float32Array,
    private readonly training: boolean,
  ) {
    this.tables = ['padding', 'actions.weight', 'actions.bias'].map((name) => network.table(name));
    const [padding, weight, bias] = this.tables.map((table) => table.lookUp(allRows(table)));
    const size = padding.shape[1];
    this.slotVectors = tf.concat([padding, tf.tensor2d(encoded, [encoded.length / size, size])]);
    this.weight = weight;
    this.bias = bias;
  }

  /** From the tokens in each configuration's slots, `[configurations, SLOTS]`, to `[configurations, outputs]`. */
  score(tokens: Int32Array): Float32Array {
    let scores: Float32Array = new Float32Array();
    const kept = tf.tidy(() => {
      const indices: Matrix[] = [];
      for (let slot = 0; slot < SLOTS; slot++) {
        const rows = new Int32Array(tokens.length / SLOTS);
        for (let at = 0; at < rows.length; at++) rows[at] = SLOTS * (tokens[at * SLOTS + slot] + 1) + slot;
        indices.push(rowIndex(rows));
      }
      const hidden = this.constants.tanh(tf.addN(indices.map((index) => gatherRows(this.slotVectors, index))));
      scores = readNow(add(matMul(hidden, this.weight), this.bias));
      return this.training ? [hidden, ...indices] : [];
    });
    if (this.training) {
      this.hiddens.push(kept[0]);
      this.slotRows.push(kept.slice(1));
    }
    return scores;
  }

  /** From the loss's gradient at every score given so far, in order, to its gradient at the encoder's values. */
  backward(gradients: Float32Array[]): Float32Array {
    const [padding, weight, bias] = this.tables;
    const atScores = withColumns(
      tf.concat(gradients.map((values) => tf.tensor2d(values, [values.length, 1]))),
      bias.columns,
    );
    const hidden = tf.concat(this.hiddens);
    weight.addGradient(allRows(weight), readNow(matMul(tf.transpose(hidden), atScores)));
    bias.addGradient(allRows(bias), readNow(tf.sum(atScores, 0)));
    const atSums = this.constants.tanhBackward(matMul(atScores, tf.transpose(this.weight)), hidden);
    const slots = Array.from({ length: SLOTS }, (_, slot) => slot);
    const index = tf.concat(slots.flatMap((slot) => this.slotRows.map((indices) => indices[slot])));
    const atSlots = readNow(scatterRows(tf.concat(slots.map(() => atSums)), index, this.slotVectors.shape[0]));
    padding.addGradient(allRows(padding), atSlots);
    return atSlots.subarray(padding.value.length);
  }
}

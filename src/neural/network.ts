import * as tf from '@tensorflow/tfjs-core';
import type { TrainingSettings } from '../study/training-settings.ts';
import { read } from './matrix.ts';
import type { Moments, ParameterSpec, Parameters } from './parameters.ts';
import { Table } from './table.ts';
import { Weight } from './weight.ts';

const BETA1 = 0.9;
const EPSILON = 1e-8;

/** Parameters made ready to compute with, on the current backend. Dispose of it after use. */
export class Network {
  readonly weights = new Map<string, Weight>();
  readonly tables = new Map<string, Table>();

  /** With `moments` it can be trained, and works on copies of what it is given. */
  constructor(
    readonly settings: TrainingSettings,
    specs: ParameterSpec[],
    parameters: Parameters,
    moments?: Record<string, Moments>,
  ) {
    for (const spec of specs) {
      const value = parameters[spec.name];
      const own = moments?.[spec.name];
      if (spec.kind === 'weight') this.weights.set(spec.name, new Weight(spec, value, own));
      else this.tables.set(spec.name, new Table(spec, own ? value.slice() : value, structuredClone(own)));
    }
  }

  weight(name: string): Weight {
    const weight = this.weights.get(name);
    if (!weight) throw new Error(`The network has no weight ${name}.`);
    return weight;
  }

  table(name: string): Table {
    const table = this.tables.get(name);
    if (!table) throw new Error(`The network has no table ${name}.`);
    return table;
  }

  private async gradientNorm(): Promise<number> {
    const squares = [...this.weights.values()].flatMap(({ gradient }) => (gradient ? tf.sum(tf.square(gradient)) : []));
    let [sum] = await read(tf.addN(squares));
    for (const table of this.tables.values()) {
      for (const row of table.gradient.values()) for (let at = 0; at < row.length; at++) sum += row[at] * row[at];
    }
    return Math.sqrt(sum);
  }

  /** Adam's update number `count`, from 1, with the gradients of the last backward pass. */
  async update(rate: number, count: number): Promise<void> {
    const { beta2, clipping, weightDecay } = this.settings;
    // The moments are plain decaying sums; these turn them into means.
    const meanScale = (1 - BETA1) / (1 - BETA1 ** count);
    const deviationScale = Math.sqrt((1 - beta2) / (1 - beta2 ** count));
    const step = {
      rate: (rate * meanScale) / deviationScale,
      kept: 1 - rate * weightDecay,
      beta1: BETA1,
      beta2,
      epsilon: EPSILON / deviationScale,
      scale: clipping > 0 ? Math.min(1, clipping / (await this.gradientNorm())) : 1,
    };
    for (const parameter of [...this.weights.values(), ...this.tables.values()]) parameter.update(step);
  }

  async readParameters(): Promise<Parameters> {
    const parameters: Parameters = {};
    for (const [name, { value }] of this.tables) parameters[name] = value;
    for (const [name, { value }] of this.weights) parameters[name] = await read(value);
    return parameters;
  }

  async readMoments(): Promise<Record<string, Moments>> {
    const all: Record<string, Moments> = {};
    for (const [name, { moments }] of this.tables) if (moments) all[name] = moments;
    for (const [name, weight] of this.weights) {
      const moments = await weight.readMoments();
      if (moments) all[name] = moments;
    }
    return all;
  }

  dispose(): void {
    for (const weight of this.weights.values()) weight.dispose();
  }
}

import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { scoped, startWasm } from '../../src/neural/backend.ts';
import { makeBatch } from '../../src/neural/batch.ts';
import { encode } from '../../src/neural/encoder.ts';
import { Network } from '../../src/neural/network.ts';
import { initialState } from '../../src/neural/training.ts';
import { ParsingTask } from '../../src/parser/parsing-task.ts';
import { TaggingTask } from '../../src/pipeline/neural-tagger.ts';
import { conllu } from '../data.ts';
import { toySettings, toyText } from '../toy.ts';
import { trainingStep } from './step.ts';

beforeAll(() => startWasm());

const SENTENCES = [0, 1, 2, 3, 4];
const treebank = await conllu(toyText(5));

describe('gradients agree with finite differences', () => {
  const dropout = { dropout: 0.2, recurrentDropout: 0.2, outputDropout: 0.2, exploreAfter: 1 };
  it.each([
    ['the parser with the softmax loss', () => new ParsingTask(toySettings(dropout), treebank)],
    ['the parser with the hinge loss', () => new ParsingTask(toySettings({ ...dropout, loss: 'hinge' }), treebank)],
    ['the tagger', () => new TaggingTask(toySettings({ ...dropout, features: ['char'] }), treebank)],
  ])('for every parameter of %s', async (_, makeTask) => {
    const task = makeTask();
    const { parameters } = initialState(task);
    const { gradients } = await trainingStep(task, parameters, SENTENCES);
    const random = new Random(2);
    for (const { name } of task.specs) {
      // A random direction that follows the gradient's signs, so that the slope stands well above rounding error.
      const direction = gradients[name].map((gradient) => (gradient < 0 ? -1 : 1) * random.next());
      const step = 0.003 / Math.hypot(...direction);
      const lossAt = async (shift) => {
        const moved = parameters[name].map((value, at) => value + shift * direction[at]);
        return (await trainingStep(task, { ...parameters, [name]: moved }, SENTENCES)).loss;
      };
      const measured = ((await lossAt(step)) - (await lossAt(-step))) / (2 * step);
      const predicted = gradients[name].reduce((sum, gradient, at) => sum + gradient * direction[at], 0);
      expect(Math.abs(measured / predicted - 1), name).toBeLessThan(0.02);
    }
  });
});

it('encodes as a textbook BiLSTM does, word by word', async () => {
  const task = new ParsingTask(toySettings({ initialisation: 'dynet' }), treebank);
  const { parameters } = initialState(task);
  const rowsOf = (name) => {
    const { rows, columns } = task.specs.find((spec) => spec.name === name);
    return Array.from({ length: rows }, (_, row) => [...parameters[name].subarray(row * columns, (row + 1) * columns)]);
  };
  const times = (rows, vector) => rows.map((row) => row.reduce((sum, value, at) => sum + value * vector[at], 0));
  const affine = (name, x) => times(rowsOf(`${name}.weight`), x).map((sum, at) => sum + parameters[`${name}.bias`][at]);
  const sigmoid = (x) => 1 / (1 + Math.exp(-x));
  const lstm = (name, direction, inputs) => {
    const recurrent = rowsOf(`${name}.${['forward', 'backward'][direction]}`);
    const size = recurrent[0].length;
    let h = new Array(size).fill(0);
    let c = h;
    return inputs.map((x) => {
      const projected = affine(name, x);
      const z = times(recurrent, h).map((sum, at) => sum + projected[4 * size * direction + at]);
      c = c.map((old, at) => sigmoid(z[size + at]) * old + sigmoid(z[at]) * Math.tanh(z[3 * size + at]));
      h = c.map((cell, at) => sigmoid(z[2 * size + at]) * Math.tanh(cell));
      return h;
    });
  };
  const batch = makeBatch(task.text, SENTENCES);
  const wordVector = (token) => {
    const spelled = batch.spellings[batch.spellingIds[token]].map(
      (at) => rowsOf('characters')[batch.characterRows[at]],
    );
    return [
      ...rowsOf('words')[batch.wordRows[token]],
      ...rowsOf('tags')[batch.tagRows[token]],
      ...lstm('spelling', 0, spelled).at(-1),
      ...lstm('spelling', 1, spelled.toReversed()).at(-1),
    ];
  };
  const expected = SENTENCES.flatMap((at) => {
    const start = batch.tokenStart[at];
    let vectors = Array.from({ length: batch.tokenStart[at + 1] - start }, (_, word) => wordVector(start + word));
    for (const name of ['sentence0', 'sentence1']) {
      const backward = lstm(name, 1, vectors.toReversed()).reverse();
      vectors = lstm(name, 0, vectors).map((forward, word) => [...forward, ...backward[word]]);
    }
    return vectors.flatMap((vector) => affine('top', vector));
  });

  const network = new Network(task.settings, task.specs, parameters);
  const { values } = await scoped(() => encode(network, batch));
  network.dispose();
  expect(values.length).toBe(expected.length);
  expect(Math.max(...expected.map((value, at) => Math.abs(value - values[at])))).toBeLessThan(1e-5);
});

it('updates weights and tables by Adam with a clipped gradient, as Kingma and Ba give it', async () => {
  const settings = toySettings({ clipping: 2, beta2: 0.95, weightDecay: 0.5 });
  const specs = [
    { name: 'w', kind: 'weight', rows: 1, columns: 1 },
    { name: 't', kind: 'table', rows: 1, columns: 1 },
  ];
  const zeros = () => ({ mean: new Float32Array(1), variance: new Float32Array(1) });
  const start = { w: Float32Array.of(1), t: Float32Array.of(1) };
  const network = new Network(settings, specs, start, { w: zeros(), t: zeros() });
  let [value, m, v] = [1, 0, 0];
  for (const [at, gradient] of [0.5, -3, 0.25, 1].entries()) {
    await scoped(async () => {
      network.weight('w').gradient = tf.fill([1, 1], gradient);
      network.table('t').addGradient(Int32Array.of(0), Float32Array.of(gradient));
      await network.update(0.1, at + 1);
    });
    const clipped = gradient * Math.min(1, 2 / Math.hypot(gradient, gradient));
    m = 0.9 * m + 0.1 * clipped;
    v = 0.95 * v + 0.05 * clipped ** 2;
    value -= 0.1 * 0.5 * value;
    value -= (0.1 * (m / (1 - 0.9 ** (at + 1)))) / (Math.sqrt(v / (1 - 0.95 ** (at + 1))) + 1e-8);
  }
  const { w, t } = await network.readParameters();
  network.dispose();
  expect(w[0]).toBeCloseTo(value, 5);
  expect(t[0]).toBeCloseTo(value, 5);
});

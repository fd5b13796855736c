import '@tensorflow/tfjs-backend-webgl';
import { beforeAll, expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { currentBackend, startWasm, tensorCount } from '../../src/neural/backend.ts';
import { groupSentences, hideRareItems, makeBatch } from '../../src/neural/batch.ts';
import { chooseBackend } from '../../src/neural/choose-backend.ts';
import { initialState, trainEpoch } from '../../src/neural/training.ts';
import { UNKNOWN_ROW } from '../../src/neural/vocabulary.ts';
import { ParsingTask } from '../../src/parser/parsing-task.ts';
import { conllu, conlluText } from '../data.ts';
import { toySettings, toyText } from '../toy.ts';

beforeAll(() => startWasm());

const treebank = await conllu(toyText(40));

it('leaves a state as it was, so that training resumes from a saved copy to the same result', async () => {
  const task = new ParsingTask(toySettings(), treebank);
  const first = await trainEpoch(task, initialState(task));
  const saved = structuredClone(first);
  const second = await trainEpoch(task, first);
  expect(first).toEqual(saved);
  expect(await trainEpoch(new ParsingTask(task.settings, treebank), saved)).toEqual(second);
  expect(second.parameters).not.toEqual(first.parameters);
});

it.each(['fast', 'paper'])(
  'holds no more tensors from batch to batch or epoch to epoch (%s recipe)',
  async (recipe) => {
    const task = new ParsingTask(toySettings({ recipe, epochs: 3 }), treebank);
    const before = tensorCount();
    const during = new Set();
    let state = initialState(task);
    while (state.epoch < 3) state = await trainEpoch(task, state, () => during.add(tensorCount()));
    expect(during.size).toBe(1);
    expect(tensorCount()).toBe(before);
  },
);

it('stops when the loss is not finite', async () => {
  const task = new ParsingTask(toySettings(), treebank);
  const state = initialState(task);
  state.parameters['actions.bias'].fill(Number.NaN);
  await expect(trainEpoch(task, state)).rejects.toThrow('no longer a finite number');
});

it('puts every sentence in one batch of each epoch', () => {
  const { text } = new ParsingTask(toySettings(), treebank);
  const groups = groupSentences(text, 30, new Random(1));
  expect(groups.flat().sort((a, b) => a - b)).toEqual([...Array(40).keys()]);
  expect(groups.length).toBeGreaterThan(5);
});

it('drops a word seen c times with probability α / (α + c), and never ROOT', async () => {
  const task = new ParsingTask(toySettings(), await conllu(conlluText('once/X/0/root x/X/1/dep x/X/1/dep x/X/1/dep')));
  const random = new Random(1);
  const draws = Array.from({ length: 5000 }, () =>
    hideRareItems(makeBatch(task.text, [0]), task.vocabulary, toySettings({ wordDropout: 0.25 }), random),
  );
  const share = (token) => draws.filter(({ wordRows }) => wordRows[token] === UNKNOWN_ROW).length / draws.length;
  expect(Math.abs(share(0) - 0.25 / 1.25)).toBeLessThan(0.02);
  expect(Math.abs(share(1) - 0.25 / 3.25)).toBeLessThan(0.02);
  expect(share(4)).toBe(0);
});

it('chooses wasm where there is no WebGL, and refuses to force it', async () => {
  const task = new ParsingTask(toySettings(), treebank);
  expect(await chooseBackend('auto', task, initialState(task))).toMatchObject({ backend: 'wasm' });
  await expect(chooseBackend('webgl', task, initialState(task))).rejects.toThrow('WebGL could not be started');
  expect(currentBackend()).toBe('wasm');
});

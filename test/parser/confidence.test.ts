import { expect, it } from 'vitest';
import { beliefsOf } from '../../src/parser/confidence.ts';
import { actions, pathUnder } from './scripted.ts';

const OUTPUT = { SHIFT: 4, 'LEFT root': 6, 'LEFT a': 7, 'LEFT b': 8, 'RIGHT a': 10, 'RIGHT b': 11 };

/** `script` gives the probabilities of the actions by `s0 s1 b0`. Where it is silent, SHIFT or the root is certain. */
function beliefsUnder(length, script) {
  const outputsFor = ([s0, s1, , b0]) => {
    const outputs = new Float32Array(actions.outputCount).fill(-60, 4);
    for (const [action, chance] of Object.entries(script[`${s0} ${s1} ${b0}`] ?? { SHIFT: 1, 'LEFT root': 1 })) {
      outputs[OUTPUT[action]] = Math.log(chance);
    }
    return outputs;
  };
  const score = (tokens) =>
    Float32Array.from(
      Array.from({ length: tokens.length / 4 }, (_, row) => [...outputsFor(tokens.slice(4 * row))]).flat(),
    );
  return beliefsOf([pathUnder(length, outputsFor)], { score }, actions)[0];
}

const near = (value) => expect.closeTo(value, 5);

it('doubts a word’s label, and no other word', () => {
  const [first, second] = beliefsUnder(2, { '0 -1 1': { 'LEFT a': 0.7, 'LEFT b': 0.3 } });
  expect(first).toEqual({ confidence: near(0.7), second: { head: 1, label: 2, probability: near(0.3) } });
  expect(second.confidence).toEqual(near(1));
});

it('charges a doubtful SHIFT to the word that it attaches elsewhere, though every arc is then made with certainty', () => {
  // "saw man telescope": reducing "man" now leaves "telescope" to "saw"; shifting gives it to "man".
  const [saw, man, telescope] = beliefsUnder(3, {
    '1 0 2': { SHIFT: 0.6, 'RIGHT a': 0.4 },
    '2 1 3': { 'RIGHT a': 1 },
    '1 0 3': { 'RIGHT a': 1 },
    '2 0 3': { 'RIGHT b': 1 },
  });
  expect([saw.confidence, man.confidence]).toEqual([near(1), near(1)]);
  expect(telescope).toEqual({ confidence: near(0.6), second: { head: 0, label: 2, probability: near(0.4) } });
});

it('multiplies doubts that follow each other', () => {
  const [first] = beliefsUnder(2, {
    '0 -1 1': { SHIFT: 0.8, 'LEFT a': 0.2 },
    '1 0 2': { 'RIGHT a': 0.75, 'RIGHT b': 0.25 },
  }).slice(1);
  expect(first.confidence).toEqual(near(0.8 * 0.75));
});

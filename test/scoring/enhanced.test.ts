import { expect, test } from 'vitest';
import { scoreRun } from '../../src/scoring/score.ts';
import { conllu } from '../data.ts';

/** Sentences written as `form/DEPS form/DEPS …`. The word `.` is punctuation. */
const graphs = (...sentences) => {
  const line = (word, at) => {
    const [form, deps] = word.split('/');
    return `${at + 1}\t${form}\t_\t${form === '.' ? 'PUNCT' : 'X'}\t_\t_\t${at}\tdep\t${deps}\t_\n`;
  };
  return conllu(sentences.map((sentence) => `${sentence.split(' ').map(line).join('')}\n`).join(''));
};

async function enhanced(gold, system, options) {
  const { ELAS, EULAS } = scoreRun(await graphs(...gold), await graphs(...system), options).counts;
  return { ELAS: ELAS.correct, EULAS: EULAS.correct, gold: ELAS.gold, system: ELAS.system };
}

test.each([
  ['a word with two heads', ['a/0:root b/1:obj|3:obj c/1:conj'], ['a/0:root b/1:obj c/2:conj'], [2, 2, 4, 3]],
  ['subtypes', ['a/0:root b/1:obl:in'], ['a/0:root b/1:obl:on'], [1, 2, 2, 2]],
  ['collapsed paths', ['a/0:root b/1:conj:and>obl:for'], ['a/_ b/1:conj>obl|1:conj'], [0, 1, 2, 2]],
  ['edges from empty nodes', ['a/0:root b/1.1:obj'], ['a/0:root b/1.1:obj|1:obj'], [1, 1, 1, 2]],
  ['heads after a split word', ['ab/3:x c/1:x d/2:x'], ['a/4:x b/4:x c/1:x d/3:x'], [1, 1, 3, 4]],
  ['joined sentences', ['a/0:root b/1:x', 'c/0:root d/1:x'], ['a/0:root b/1:x c/2:root d/1:x|3:x'], [3, 3, 4, 5]],
  ['heads outside the sentence', ['a/2:x b/0:root'], ['a/2:x', 'b/0:root|nonsense'], [1, 1, 2, 2]],
])('ELAS and EULAS count %s', async (_, gold, system, [ELAS, EULAS, ...totals]) => {
  expect(await enhanced(gold, system)).toEqual({ ELAS, EULAS, gold: totals[0], system: totals[1] });
});

test('ELAS follows the switches, and keeps to the matching sentences', async () => {
  const options = { ignorePunctuation: true, ignoreCase: true, matchingOnly: true };
  const counts = await enhanced(['a/0:root ./1:punct', 'b/0:root'], ['a/0:ROOT ./1:punct', 'c/0:root'], options);
  expect(counts).toEqual({ ELAS: 1, EULAS: 1, gold: 1, system: 1 });
});

test('ELAS is absent where gold has no graphs, and not given where the system has none', async () => {
  const [withGraph, without] = [await graphs('a/0:root'), await graphs('a/_')];
  expect(scoreRun(without, withGraph).counts.ELAS).toBeUndefined();
  expect(scoreRun(withGraph, without).notGiven).toEqual(expect.arrayContaining(['ELAS', 'EULAS']));
});

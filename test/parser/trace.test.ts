import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { traceOf } from '../../src/parser/trace.ts';
import { randomTree } from './random-tree.ts';
import { actions, pathUnder, RELATIONS } from './scripted.ts';

function randomPath(length, random) {
  return pathUnder(length, () => Float32Array.from({ length: actions.outputCount }, () => random.next()));
}

const holds = (check) =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.integer(), (length, seed) => check(length, new Random(seed))),
    { seed: 1, numRuns: 300 },
  );

it('tells steps that, replayed by the paper’s rules, give its stacks, its buffers and the parse', () => {
  let swaps = 0;
  holds((length, random) => {
    const path = randomPath(length, random);
    const [stack, buffer, heads] = [[], [...Array(length + 1).keys()], []];
    for (const step of traceOf(path, RELATIONS.names).steps) {
      expect([step.stack, step.buffer]).toEqual([stack, buffer]);
      const [{ transition, arc }] = step.candidates;
      if (transition === 'SHIFT') stack.push(buffer.shift());
      else if (transition === 'SWAP') buffer.splice(1, 0, stack.pop());
      else {
        const dependent = stack.pop();
        heads[dependent] = transition === 'LEFT-ARC' ? buffer[0] : stack.at(-1);
        expect(arc).toMatchObject({ dependent, head: heads[dependent] });
      }
      swaps += Number(transition === 'SWAP');
    }
    expect(heads).toEqual([...path.end.heads]);
  });
  expect(swaps).toBeGreaterThan(50);
});

it('blames each wrong head on one step, and the first such step is the first that has a cost', () => {
  holds((length, random) => {
    const [path, heads] = [randomPath(length, random), randomTree(length, random)];
    const { steps, firstWrong } = traceOf(path, RELATIONS.names, { heads, accepts: () => true });
    const wrong = [...heads.keys()].filter((word) => heads[word] !== path.end.heads[word]);
    expect(steps.flatMap(({ lost }) => lost).sort()).toEqual(wrong);
    expect(firstWrong === undefined).toBe(wrong.length === 0);
    if (firstWrong === undefined) return;
    expect(steps[firstWrong].candidates[0].cost).toBeGreaterThan(0);
    // A later SWAP can win back an arc that the oracle had given up, and then the step is not blamed.
    if (steps.some(({ candidates }) => candidates[0].transition === 'SWAP')) return;
    expect(steps.findIndex(({ candidates }) => candidates[0].cost > 0)).toBe(firstWrong);
    expect(steps[firstWrong].candidates.some(({ cost }) => cost === 0)).toBe(true);
  });
});

it('finds the step that gives a right head a wrong relation', () => {
  const path = randomPath(5, new Random(3));
  const { steps, firstWrong } = traceOf(path, RELATIONS.names, {
    heads: path.end.heads,
    accepts: (word) => word !== 2,
  });
  expect(steps[firstWrong]).toMatchObject({ mislabelled: 2, lost: [] });
  expect(steps[firstWrong].candidates[0].arc.dependent).toBe(2);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { findTreeFault, headsOf } from '../../src/corpus/tree.ts';
import { Configuration, SWAP, TRANSITIONS } from '../../src/parser/configuration.ts';
import { Oracle, projectiveOrder } from '../../src/parser/oracle.ts';
import { hasShared, sharedTreebank } from '../data.ts';
import { randomTree } from './random-tree.ts';

function follow(heads, choose) {
  const configuration = new Configuration(heads.length);
  const oracle = new Oracle(configuration, heads);
  const taken = [];
  while (!configuration.isFinal) {
    taken.push(choose(oracle.costs(), configuration));
    oracle.apply(taken.at(-1));
  }
  return { heads: configuration.heads, taken };
}

const pick = (items, random) => items[random.below(items.length)];
const anyFree = (random) => (costs) =>
  pick(
    TRANSITIONS.filter((transition) => costs[transition] === 0),
    random,
  );
const crosses = (heads) =>
  heads.some((head, word) =>
    heads.some((other, at) => {
      const [from, to] = [Math.min(word, head), Math.max(word, head)];
      const [left, right] = [Math.min(at, other), Math.max(at, other)];
      return from < left && left < to && to < right;
    }),
  );
const trees = (maxLength) => [fc.integer({ min: 1, max: maxLength }), fc.integer()];

describe('the oracle', () => {
  it('rebuilds random trees whichever free transition is taken, and swaps only where arcs cross', () => {
    let crossing = 0;
    fc.assert(
      fc.property(...trees(25), (length, seed) => {
        const random = new Random(seed);
        const gold = randomTree(length, random);
        const { heads, taken } = follow(gold, anyFree(random));
        expect(heads).toEqual(gold);
        expect(taken.includes(SWAP)).toBe(crosses(gold));
        crossing += Number(crosses(gold));
      }),
      { seed: 1, numRuns: 2000 },
    );
    expect(crossing).toBeGreaterThan(1000);
  });

  it.skipIf(!hasShared).each(['ar', 'en', 'fi', 'grc', 'he', 'ko', 'ru', 'sv', 'zh'])(
    'rebuilds every tree of the %s training set',
    async (code) => {
      const train = await sharedTreebank('data/treebanks', code, 'train.conllu');
      const choose = anyFree(new Random(1));
      let rebuilt = 0;
      for (let sentence = 0; sentence < train.sentenceCount; sentence++) {
        const gold = headsOf(train, sentence).map((id, _, all) => (id === 0 ? all.length : id - 1));
        rebuilt += Number(follow(gold, choose).heads.join() === gold.join());
      }
      expect(rebuilt).toBe(train.sentenceCount);
    },
  );

  it('prices a transition in a projective tree at the gold arcs that it puts out of reach', () => {
    // Exhaustive search in plain arc-hybrid, which has no rule of one root.
    const most = (stack, next, gold) => {
      if (stack.length === 0 && next === gold.length) return 0;
      return Math.max(...[0, 2, 3].map((transition) => after(transition, stack, next, gold)));
    };
    const after = (transition, stack, next, gold) => {
      if (transition === 0) return next < gold.length ? most([...stack, next], next + 1, gold) : -Infinity;
      if (stack.length < transition - 1) return -Infinity;
      const head = transition === 2 ? next : stack.at(-2);
      return Number(gold[stack.at(-1)] === head) + most(stack.slice(0, -1), next, gold);
    };
    fc.assert(
      fc.property(...trees(6), (length, seed) => {
        const random = new Random(seed);
        const gold = randomTree(length, random);
        fc.pre(!crosses(gold));
        follow(gold, (costs, { stack, front }) => {
          const possible = TRANSITIONS.filter((transition) => Number.isFinite(costs[transition]));
          for (const transition of possible) {
            expect(costs[transition]).toBe(most(stack, front, gold) - after(transition, stack, front, gold));
          }
          return pick(possible, random);
        });
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('always has a way on after mistakes in a non-projective tree', () => {
    fc.assert(
      fc.property(...trees(20), (length, seed) => {
        const random = new Random(seed);
        follow(randomTree(length, random), (costs) => {
          const possible = TRANSITIONS.filter((transition) => Number.isFinite(costs[transition]));
          expect(possible).not.toEqual([]);
          return pick(possible, random);
        });
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('orders the example of Nivre 2009 as that paper does', () => {
    // A hearing is scheduled on the issue today .
    const order = projectiveOrder(Int32Array.of(1, 2, 9, 2, 1, 6, 4, 3, 2));
    expect([...order]).toEqual([0, 1, 5, 6, 2, 3, 4, 7, 8, 9]);
  });
});

it('any allowed transitions end in one tree with one root', () => {
  fc.assert(
    fc.property(...trees(20), (length, seed) => {
      const random = new Random(seed);
      const configuration = new Configuration(length);
      while (!configuration.isFinal) {
        configuration.apply(
          pick(
            TRANSITIONS.filter((transition) => configuration.allows(transition)),
            random,
          ),
        );
      }
      expect(configuration.heads).not.toContain(-1);
      expect(findTreeFault(configuration.heads.map((head) => (head === length ? 0 : head + 1)))).toBeUndefined();
    }),
    { seed: 1, numRuns: 1000 },
  );
});

import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';

const draw = (random, count) => Array.from({ length: count }, () => random.bits());

test('resumes from its saved state, and differs by seed', () => {
  const random = new Random(7);
  draw(random, 5);
  expect(draw(new Random(random.state), 5)).toEqual(draw(random, 5));
  expect(draw(new Random(1), 5)).not.toEqual(draw(new Random(2), 5));
});

test('shuffles into every order equally often', () => {
  const random = new Random(1);
  const counts = new Map();
  for (let trial = 0; trial < 60_000; trial++) {
    const order = random.shuffle([1, 2, 3]).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0);
  expect(counts.size).toBe(6);
  // The 99.9% point with 5 degrees of freedom.
  expect(chiSquare).toBeLessThan(20.5);
});

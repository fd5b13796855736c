import { expect, test } from 'vitest';
import { ByteCache, hashStep } from '../../src/base/byte-cache.ts';

test.each([
  ['spread out', (key) => key.reduce(hashStep, 0)],
  ['all the same', () => 7],
])('computes once for each key, with hashes that are %s', (_, hashOf) => {
  const computed = [];
  const cache = new ByteCache((bytes) => computed.push(String(bytes)) * 10);
  const words = Array.from({ length: 500 }, (_, at) => `word${at}`);
  const values = [...words, ...words].map((word) =>
    cache.get(Buffer.from(`<${word}>`), 1, word.length + 1, hashOf(Buffer.from(word))),
  );
  expect(computed).toEqual(words);
  expect(values).toEqual(values.map((_, at) => ((at % 500) + 1) * 10));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Interner } from '../../src/base/interner.ts';

test('numbers parts of a text as a Set orders them, also once it has grown', () => {
  const word = fc.oneof(fc.string({ maxLength: 3, unit: 'grapheme' }), fc.constantFrom('__proto__', 'constructor', ''));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 600, size: 'max' }), (words) => {
      const interner = new Interner();
      const distinct = [...new Set(words)];
      const ids = words.map((word) => interner.intern(`<${word}>`, 1, word.length + 1));
      expect(ids).toEqual(words.map((word) => distinct.indexOf(word)));
      expect(words.map((word) => interner.find(word))).toEqual(ids);
      expect(interner.values).toEqual(distinct);
      expect(interner.find('never given')).toBe(-1);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('keeps apart strings whose FNV-1a hashes collide', () => {
  expect(new Interner(['costarring', 'liquid', 'altarage', 'zinke']).size).toBe(4);
});

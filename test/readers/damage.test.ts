import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { edits, readDamaged } from './damage.ts';
import { READERS } from './readers.ts';

test.each(Object.entries(READERS))('%s, once damaged, is read or is refused with a message', async (_, reader) => {
  const outcomes = new Set<boolean>();
  const property = fc.asyncProperty(edits, async (list) => void outcomes.add(await readDamaged(reader, list)));
  await fc.assert(property, { seed: 1, numRuns: reader.sample.length > 20_000 ? 25 : 60 });
  expect(outcomes).toContain(false);
});

test.each(['zip', 'tagger model'])('a changed byte never changes what a %s holds', async (title) => {
  const { name, sample, read } = READERS[title];
  const clean = await read(new File([sample], name));
  const property = fc.asyncProperty(fc.noBias(fc.nat(sample.length - 1)), fc.nat(7), async (at, bit) => {
    const bytes = Buffer.from(sample);
    bytes[at] ^= 1 << bit;
    expect(await read(new File([bytes], name)).catch(() => clean)).toEqual(clean);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

// With a pattern that backtracks, these would take hours or run out of stack.
test.each(['tag rules', 'morphological table', 'tagged to be scored'])('%s copes with a huge line', async (title) => {
  const lines = title.startsWith('tagged') ? ['a '.repeat(4e6)] : ['a'.repeat(2e6), ' '.repeat(2e6)];
  for (const line of lines) {
    const file = new File([`a${line}b\nb\tNOUN\nc\tNOUN\n`], 'a');
    await READERS[title].read(file).catch((error) => expect(error).toBeInstanceOf(InputError));
  }
});

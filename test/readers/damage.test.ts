import fc from 'fast-check';
import { expect, test } from 'vitest';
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

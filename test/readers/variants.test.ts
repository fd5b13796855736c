import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inChunks } from '../base/chunks.ts';
import { READERS } from './readers.ts';
import { CHANGES, COLUMN_CHANGES, changesFor, saved } from './variants.ts';

const readers = Object.entries(READERS).filter(([, { format }]) => format !== 'binary');

test.each(readers)('%s means the same however it was saved', async (_, { format, name, sample, read }) => {
  const clean = await read(new File([sample], name));
  const columns = changesFor(format, COLUMN_CHANGES);
  const others = changesFor(format, CHANGES);
  const savings = fc.record({
    changes: fc
      .tuple(fc.subarray(columns, { maxLength: Math.min(1, columns.length) }), fc.subarray(others))
      .map((parts) => parts.flat()),
    encoding: fc.constantFrom(undefined, format === 'vectors' ? undefined : ('utf-16le' as const)),
    gzip: fc.boolean(),
  });
  const property = fc.asyncProperty(savings, fc.integer({ min: 40, max: 400 }), async (saving, size) => {
    const input = { ...inChunks(saved(`${sample}`, saving), [size]), name: name.toUpperCase() };
    expect(await read({ ...input, encoding: saving.encoding })).toEqual(clean);
  });
  const examples = [...columns, ...others].map((change) => [{ changes: [change] }, 1000]);
  await fc.assert(property, { seed: 1, numRuns: examples.length + 15, examples });
});

import { expect, test } from 'vitest';
import { z } from 'zod';
import { readArchive, writeArchive } from '../../src/base/archive.ts';

const format = { name: 'model', version: 2, manifest: z.object({ tags: z.array(z.string()) }) };
const weights = new Float32Array([9, 1.5, -2, 9]).subarray(1, 3);
const bytes = writeArchive(format, { tags: ['NOUN'] }, { weights });

test('gives back the manifest and exactly the bytes of a view', () => {
  const archive = readArchive(format, bytes, 'm');
  expect(archive.manifest).toEqual({ tags: ['NOUN'] });
  expect([...new Float32Array(archive.part('weights'))]).toEqual([1.5, -2]);
});

test('refuses a damaged file, another kind of file and a newer one', () => {
  const damaged = 'm: not an arclens model, or a damaged one';
  expect(() => readArchive(format, bytes.subarray(0, 50), 'm')).toThrow(damaged);
  expect(() => readArchive(format, bytes, 'm').part('missing')).toThrow(damaged);
  expect(() => readArchive(format, writeArchive(format, { tags: 3 }, {}), 'm')).toThrow(damaged);
  expect(() => readArchive({ ...format, name: 'study' }, bytes, 'm')).toThrow('an arclens model, not a study');
  expect(() => readArchive({ ...format, version: 1 }, bytes, 'm')).toThrow('written by a newer arclens');
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { keep } from '../../src/cli/tagger-output.ts';
import { scratchFolder } from '../command.ts';

const folder = join(scratchFolder(), 'lab');
const named = (...parts: string[]) => parts.map((part) => `held-out.${part}.conllu`);
const write = (text: string, names: string[], inputs: string[] = []) =>
  keep(Object.fromEntries(names.map((name) => [name, new File([text], name)])), folder, inputs);

test('an output folder keeps earlier runs beside new ones only while they share their gold file', async () => {
  await write('one fold', named('gold', 'train', 'source-2.2'));
  await write('one fold', named('gold', 'train', 'source-4.4'));
  const earlier = named('gold', 'source-2.2', 'source-4.4', 'train');
  expect(readdirSync(folder).sort()).toEqual(earlier);

  const later = named('gold', 'source-3.3');
  await expect(write('two folds', later, [join(folder, earlier[3])])).rejects.toThrow(/would be replaced/);
  await write('two folds', later);
  const [aside, ...rest] = readdirSync(folder).sort();
  expect([readdirSync(join(folder, aside)).sort(), rest]).toEqual([earlier, later]);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { wordsOnly } from '../../src/corpus/treebank.ts';
import { writeConllu } from '../../src/corpus/write-conllu.ts';
import { startWasm } from '../../src/neural/backend.ts';
import { LoadedModel } from '../../src/pipeline/model.ts';
import { readModel } from '../../src/pipeline/model-file.ts';
import { conllu } from '../data.ts';
import { toyText } from '../toy.ts';

// Users' models must open in every later release, so these files are never remade. store-models.ts made them.
it.each(['version-1-hmm.model', 'version-1-neural.model'])('%s still tags and parses its grammar', async (name) => {
  await startWasm();
  const model = new LoadedModel(readModel(readFileSync(join(import.meta.dirname, name)), name));
  const gold = toyText(12, 5);
  expect([...writeConllu(await model.annotate(wordsOnly(await conllu(gold))))].join('')).toBe(gold);
});

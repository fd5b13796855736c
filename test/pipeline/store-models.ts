// Writes the models of stored-model.test.ts for a new format version: npx tsx test/pipeline/store-models.ts VERSION
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startWasm } from '../../src/neural/backend.ts';
import { writeModel } from '../../src/pipeline/model-file.ts';
import { trainNeuralTagger } from '../../src/pipeline/neural-tagger.ts';
import { prepareTags } from '../../src/pipeline/tags.ts';
import { trainParser } from '../../src/pipeline/train-parser.ts';
import { conllu } from '../data.ts';
import { toySettings, toyText } from '../toy.ts';

await startWasm();
const quiet = () => undefined;
const data = { train: await conllu(toyText(200)), dev: await conllu(toyText(100, 2)) };
const settings = toySettings({ epochs: 10, rate: 0.03 });
const tagging = await prepareTags(data, 'hmm', 'wasm', quiet);
const { model } = await trainParser({ ...data, tagging }, settings, 'wasm', quiet);
const neural = await trainNeuralTagger(data.train, 'wasm', quiet, { ...settings, features: ['char'] });
for (const tagger of [tagging.tagger, { kind: 'neural', model: neural }]) {
  const path = join(import.meta.dirname, `version-${process.argv[2]}-${tagger.kind}.model`);
  writeFileSync(path, writeModel({ ...model, tagger }), { flag: 'wx' });
}

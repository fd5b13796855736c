// Remakes the system outputs and lexicons of the built-in sample: npm run sample -- FOLDER
// FOLDER holds en/ and sv/, each with train.conllu and dev.conllu. docs/sample.md names the treebanks.
import { join } from 'node:path';
import { buildLexicon, lexiconKey } from '../src/analysis/lexicon.ts';
import { readTreebank, writeWhole } from '../src/cli/files.ts';
import { withProgress } from '../src/cli/progress.ts';
import { writeConllu } from '../src/corpus/write-conllu.ts';
import { startWasm } from '../src/neural/backend.ts';
import { LoadedModel } from '../src/pipeline/model.ts';
import { prepareTags } from '../src/pipeline/tags.ts';
import { trainParser, wordsOnly } from '../src/pipeline/train-parser.ts';
import { PAPER_SYSTEMS } from '../src/study/systems.ts';
import { resolveSettings } from '../src/study/training-settings.ts';

const SAMPLE = join(import.meta.dirname, '../public/sample');
const LANGUAGES = [
  { name: 'English', code: 'en', epochs: 3 },
  { name: 'Swedish', code: 'sv', epochs: 5 },
];
const SYSTEMS = PAPER_SYSTEMS.filter(({ features }) => !features.includes('ext'));

function fileName(system: string): string {
  return `${system.toLowerCase().replace('+', 'plus-').replace('−', 'minus-')}.conllu`;
}

const folder = process.argv[2];
if (!folder) throw new Error('Name the folder of treebanks.');
await startWasm();
const treebanks: unknown[] = [];
for (const { name, code, epochs } of LANGUAGES) {
  const gold = await readTreebank(join(SAMPLE, code, 'gold.conllu'));
  const train = await readTreebank(join(folder, code, 'train.conllu'));
  const dev = await readTreebank(join(folder, code, 'dev.conllu'));
  const tagging = await withProgress('Tagging', (report) => prepareTags({ train, dev }, 'hmm', 'wasm', report));
  const runs = SYSTEMS.map((system) => ({ system: system.name, file: `${code}/${fileName(system.name)}` }));
  for (const [at, { features }] of SYSTEMS.entries()) {
    console.error(`${name} ${runs[at].system}`);
    const data = { train, dev, tagging: features.includes('pos') ? tagging : undefined };
    const settings = resolveSettings({ features, epochs });
    const model = new LoadedModel(
      (await withProgress('Training', (report) => trainParser(data, settings, 'wasm', report))).model,
    );
    const parsed = await model.annotate({ ...wordsOnly(gold), comments: gold.comments.map(() => '') });
    await writeWhole(join(SAMPLE, runs[at].file), writeConllu(parsed));
    model.dispose();
  }
  const { words, types, counts } = buildLexicon(train);
  const inSample = new Set(gold.form.values.map(lexiconKey));
  const lexicon = { words, types, counts: [...counts].filter(([form]) => inSample.has(form)) };
  treebanks.push({ name, gold: `${code}/gold.conllu`, lexicon, runs });
}
await writeWhole(join(SAMPLE, 'sample.json'), [`${JSON.stringify({ name: 'Sample', treebanks })}\n`]);

// Remakes the system outputs and lexicons of the built-in sample: npm run sample -- FOLDER
// FOLDER is what `arclens study run studies/smith-2018.json --out FOLDER` writes. It is only read, and may be unfinished.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildLexicon, lexiconKey } from '../src/analysis/lexicon.ts';
import { readTreebank, writeWhole } from '../src/cli/files.ts';
import { openStudy } from '../src/cli/open-study.ts';
import { readConllu } from '../src/corpus/read-conllu.ts';
import type { Treebank } from '../src/corpus/treebank.ts';
import { writeConllu } from '../src/corpus/write-conllu.ts';
import { startWasm } from '../src/neural/backend.ts';
import { LoadedModel } from '../src/pipeline/model.ts';
import { readModel } from '../src/pipeline/model-file.ts';
import { wordsOnly } from '../src/pipeline/train-parser.ts';
import type { PortableFile } from '../src/study/portable/portable-study.ts';
import type { Sample } from '../src/study/sample.ts';
import { PAPER_SYSTEMS } from '../src/study/systems.ts';

type SampleTreebank = Sample['treebanks'][number];

interface Language {
  /** As the study file has it. */
  name: string;
  code: string;
}

interface Trained {
  system: string;
  model: File;
}

const SAMPLE = join(import.meta.dirname, '../public/sample');
const INDEX = join(SAMPLE, 'sample.json');
const LANGUAGES: Language[] = [
  { name: 'English', code: 'en' },
  { name: 'Swedish', code: 'sv' },
  { name: 'Finnish', code: 'fi' },
];

function fileName(system: string): string {
  return `${system.toLowerCase().replace('+', 'plus-').replace('−', 'minus-')}.conllu`;
}

/** Those of the paper's systems that have finished with seed 1, in the paper's order. */
function trainedAmong(files: PortableFile[]): Trained[] {
  return PAPER_SYSTEMS.flatMap(({ name: system }) => {
    const model = files.find(({ stated }) => stated.system === system && stated.seed === 1)?.model;
    return model ? { system, model } : [];
  });
}

async function parse(gold: Treebank, file: File): Promise<Treebank> {
  const model = new LoadedModel(readModel(new Uint8Array(await file.arrayBuffer()), file.name));
  const input = { ...wordsOnly(gold), comments: gold.comments.map(() => '') };
  return model.annotate(input).finally(() => model.dispose());
}

async function remake({ name, code }: Language, train: File, trained: Trained[]): Promise<SampleTreebank> {
  const goldFile = `${code}/gold.conllu`;
  const gold = await readTreebank(join(SAMPLE, goldFile));
  const runs: SampleTreebank['runs'] = [];
  for (const { system, model } of trained) {
    const file = `${code}/${fileName(system)}`;
    await writeWhole(join(SAMPLE, file), writeConllu(await parse(gold, model)));
    runs.push({ system, file });
  }
  const { words, types, counts } = buildLexicon(await readConllu(train));
  const inSample = new Set(gold.form.values.map(lexiconKey));
  const lexicon = { words, types, counts: [...counts].filter(([form]) => inSample.has(form)) };
  return { name, gold: goldFile, lexicon, runs };
}

const folder = process.argv[2];
const study = folder && (await openStudy(folder));
if (!study) throw new Error('Name the folder that `arclens study run` wrote.');
const before: Sample = JSON.parse(await readFile(INDEX, 'utf8'));
await startWasm();
const treebanks: SampleTreebank[] = [];
for (const language of LANGUAGES) {
  const files = study.files.filter(({ stated }) => stated.treebank === language.name);
  const train = files.find(({ stated }) => stated.role === 'train');
  const trained = trainedAmong(files);
  if (train && trained.length === PAPER_SYSTEMS.length) {
    treebanks.push(await remake(language, train.file, trained));
    console.error(`${language.name}: remade`);
  } else {
    treebanks.push(...before.treebanks.filter(({ name }) => name === language.name));
    console.error(
      `${language.name}: left as it was; the folder has ${trained.length} of its ${PAPER_SYSTEMS.length} runs`,
    );
  }
}
await writeWhole(INDEX, [`${JSON.stringify({ ...before, treebanks })}\n`]);

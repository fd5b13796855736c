// Remakes the system outputs and lexicons of the built-in sample: npm run sample -- FOLDER
// FOLDER is what `arclens study run studies/smith-2018.json --out FOLDER` writes. It is only read, and may be unfinished.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildLexicon, lexiconKey } from '../src/analysis/lexicon.ts';
import { writeWhole } from '../src/cli/files.ts';
import { readTreebank } from '../src/cli/inputs.ts';
import { openStudy } from '../src/cli/open-study.ts';
import { readConllu } from '../src/corpus/read-conllu.ts';
import type { Treebank } from '../src/corpus/treebank.ts';
import { wordsOnly } from '../src/corpus/treebank.ts';
import { writeConllu } from '../src/corpus/write-conllu.ts';
import { startWasm } from '../src/neural/backend.ts';
import { LoadedModel } from '../src/pipeline/model.ts';
import { readModel } from '../src/pipeline/model-file.ts';
import type { PortableFile } from '../src/study/portable/portable-study.ts';
import type { Sample } from '../src/study/sample.ts';
import { PAPER_SYSTEMS } from '../src/study/systems.ts';

type SampleLexicon = Sample['treebanks'][number]['lexicon'];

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
const GOLD = 'gold.conllu';
const SYSTEMS = PAPER_SYSTEMS.map(({ name }) => name);
const LANGUAGES: Language[] = [
  { name: 'English', code: 'en' },
  { name: 'Swedish', code: 'sv' },
  { name: 'Finnish', code: 'fi' },
];

function outputPath(code: string, system: string): string {
  return `${code}/${system.toLowerCase().replace('+', 'plus-').replace('−', 'minus-')}.conllu`;
}

/** Those of the paper's systems that have finished with seed 1, in the paper's order. */
function trainedAmong(files: PortableFile[]): Trained[] {
  return SYSTEMS.flatMap((system) => {
    const model = files.find(({ stated }) => stated.system === system && stated.seed === 1)?.model;
    return model ? { system, model } : [];
  });
}

async function parse(gold: Treebank, file: File): Promise<Treebank> {
  const model = new LoadedModel(readModel(new Uint8Array(await file.arrayBuffer()), file.name));
  const input = { ...wordsOnly(gold), comments: gold.comments.map(() => '') };
  return model.annotate(input).finally(() => model.dispose());
}

/** Writes the language's outputs, and gives its lexicon. */
async function remake({ code }: Language, train: File, trained: Trained[]): Promise<SampleLexicon> {
  const gold = await readTreebank(join(SAMPLE, code, GOLD));
  for (const { system, model } of trained) {
    await writeWhole(join(SAMPLE, outputPath(code, system)), writeConllu(await parse(gold, model)));
  }
  const { words, types, counts } = buildLexicon(await readConllu(train));
  const inSample = new Set(gold.form.values.map(lexiconKey));
  return { words, types, counts: [...counts].filter(([form]) => inSample.has(form)) };
}

const folder = process.argv[2];
const study = folder && (await openStudy(folder));
if (!study) throw new Error('Name the folder that `arclens study run` wrote.');
const before: Sample = JSON.parse(await readFile(INDEX, 'utf8'));
const lexicons = new Map(before.treebanks.map(({ name, lexicon }) => [name, lexicon]));
await startWasm();
for (const language of LANGUAGES) {
  const { name } = language;
  const files = study.files.filter(({ stated }) => stated.treebank === name);
  const train = files.find(({ stated }) => stated.role === 'train');
  const trained = trainedAmong(files);
  if (train && trained.length === SYSTEMS.length) {
    lexicons.set(name, await remake(language, train.file, trained));
    console.error(`${name}: remade`);
  } else {
    const lack = `the folder has ${trained.length} of its ${SYSTEMS.length} runs`;
    if (!lexicons.has(name)) throw new Error(`${name} is not yet in the sample, and ${lack}.`);
    console.error(`${name}: left as it was; ${lack}`);
  }
}

const treebanks = LANGUAGES.map(({ name, code }) => ({
  name,
  gold: `${code}/${GOLD}`,
  lexicon: lexicons.get(name),
  runs: SYSTEMS.map((system) => ({ system, file: outputPath(code, system) })),
}));
await writeWhole(INDEX, [`${JSON.stringify({ ...before, treebanks })}\n`]);

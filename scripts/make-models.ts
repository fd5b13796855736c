// Remakes the shipped models and their cards' figures: npm run models -- DATA WORK [CODE…]
// docs/models.md says what DATA holds. What is trained stays in WORK, and is not trained again while it is there.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../src/cli/files.ts';
import { readTreebank } from '../src/cli/inputs.ts';
import { withProgress } from '../src/cli/progress.ts';
import type { Treebank } from '../src/corpus/treebank.ts';
import { wordsOnly } from '../src/corpus/treebank.ts';
import { startWasm } from '../src/neural/backend.ts';
import { FIRST_ROW } from '../src/neural/vocabulary.ts';
import { LoadedModel, type Model } from '../src/pipeline/model.ts';
import { readAnyTagger, readModel, writeAnyTagger, writeModel } from '../src/pipeline/model-file.ts';
import { taggerSettings, trainNeuralTagger } from '../src/pipeline/neural-tagger.ts';
import type { AnyTagger } from '../src/pipeline/tags.ts';
import { f1, type Metric } from '../src/scoring/metrics.ts';
import { scoreRun } from '../src/scoring/score.ts';
import type { ModelFigures } from '../src/study/shipped-models.ts';
import { runningText } from './running-text.ts';

const ROOT = join(import.meta.dirname, '..');
const FIGURES = join(ROOT, 'src/study/shipped-figures.json');
const RECIPES: Record<string, { raw: string[]; epochs: number }> = {
  en: { raw: ['en-eltec-novels', 'en-sotu'], epochs: 20 },
  sv: { raw: ['sv-eltec-novels', 'sv-sfs-statutes'], epochs: 15 },
  fi: { raw: [], epochs: 20 },
};
/** The tagger's word embeddings are small, to leave room for the parser's. */
const TAGGER_WORD_SIZE = 32;
const PARSER_WORDS = 24_000;

const [data, work, ...codes] = process.argv.slice(2);
if (!work) throw new Error('Name the folder of data, and a folder to work in.');
const CODES = Object.keys(RECIPES);
if (codes.some((code) => !CODES.includes(code))) throw new Error(`The codes are ${CODES.join(', ')}.`);

function treebankPath(code: string, part: string): string {
  return join(data, 'treebanks', code, `${part}.conllu`);
}

/** Runs the command line to make `name` in the work folder. */
function make(name: string, ...args: (string | number)[]): string {
  const out = join(work, name);
  const command = [join(ROOT, 'dist/cli/arclens.js'), ...args.map(String), '--out', out];
  if (!existsSync(out)) execFileSync(process.execPath, command, { stdio: 'inherit' });
  return out;
}

/** It trains on jackknifed HMM tags, so it learns to doubt a tag. */
function trainedParser(code: string): Model {
  const { raw, epochs } = RECIPES[code];
  const texts = raw.map((name) => join(data, 'raw', `${name}.txt.gz`));
  const vectors = raw.length > 0 ? ['--vectors', make(`${code}.vec`, 'vectors', 'train', ...texts, '--epochs', 5)] : [];
  const files = [treebankPath(code, 'train'), '--dev', treebankPath(code, 'dev'), ...vectors];
  const path = make(
    `${code}.model`,
    'parser',
    'train',
    ...files,
    '--tags',
    'hmm',
    '--char-size',
    100,
    '--epochs',
    epochs,
  );
  return readModel(readFileSync(path), path);
}

async function trainedTagger(code: string, train: Treebank): Promise<AnyTagger> {
  const path = join(work, `${code}.tagger`);
  if (!existsSync(path)) {
    const settings = { ...taggerSettings(train.wordCount), wordSize: TAGGER_WORD_SIZE };
    const model = await withProgress('Training the tagger', (report) =>
      trainNeuralTagger(train, 'wasm', report, settings),
    );
    await writeWhole(path, [writeAnyTagger({ kind: 'neural', model })]);
  }
  return readAnyTagger('neural', readFileSync(path), path);
}

/** The training set's words come first, and the rest by their frequency in the raw text, so dev has no say. */
function withFirstWords(model: Model, count: number): Model {
  const { vocabulary, parameters, settings } = model;
  const words = vocabulary.words.slice(0, Math.max(count, vocabulary.wordCounts.length));
  const table = parameters.words.subarray(0, (FIRST_ROW + words.length) * settings.wordSize);
  return { ...model, vocabulary: { ...vocabulary, words }, parameters: { ...parameters, words: table } };
}

function scores<Name extends Metric>(gold: Treebank, system: Treebank, ...names: Name[]): Record<Name, number> {
  const { counts } = scoreRun(gold, system);
  const score = (name: Name): number => Number(f1(counts[name] ?? { correct: 0, gold: 0, system: 0 }).toFixed(2));
  return Object.fromEntries(names.map((name) => [name, score(name)])) as Record<Name, number>;
}

async function measure(model: Model, bytes: Uint8Array, dev: Treebank): Promise<ModelFigures> {
  const [whole, shipped] = [model, readModel(bytes, 'the model')].map((each) => new LoadedModel(each));
  const lasUnquantised = scores(dev, await whole.annotate(wordsOnly(dev)), 'LAS').LAS;
  const start = performance.now();
  const parsed = await shipped.annotate(wordsOnly(dev));
  const speed = (1000 * dev.wordCount) / (performance.now() - start);
  const fromText = await shipped.annotate(shipped.tokenise(runningText(dev)));
  for (const loaded of [whole, shipped]) loaded.dispose();
  return {
    bytes: bytes.length,
    trainingWords: model.lexicon.words,
    scores: scores(dev, parsed, 'UPOS', 'UAS', 'LAS'),
    lasUnquantised,
    fromRawText: scores(dev, fromText, 'Tokens', 'Sentences', 'LAS'),
    wordsPerSecond: Number(speed.toPrecision(2)),
  };
}

await startWasm();
const figures: Record<string, ModelFigures> = JSON.parse(readFileSync(FIGURES, 'utf8'));
for (const code of codes.length > 0 ? codes : CODES) {
  const tagger = await trainedTagger(code, await readTreebank(treebankPath(code, 'train')));
  const model = { ...withFirstWords(trainedParser(code), PARSER_WORDS), tagger };
  const bytes = writeModel(model, 8);
  await writeWhole(join(ROOT, 'public/models', `${code}.model`), [bytes]);
  figures[code] = await measure(model, bytes, await readTreebank(treebankPath(code, 'dev')));
  await writeWhole(FIGURES, [`${JSON.stringify(figures, undefined, 2)}\n`]);
  console.error(code, figures[code]);
}

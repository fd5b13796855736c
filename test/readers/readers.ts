// Every reader, each with what its users go on to do, so that a file which is accepted and fails later shows too.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { zipSync } from 'fflate';
import { parseReport } from '../../src/analysis/report.ts';
import { ReportSource } from '../../src/analysis/report-source.ts';
import type { Source } from '../../src/analysis/source.ts';
import { treesToTikz } from '../../src/analysis/trees/tikz.ts';
import { InputError } from '../../src/base/errors.ts';
import type { Input } from '../../src/base/input.ts';
import { readText } from '../../src/base/lines.ts';
import { readAbbreviations } from '../../src/corpus/abbreviations.ts';
import { readRawText } from '../../src/corpus/raw-text.ts';
import { readBatches } from '../../src/corpus/read-batches.ts';
import { readConllu } from '../../src/corpus/read-conllu.ts';
import { readConlluOrTagged } from '../../src/corpus/read-conllu-or-tagged.ts';
import { RawReader, tellLayout } from '../../src/corpus/read-raw.ts';
import { detectFormat, readUnparsed } from '../../src/corpus/read-unparsed.ts';
import { splitSentences, tokenise } from '../../src/corpus/tokenise.ts';
import { type Treebank, valueAt } from '../../src/corpus/treebank.ts';
import { readTagger, writeTagger } from '../../src/hmm/model-file.ts';
import { readMorphTable } from '../../src/hmm/morph-table.ts';
import { tagWords } from '../../src/hmm/tagger.ts';
import { trainOnFiles } from '../../src/hmm/training-files.ts';
import { startWasm } from '../../src/neural/backend.ts';
import { LoadedModel } from '../../src/pipeline/model.ts';
import { readModel } from '../../src/pipeline/model-file.ts';
import { readLabResult } from '../../src/study/lab-result.ts';
import { evaluationTable, genreTable, protocolTable } from '../../src/study/lab-tables.ts';
import { findStudies } from '../../src/study/portable/read-portable.ts';
import { Study } from '../../src/study/study.ts';
import { cellsOf } from '../../src/study/study-file/cells.ts';
import { readStudyFile } from '../../src/study/study-file/read-study-file.ts';
import { readTagRules } from '../../src/study/tag-rules.ts';
import { DEFAULT_TAGGER_SETTINGS } from '../../src/study/tagger-settings.ts';
import { readRawCorpus } from '../../src/vectors/raw-corpus.ts';
import { readVectors } from '../../src/vectors/read-vectors.ts';
import { conllu, conlluText } from '../data.ts';

export type Format = 'conllu' | 'tagged' | 'text' | 'list' | 'vectors' | 'json' | 'binary';

export interface Reader {
  format: Format;
  name: string;
  sample: string | Uint8Array;
  /** What was understood, as plain data without notices or line numbers. */
  read(input: Input): Promise<unknown>;
}

const GOLD = conlluText(
  'Åsa/PROPN/2/nsubj såg/VERB/0/root #/SYM/2/obj _/SYM/3/flat ./PUNCT/2/punct',
  'constructor/NOUN/2/nsubj läser/VERB/0/root __proto__/NOUN/2/obj ./PUNCT/2/punct',
  'Åsa/PROPN/2/nsubj läser/VERB/0/root',
).replace(/^1\t/gm, '# text = …\n$&');
const OUTPUT = GOLD.replace('obj', 'obl').replace('PROPN', 'NOUN');
const TAGGED = OUTPUT.replace(/^#.*\n/gm, '').replace(/^\d+\t(\S+)\t_\t(\S+).*/gm, '$1\t$2');
const TEXT = 'Åsa såg #1, constructor läser.\n\nVad är __proto__? Det är _ här.\n';
const VECTORS = '3 2\nsåg 0.5 -1\n__proto__ 0.25 2\n# 1.5 3\n';

const gold = await conllu(GOLD);
const stored = (path: string) => readFileSync(resolve(import.meta.dirname, '..', path));
const bytesOf = async (input: Input) => new Uint8Array(await new Response(input.stream()).arrayBuffer());
const ignore = () => undefined;
const train = async (input: Input) => (await trainOnFiles([input], DEFAULT_TAGGER_SETTINGS, [], ignore)).tagger;
const tagger = await train(new File([GOLD], 'gold'));

function sentencesOf({
  sentenceStart,
  form,
  upos,
  head,
  deprel,
}: Pick<Treebank, 'sentenceStart' | 'form'> & Partial<Treebank>) {
  const wordAt = (word: number) =>
    [
      valueAt(form, word).normalize(),
      upos && valueAt(upos, word),
      head?.[word],
      deprel && valueAt(deprel, word),
    ].join();
  return Array.from(sentenceStart.subarray(1), (end, at) =>
    Array.from({ length: end - sentenceStart[at] }, (_, word) => wordAt(sentenceStart[at] + word)),
  );
}

async function inBatches(input: Input) {
  const sentences: string[][] = [];
  await readBatches(input, ({ treebank }) => void sentences.push(...sentencesOf(treebank)));
  return sentences;
}

async function toParse(input: Input) {
  const text = await readText(input);
  const splitter = { tokenise: () => readRawText(text, input.name, (passage) => splitSentences(tokenise(passage))) };
  return sentencesOf(readUnparsed(text, input.name, detectFormat(text, input.name), splitter));
}

async function toBootstrap(input: Input) {
  const reader = new RawReader(() => 0);
  await reader.add(input, await tellLayout(input, 'auto'));
  return sentencesOf(reader.finish());
}

/** What the views ask first. */
async function scoresOf(source: Source) {
  const { live, systems, treebanks, dimensions } = await source.contents();
  if (systems.length === 0) throw new InputError('nothing is scored');
  for (const dimension of dimensions.slice(0, 12)) await source.breakdown({ metric: 'LAS', dimension });
  await source.slices({ metric: 'UPOS', system: systems[0] });
  if (live) {
    await source.sentences({ metric: 'UPOS' });
    await source.patterns({ system: systems[0] });
    await source.suspects({});
    treesToTikz(await source.trees({ treebank: treebanks[0], sentence: 0 }), []);
  }
  return (await source.metricTable({})).series.map(({ cells }) => cells);
}

export async function dropped(input: Input, goldText?: BlobPart) {
  const { name: path, encoding } = input;
  const { studies, rest } = await findStudies([{ path, encoding, file: new File([await bytesOf(input)], path) }]);
  const study = new Study();
  for (const file of studies[0]?.files ?? []) await study.addFile(file);
  const others = goldText ? [{ path: 'gold.conllu', file: new File([goldText], 'gold.conllu') }] : [];
  const { files } = await study.importFiles([...rest, ...others]);
  const [problem] = files.flatMap(({ problem }) => problem ?? []);
  if (problem) throw new InputError(problem.message);
  return scoresOf(study.source);
}

async function vectorsIn(input: Input) {
  const { words, values } = (await readVectors(input, { train: gold, dev: gold }, 100)).vectors;
  return [words, [...values]];
}

async function parsedWith(input: Input) {
  await startWasm();
  const model = new LoadedModel(readModel(await bytesOf(input), input.name));
  try {
    return sentencesOf(await model.annotate(model.tokenise('the otter found a map.', 'text')));
  } finally {
    model.dispose();
  }
}

async function reportOf(output: string) {
  const study = new Study();
  const files = Object.entries({ 'gold.conllu': GOLD, 'sö.conllu': output });
  await study.importFiles(files.map(([path, text]) => ({ path, file: new File([text], path) })));
  return JSON.stringify(await study.source.report({ dimensions: ['upos', 'deprel'] }), null, 1);
}

const REPORT = await reportOf(OUTPUT);
const STUDY_FILE = {
  treebanks: [{ name: 'sö', train: ['a'], dev: 'b', vectors: { text: 'c' }, encoding: 'latin1', epochs: 2 }],
  systems: ['+EXT', { system: ['+POS'], label: '__proto__', treebanks: ['sö'], tags: ['gold', 'hmm'] }],
  seeds: [1, 2],
};
const BINARY_VECTORS = Buffer.concat(
  ['2 2\nsåg ', Float32Array.of(0.5, -1), '\n# ', Float32Array.of(2, 3)].map((part) =>
    typeof part === 'string' ? Buffer.from(part) : Buffer.from(part.buffer),
  ),
);
const ZIP = zipSync(
  { 'gold.conllu': Buffer.from(GOLD), 'out.conllu': [Buffer.from(OUTPUT), { level: 0 }] },
  { mtime: '2001-01-01' },
);

/** The ways in that take both CoNLL-U and tagged text. */
function waysIn(format: Format, sample: string): Record<string, Reader> {
  const ways = {
    scored: async (input: Input) => sentencesOf((await readConlluOrTagged(input)).treebank),
    tagged: inBatches,
    'learned from': async (input: Input) => tagWords(await train(input), gold).ids,
    parsed: toParse,
    bootstrapped: toBootstrap,
    dropped: (input: Input) => dropped(input, GOLD),
  };
  return Object.fromEntries(
    Object.entries(ways).map(([way, read]) => [`${format} to be ${way}`, { format, name: 'out.txt', sample, read }]),
  );
}

export const READERS: Record<string, Reader> = {
  'CoNLL-U': {
    format: 'conllu',
    name: 'a.conllu',
    sample: GOLD,
    read: async (input) => sentencesOf(await readConllu(input)),
  },
  'CoNLL-U as its own gold': {
    format: 'conllu',
    name: 'out.conllu',
    sample: GOLD,
    read: async (input) => dropped(input, await readText(input)),
  },
  ...waysIn('conllu', OUTPUT),
  ...waysIn('tagged', TAGGED),
  'text to be parsed': { format: 'text', name: 'a.txt', sample: TEXT, read: toParse },
  'text to be bootstrapped': { format: 'text', name: 'a.txt', sample: TEXT, read: toBootstrap },
  'text for vectors': {
    format: 'text',
    name: 'a.txt',
    sample: TEXT,
    read: async (input) => (await readRawCorpus([input], 1)).words,
  },
  abbreviations: { format: 'list', name: 'a.txt', sample: 'förf.\nconstructor.\n', read: readAbbreviations },
  'tag rules': {
    format: 'list',
    name: 'a.tsv',
    sample: '_\tSYM\t#\nså\tADV\t__proto__\nNOUN\tN\n',
    read: readTagRules,
  },
  'morphological table': {
    format: 'list',
    name: 'a.tsv',
    sample: 'på\tNOUN\tVERB\n#\tSYM\n__proto__\tNOUN\n',
    read: (input) => readMorphTable(input, tagger, ignore),
  },
  vectors: { format: 'vectors', name: 'a.vec', sample: VECTORS, read: vectorsIn },
  'vectors without a header': { format: 'vectors', name: 'a.txt', sample: VECTORS.slice(4), read: vectorsIn },
  'binary vectors': { format: 'binary', name: 'a.bin', sample: BINARY_VECTORS, read: vectorsIn },
  'study file': {
    format: 'json',
    name: 'study.json',
    sample: JSON.stringify(STUDY_FILE, null, 1),
    read: async (input) => cellsOf(await readStudyFile(input), input.name),
  },
  report: {
    format: 'json',
    name: 'report.json',
    sample: REPORT,
    read: async (input) => scoresOf(new ReportSource(parseReport(await readText(input), input.name))),
  },
  'dropped report': { format: 'json', name: 'report.json', sample: REPORT, read: (input) => dropped(input) },
  'lab result': {
    format: 'json',
    name: 'result.json',
    sample: stored('study/version-1.result.json').toString(),
    async read(input) {
      const result = readLabResult(await readText(input), input.name);
      const ofBootstrap = result.raw && protocolTable(result);
      return [evaluationTable([{ name: 'a', result }]), genreTable(result, result.trials), ofBootstrap];
    },
  },
  zip: { format: 'binary', name: 'a.zip', sample: ZIP, read: (input) => dropped(input) },
  'study zip': {
    format: 'binary',
    name: 'a.zip',
    sample: stored('study/version-1.zip'),
    read: (input) => dropped(input),
  },
  'tagger model': {
    format: 'binary',
    name: 'a.tagger',
    sample: writeTagger(tagger),
    read: async (input) => tagWords(readTagger(await bytesOf(input), input.name), gold),
  },
  'parser model': {
    format: 'binary',
    name: 'a.model',
    sample: stored('pipeline/version-1-neural.model'),
    read: parsedWith,
  },
};

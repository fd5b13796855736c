// Other inputs than those that speed was tuned on: English for scoring, Korean for the parser, Brown for the tagger.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { splitSentences, tokenise } from '../../src/corpus/tokenise.ts';
import { sharedPath } from '../data.ts';
import { SYSTEMS } from './large-study.ts';

export type Size = 'small' | 'large';

export const SEARCH = 'deprel=obl head.upos=VERB pred.deprel=nmod';
/** Gold, and three systems' outputs. */
export const SCORED = ['gold', ...SYSTEMS].map((name) => `scored/${name}.conllu`);

const read = (path: string) => readFileSync(sharedPath('data', path), 'utf8');
const unzip = (name: string) => gunzipSync(readFileSync(sharedPath(`data/raw/${name}.txt.gz`))).toString();
const opening = (text: string, separator: string, count: number) =>
  text.split(separator, count).join(separator) + separator;
const times = <Item>(count: number, items: Item[]) => Array.from({ length: count }, () => items).flat();

/** A token to a line, and a blank line after each sentence. */
const tokenLines = (text: string) =>
  text
    .split('\n')
    .flatMap((line) => splitSentences(tokenise(line)))
    .map((tokens) => `${tokens.map(({ form }) => form).join('\n')}\n\n`)
    .join('');

const SOURCES = {
  small: {
    scored: ['fi'],
    tagged: ['talbanken-dev'],
    raw: () => opening(unzip('sv-sfs-statutes'), '\n', 200),
    sentences: () => opening(read('conll17/sv/gold.conllu'), '\n\n', 1),
    treebank: (part: string) => opening(read(`treebanks/ru/${part}.conllu`), '\n\n', 100),
  },
  large: {
    scored: times(4, ['ar_pud', 'fi', 'grc_proiel', 'he', 'ko', 'ru', 'sv', 'zh']),
    tagged: ['talbanken-train', 'talbanken-dev', 'talbanken-test', 'pud-news', 'pud-wiki'],
    raw: () => unzip('sv-sfs-statutes'),
    sentences: () => read('conll17/sv/gold.conllu'),
    treebank: (part: string) => read(`treebanks/ru/${part}.conllu`),
  },
};

/** Writes the files that the jobs of both the page and the command line name. docs/benchmarks.md gives their sizes. */
export function writeInputs(folder: string, size: Size): void {
  const source = SOURCES[size];
  const scored = (path: string) => source.scored.map((code) => read(`conll17/${code}/${basename(path)}`)).join('');
  const tagged = source.tagged.map((name) => read(`tagged/sv-suc-tagset/${name}.tt`)).join('');
  const raw = source.raw();
  const files = {
    ...Object.fromEntries(SCORED.map((path) => [path, scored(path)])),
    'tagged.tt': tagged,
    'tokens.txt': tokenLines(raw),
    'raw.txt': raw,
    'vectors.txt': opening(raw, '\n', 10_000),
    'sentences.conllu': source.sentences(),
    'sentences.txt': Array.from(source.sentences().matchAll(/^# text = (.*)/gm), ([, text]) => text).join(' '),
    'ru/train.conllu': source.treebank('train'),
    'ru/dev.conllu': source.treebank('dev'),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

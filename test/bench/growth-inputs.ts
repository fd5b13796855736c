import { readFileSync } from 'node:fs';
import { Random } from '../../src/base/random.ts';
import { sharedPath } from '../data.ts';

const TEST_SET_WORDS = 25_000;
const english = (name: string) => readFileSync(sharedPath('data/conll17/en', `${name}.conllu`), 'utf8');

/** The English test set of CoNLL 2017 over and over. Stanford's output splits tokens and sentences otherwise. */
function treebank(words: number) {
  const repeated = (text: string) => Array(Math.ceil(words / TEST_SET_WORDS)).fill(text);
  return { gold: repeated(english('gold')), system: repeated(english('Stanford')) };
}

/** That set's sentences, from its start and round again, up to about this many words. */
function sentences(words: number) {
  const all = english('gold').split(/(?<=\n\n)/);
  const gold: string[] = [];
  for (let count = 0; count < words; count += gold.at(-1).match(/^\d+\t/gm).length)
    gold.push(all[gold.length % all.length]);
  return { gold: [gold.join('')], system: [gold.join('')] };
}

/** That set's words and labels as one tree, in which most arcs are short and a few are of any length. */
function oneTree(words: number, errors: number): string[][] {
  const real = english('gold')
    .split('\n')
    .filter((line) => /^\d+\t/.test(line));
  const [shape, slips] = [new Random(1), new Random(2)];
  const headFor = (id: number, random: Random) => Math.max(1, id - 1 - random.below(random.next() < 0.01 ? id : 4));
  return Array.from({ length: words }, (_, at) => {
    const [, form, lemma, upos, xpos, feats, , deprel] = real[at % real.length].split('\t');
    const right = headFor(at + 1, shape);
    const head = slips.next() < errors ? headFor(at + 1, slips) : right;
    return [`${at + 1}`, form, lemma, upos, xpos, feats, `${at && head}`, deprel, '_', '_'];
  });
}

const written = (lines: string[][]) => [...lines.map((fields) => `${fields.join('\t')}\n`), '\n'].join('');

function sentence(words: number) {
  return { gold: [written(oneTree(words, 0))], system: [written(oneTree(words, 0.2))] };
}

/** One multiword token, of whose words the system has 20 wrong, from the first to the last. */
function span(words: number) {
  const range = [`1-${words}`, 'token', ...'________'];
  const system = oneTree(words, 0.2).map((fields, at) => (at % (words / 20) === 0 ? fields.with(1, 'other') : fields));
  return { gold: [written([range, ...oneTree(words, 0)])], system: [written([range, ...system])] };
}

const ANALYSIS = ['reading', 'alignment', 'scoring', 'dimensions', 'search', 'tagging'];
const TEXT = ['tokenising by rule', 'tokenising by a model'];

/** `words` is the smaller size. The parser is slower than the rest, and takes sentences of 2,500 words at most. */
export const SHAPES = {
  'a treebank': { words: 350_000, files: treebank, steps: ANALYSIS },
  'a text': { words: 25_000, files: sentences, steps: ['reading', ...TEXT] },
  'a treebank to parse': { words: 5000, files: sentences, steps: ['reading', 'parsing'] },
  'one sentence': { words: 10_000, files: sentence, steps: [...ANALYSIS, 'tree layout', ...TEXT] },
  'one sentence to parse': { words: 250, files: sentence, steps: ['reading', 'parsing', 'parsing with confidence'] },
  'one multiword span': { words: 10_000, files: span, steps: [...ANALYSIS, 'tree layout'] },
  'one multiword span to parse': { words: 250, files: span, steps: ['reading', 'parsing'] },
};

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, it } from 'vitest';
import { arclens, scratchFolder } from '../command.ts';
import { conlluText } from '../conllu-text.ts';
import { toyText } from '../toy.ts';

const folder = scratchFolder();
const [train, dev, model, predictions, vectors] = [
  'train.conllu',
  'dev.conllu',
  'toy.model',
  'dev.out',
  'toy.vec.gz',
].map((name) => join(folder, name));
const SIZES = '--preset small --lstm-size 16 --char-size 8 --char-lstm-size 8 --mlp-size 16'.split(' ');
const trainWith = (...options) => arclens(['parser', 'train', train, '--dev', dev, ...SIZES, ...options]);

let training: ReturnType<typeof arclens>;
beforeAll(() => {
  writeFileSync(train, toyText(80));
  writeFileSync(dev, toyText(20, 2));
  const raw = toyText(200).replace(/^\d+\t(\S+)\t.*\n/gm, '$1 ');
  expect(arclens(['vectors', 'train', '-', '--out', vectors, '--size', '8'], raw).status).toBe(0);
  const options = ['--features', 'ext,char,pos', '--vectors', vectors, '--epochs', '6', '--seed', '1,2'];
  training = trainWith('--out', model, '--predictions', predictions, ...options);
});

it('writes vectors in word2vec’s text format', () => {
  const [header, ...rows] = gunzipSync(readFileSync(vectors)).toString().trimEnd().split('\n');
  expect(header).toBe(`${rows.length} 8`);
  expect(rows.every((row) => row.split(' ').length === 9)).toBe(true);
});

it('reports epochs on standard error, and a result that eval confirms on standard output', () => {
  expect(training.stderr.match(/^epoch \d: dev LAS/gm)).toHaveLength(12);
  expect(training.stderr).toContain('cover 100.0% of the training words');
  expect(training.stderr).toContain('the training set overlaps');
  expect(training.stdout).toContain('mean over 2 seeds');
  const best = Math.max(...Array.from(training.stdout.matchAll(/best dev LAS ([\d.]+)/g), (match) => Number(match[1])));
  const { correct, gold } = JSON.parse(arclens(['eval', dev, predictions, '--format', 'json']).stdout).systems[0]
    .metrics.LAS;
  expect(best).toBeCloseTo((100 * correct) / gold, 1);
  expect(arclens(['parser', 'parse', model, dev]).stdout).toBe(readFileSync(predictions, 'utf8'));
});

it('leaves comments, multiword tokens, empty nodes and the other columns as they are', () => {
  const input =
    '# sent_id = x\n1-2\totterfound\t_\t_\t_\t_\t_\t_\t_\t_\n1\totter\tlemma\t_\tNN\tA=B\t_\t_\t2:x\tK=V \n' +
    '2\tfound\t_\t_\t_\t_\t_\t_\t_\t_\n2.1\tgap\t_\t_\t_\t_\t_\t_\t_\t_\n\n';
  const { stdout } = arclens(['parser', 'parse', model, '-'], input);
  const unpredicted = (text) =>
    text.split('\n').map((line) => line.split('\t').filter((_, at) => ![3, 6, 7].includes(at)));
  expect(unpredicted(stdout)).toEqual(unpredicted(input));
  expect(stdout).toMatch(/\t0\troot\t/);
});

it('parses raw text', () => {
  const { stdout } = arclens(['parser', 'parse', model, '-', '--text'], 'the otter found a map. Astrid watched.');
  expect(stdout.match(/^# text = .*/gm)).toEqual(['# text = the otter found a map.', '# text = Astrid watched.']);
  expect(stdout).toContain('2\totter\t_\tNOUN');
});

const formsOf = (stdout) =>
  stdout
    .trimEnd()
    .split('\n\n')
    .map((block) => block.match(/(?<=^\d+\t)[^\t]+/gm).join('|'));

it.each([
  [[], 'the otter found a map, Astrid.', ['the|otter|found|a|map|,|Astrid|.']],
  [[], 'the otter-heron found U.S.maps . Yes .\nok .', ['the|otter-heron|found|U.S.maps|.|Yes|.', 'ok|.']],
  [['--tokenised'], 'a map, Astrid. Yes.', ['a|map,|Astrid.|Yes.']],
  [['--text'], 'a map . Astrid watched .', ['a|map|.', 'Astrid|watched|.']],
])('with %j, reads %j', (options, text, sentences) => {
  expect(formsOf(arclens(['parser', 'parse', model, '-', ...options], text).stdout)).toEqual(sentences);
});

it('prints nothing for an empty text, and refuses damaged CoNLL-U rather than parse it as text', () => {
  expect(arclens(['parser', 'parse', model, '-'], '')).toMatchObject({ status: 0, stdout: '' });
  const { status, stderr } = arclens(['parser', 'parse', model, '-'], '1\totter\t_\tNOUN\n');
  expect([status, stderr]).toEqual([2, expect.stringContaining('standard input:1: expected 10')]);
});

it('puts the least confident sentences first, and changes nothing else', () => {
  const columns = '# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC\n';
  const input = `${columns}${toyText(4)}${conlluText('a to old the what . a')}# the end\n`;
  const run = (...options) => arclens(['parser', 'parse', model, '-', ...options], input).stdout;
  const blocksOf = (text) => text.slice(columns.length).split('\n\n');
  const sorted = run('--least-confident-first', '--confidence');
  const confidences = sorted.match(/(?<=^# confidence = ).*/gm).map(Number);
  expect(confidences).toEqual(confidences.toSorted((a, b) => a - b));
  expect(formsOf(sorted.replace('# the end', ''))[0]).toBe('a|to|old|the|what|.|a');
  expect([sorted.startsWith(columns), sorted.endsWith('\n\n# the end\n')]).toEqual([true, true]);
  expect(blocksOf(sorted.replace(/^# confidence.*\n/gm, '')).sort()).toEqual(blocksOf(run()).sort());
});

it('takes a shipped model by its code', () => {
  const { stdout } = arclens(['parser', 'parse', 'en', '-'], "She doesn't like the rain.");
  expect(stdout).toContain('1\tShe\t_\tPRON\t_\t_\t4\tnsubj');
});

it('gives the same output on several threads as on one', () => {
  const input = `${toyText(6400, 3)}# the end\n`;
  const [one, three] = ['1', '3'].map((jobs) => arclens(['parser', 'parse', model, '-', '--jobs', jobs], input).stdout);
  expect(one.split('\n')).toHaveLength(input.split('\n').length);
  expect(three === one).toBe(true);
});

it.each([
  [['--features', 'ext'], 'needs --vectors'],
  [['--features', 'char', '--vectors', vectors], 'needs ext'],
  [['--features', 'chars'], 'ext, char, pos'],
  [['--dropout', '2'], 'from 0 to 0.95'],
  [['--vectors', join(folder, 'absent.vec')], 'absent.vec: no such file'],
  [['--predictions', dev], 'would be replaced'],
])('refuses %j with one message, and writes nothing', (options, message) => {
  const out = join(folder, 'refused.model');
  const { status, stderr } = trainWith('--out', out, ...options);
  expect([status, stderr.match(/^(?!notice: ).+/gm).length, existsSync(out)]).toEqual([2, 1, false]);
  expect(stderr).toContain(message);
});

it('refuses a file that is not a model', () => {
  const { status, stderr } = arclens(['parser', 'parse', dev, dev]);
  expect([status, stderr]).toEqual([2, `error: ${dev}: not an arclens parser model, or a damaged one\n`]);
});

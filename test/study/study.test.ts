import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { packSample } from '../../src/study/sample.ts';
import { Study } from '../../src/study/study.ts';
import { conlluText } from '../data.ts';
import { imported, studyOf, textAbout } from './files.ts';

const GOLD = textAbout('a');
const WRONG = GOLD.replace('obj', 'obl');
const scores = async ({ source }) => {
  const { series } = await source.breakdown({ metric: 'LAS', dimension: 'language' });
  return Object.fromEntries(series.map(({ system, overall }) => [system, overall.value]));
};
const problems = ({ files }) => files.flatMap(({ problem }) => problem?.message ?? []);

describe('importing', () => {
  it('opens gzip files and zips made on macOS', async () => {
    const zip = zipSync({
      'run/': new Uint8Array(),
      'run/gold.conllu': strToU8(GOLD),
      'run/XXXX.conllu.gz': gzipSync(strToU8(WRONG)),
      'run/.DS_Store': strToU8('\0'),
      '__MACOSX/run/._gold.conllu': strToU8('\0\x05\x16'),
    });
    // A decomposed name in UTF-8, with the flag for UTF-8 left unset.
    const name = Buffer.from('se\u0301').toString('latin1');
    const bytes = Buffer.from(Buffer.from(zip).toString('latin1').replaceAll('XXXX', name), 'latin1');
    const { study, outline } = await studyOf({ 'Archive.ZIP': bytes });
    expect(outline.files.map(({ path }) => path)).toEqual([
      'Archive.ZIP/run/gold.conllu',
      'Archive.ZIP/run/sé.conllu.gz',
    ]);
    expect(await scores(study)).toEqual({ sé: 80 });
  });

  it('reports each bad file and goes on with the rest', async () => {
    const { study, outline } = await studyOf({
      'gold.conllu': GOLD,
      'good.txt': WRONG,
      'bad.conllu': GOLD.replace('\t2\tobj', '\tx\tobj'),
      'broken.zip': 'PK',
      'cut.conllu.gz': gzipSync(strToU8(GOLD)).slice(0, 30),
      'empty.conllu': '',
      'page.vec': '<!DOCTYPE html>',
      'README.md': '# Notes',
    });
    expect(await scores(study)).toEqual({ good: 80 });
    const causes = [
      /^bad.conllu:3: the HEAD "x"/,
      /^broken.zip: not a zip/,
      /^cut.conllu.gz: .*gzip/,
      /^empty.conllu: .*no sentences/,
      /web page/,
    ];
    expect(problems(outline)).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  });

  it('refuses a small zip that claims a huge content', async () => {
    const zip = Buffer.from(zipSync({ 'a.conllu': [new Uint8Array(2 ** 21), { level: 0 }] }));
    zip.writeUInt32LE(2 ** 31, zip.indexOf('PK\x01\x02') + 24);
    expect(problems((await studyOf({ 'big.zip': zip })).outline)).toEqual([expect.stringContaining('over 1 GB')]);
  });

  it('recognises vectors without parsing them', async () => {
    const vectors = imported('cc.sv.300.vec.gz', gzipSync(strToU8('2 2\na 0.1 0.2\nb 0.3 0.4\n')));
    const glove = imported('en/glove.txt', 'the 0.4 -1e-05 0.2\n');
    const row = strToU8('the 0.4 -1e-05 0.2\n'.repeat(1000));
    glove.file.stream = () => new ReadableStream({ pull: (endless) => endless.enqueue(row) });
    const gold = [imported('en/dev.conllu', GOLD), imported('sv/dev.conllu', textAbout('b'))];
    const { treebanks } = await new Study().importFiles([vectors, glove, ...gold]);
    expect(treebanks.map((treebank) => treebank.vectors.name)).toEqual(['glove.txt', 'cc.sv.300.vec.gz']);
  });

  it('says when one system had gold tokens or gold tags and another did not', async () => {
    const raw = conlluText('a1a2/VERB/0/root a3/NOUN/1/obj', 'a4/VERB/0/root a5/ADV/1/advmod');
    const { outline } = await studyOf({
      'gold.conllu': GOLD,
      'given.conllu': WRONG,
      'raw.conllu': raw,
      'tagged.conllu': GOLD.replace('ADV', 'X'),
    });
    expect(outline.treebanks[0].notices.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^given, tagged had gold tokens .* raw did not/),
      expect.stringMatching(/^given had gold tags .* raw, tagged did not/),
    ]);
  });

  it('joins a training set that comes in parts, and counts its overlap with gold', async () => {
    const parts = { 'train-1.conllu': textAbout('b'), 'train-2.conllu': conlluText('a4 a5') };
    const [{ train, notices }] = (await studyOf({ ...parts, 'dev.conllu': GOLD })).outline.treebanks;
    expect(await train.file.text()).toBe(Object.values(parts).join(''));
    expect(train.statistics).toMatchObject({ sentences: 3, words: 7 });
    expect(notices).toMatchObject([{ line: 5, message: expect.stringContaining('1 of 2 sentences (40.0%') }]);
  });
});

describe('editing', () => {
  const files = {
    'en/train.conllu': textAbout('b'),
    'en/dev.conllu': GOLD,
    'en/one.conllu': WRONG,
    'en/two.conllu': GOLD,
  };

  it('renames a treebank with all its files', async () => {
    const { study } = await studyOf(files);
    const outline = await study.editFile('en/dev.conllu', { treebank: 'English' });
    expect(new Set(outline.files.map(({ treebank }) => treebank))).toEqual(new Set(['English']));
    expect(outline.treebanks).toMatchObject([{ name: 'English', hasLexicon: true }]);
  });

  it('makes two systems the seeds of one', async () => {
    const { study } = await studyOf(files);
    expect(problems(await study.editFile('en/two.conllu', { system: 'one' }))).toEqual([
      expect.stringContaining('same treebank, system and seed'),
    ]);
    await study.editFile('en/two.conllu', { seed: 2 });
    expect(await scores(study)).toEqual({ one: 90 });
    await study.removeFiles(['en/one.conllu']);
    expect(await scores(study)).toEqual({ one: 100 });
  });

  it('lets the user say which file is gold', async () => {
    const { study } = await studyOf({ 'left.conllu': GOLD, 'right.conllu': WRONG });
    expect(problems(await study.editFile('left.conllu', { role: 'gold' }))).toEqual([]);
    expect(await scores(study)).toEqual({ right: 80 });
  });

  it('scores the matching sentences on request, and labels the figure', async () => {
    const { study, outline } = await studyOf({ 'gold.conllu': GOLD, 'mine.conllu': WRONG.replace('a5', 'z') });
    expect(outline.files[1].problem.remedy).toBe('matchingOnly');
    await study.editFile('mine.conllu', { matchingOnly: true });
    const { series, notes } = await study.source.breakdown({ metric: 'LAS', dimension: 'language' });
    expect(series[0].overall).toMatchObject({ correct: 2, gold: 3 });
    expect(notes).toEqual([expect.stringContaining('1 of 2')]);
  });

  it('replaces a trained run, orders the paper’s systems first, and labels a score that chose the epoch', async () => {
    const { study } = await studyOf(files);
    const run = (system, text) => ({
      treebank: 'en',
      system,
      seed: 1,
      file: new File([text], 'x'),
      trained: { choseEpoch: true, goldTags: false },
    });
    const changes = [
      study.addRun(run('+CHAR', WRONG)),
      study.addRun(run('BASELINE', WRONG)),
      study.addRun(run('+CHAR', GOLD)),
    ];
    expect((await changes[2]).systems).toEqual(['BASELINE', '+CHAR', 'one', 'two']);
    expect(await scores(study)).toMatchObject({ BASELINE: 80, '+CHAR': 100 });
    const { notes } = await study.source.breakdown({ metric: 'LAS', dimension: 'upos', systems: ['+CHAR'] });
    expect(notes).toEqual(['scored on the set that chose the best epoch']);
  });

  it('scores a trained run by its best epoch or, with a switch, by the mean of its best', async () => {
    const { study } = await studyOf(files);
    const [file, ...runnersUp] = [GOLD, WRONG, WRONG, WRONG].map((text) => new File([text], 'x'));
    await study.addRun({ treebank: 'en', system: '+CHAR', seed: 1, file, runnersUp });
    expect(await scores(study)).toMatchObject({ '+CHAR': 100 });
    const query = { metric: 'LAS', systems: ['+CHAR'], switches: { fiveBestEpochs: true } };
    const { series, notes } = await study.source.breakdown({ ...query, dimension: 'language' });
    expect(series[0].overall).toMatchObject({ value: (100 + 3 * 80) / 4 });
    expect(series[0].overall.spread).toBeUndefined();
    expect(notes).toEqual(['mean of the five best epochs']);
    const errors = { kind: 'verdict', metric: 'LAS', correct: false };
    expect((await study.source.sentences({ ...query, filters: [errors] })).total).toBe(0);

    const report = JSON.stringify(await study.source.report(query));
    const reopened = (await studyOf({ 'report.json': report })).study.source;
    for (const dimension of ['language', 'deprel']) {
      const live = await study.source.breakdown({ ...query, dimension });
      expect(await reopened.breakdown({ ...query, dimension })).toEqual(live);
    }
  });

  it('is left as it was by a change that fails', async () => {
    const { study, outline } = await studyOf(files);
    await expect(study.editFile('en/one.conllu', { seed: Number.NaN })).rejects.toThrow('whole number');
    expect(await study.outline()).toEqual(outline);
  });
});

it('loads a sample with its lexicon', async () => {
  const lexicon = { words: 90, types: 10, counts: [['a1', 49]] };
  const treebank = {
    name: 'English',
    gold: 'en/gold.conllu',
    lexicon,
    runs: [{ system: '+CHAR', file: 'en/plus-char.conllu' }],
  };
  const files = {
    'sample.json': JSON.stringify({ name: 'Sample', treebanks: [treebank] }),
    'en/gold.conllu': GOLD,
    'en/plus-char.conllu': WRONG,
  };
  const study = new Study();
  const outline = await study.loadSample(new Blob([packSample((path) => files[path])]));
  expect(outline).toMatchObject({
    systems: ['+CHAR'],
    treebanks: [{ name: 'English', modelLabelled: true, hasLexicon: true }],
  });
  // ln(1 / 100) = −4.6 and ln(50 / 100) = −0.7.
  const { categories } = await study.source.breakdown({ metric: 'HDLAS', dimension: 'frequency' });
  expect(categories).toEqual([
    { name: '-5', words: 4 },
    { name: '-1', words: 1 },
  ]);
});

it('draws a saved report', async () => {
  const { study } = await studyOf({ 'gold.conllu': GOLD, 'mine.conllu': WRONG });
  const saved = await studyOf({ 'report.json': JSON.stringify(await study.source.report({})) });
  expect(saved.outline.contents).toEqual({ ...(await study.source.contents()), live: false });
  expect(await scores(saved.study)).toEqual({ mine: 80 });
  const newer = await studyOf({ 'report.json': '{ "version": 99, "metrics": 1 }' });
  expect(problems(newer.outline)).toEqual([expect.stringContaining('newer arclens')]);
});

it('keeps a cross-validation with its training set when another treebank has that text as gold', async () => {
  const { study } = await studyOf({
    'old/train.conllu': textAbout('a'),
    'old/dev.conllu': textAbout('b'),
    'new/gold.conllu': textAbout('a').replace('obj', 'obl'),
  });
  const { runs } = await study.addRun({
    treebank: 'old',
    system: 'BASELINE',
    seed: 1,
    file: new File([textAbout('a')], 'folds.conllu'),
    runnersUp: [],
    trained: { choseEpoch: false, goldTags: false, folds: 2 },
  });
  expect(runs.map(({ treebank }) => treebank)).toEqual(['old (folds)']);
});

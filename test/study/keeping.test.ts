import { createHash } from 'node:crypto';
import { openAsBlob, rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { putFiles, takeFiles } from '../../src/base/file-slots.ts';
import { staysBehind } from '../../src/study/portable/portable-study.ts';
import { findStudies } from '../../src/study/portable/read-portable.ts';
import { writeStudyZip } from '../../src/study/portable/write-portable.ts';
import { Study } from '../../src/study/study.ts';
import { workplace } from '../cli/studies.ts';
import { imported, studyOf, textAbout } from './files.ts';

const GOLD = textAbout('a');
const TRAIN = textAbout('t');
const mistaken = (text: string) => text.replace('obj', 'obl');
const cellsOf = ({ runs }) => runs.map(({ treebank, system, seed }) => `${treebank}: ${system} ${seed}`);

function run(text: string, { seed = 1, epochs = 2, folds = undefined, treebank = 'en' } = {}) {
  const record = { key: '', settings: { features: [], epochs, seed }, backend: 'wasm', folds, data: {}, history: [] };
  const trained = { choseEpoch: false, goldTags: false, folds };
  return { treebank, system: 'BASELINE', seed, file: new File([text], 'x'), trained, record };
}

describe('the changes of a study', () => {
  it('are only the files that were touched, and bring another study to the same state', async () => {
    const { study } = await studyOf({ 'gold.conllu': GOLD, 'one.conllu': mistaken(GOLD), 'two.conllu': GOLD });
    const copy = new Study();
    await copy.restore(await study.takeChanges());
    await study.editFile('one.conllu', { system: 'mine' });
    await study.removeFiles(['two.conllu']);
    const changes = await study.takeChanges();
    expect([...changes.keys()]).toEqual(['one.conllu', 'two.conllu']);
    expect((await copy.restore(changes)).files).toEqual((await study.outline()).files);
    expect([(await study.takeChanges()).size, (await copy.takeChanges()).size]).toEqual([0, 0]);
  });

  it('have a treebank’s licence, but not another program’s model', async () => {
    const { study } = await studyOf({ 'LICENSE.txt': 'Free to use.', 'bert.pt': new Uint8Array(2e6) });
    expect((await study.portableFiles()).map(({ path }) => path)).toEqual(['LICENSE.txt']);
  });
});

describe('word vectors', () => {
  const LINES = 'otter 0.5 0.25\n'.repeat(1000);
  const large = new Blob(['9000 2\n', ...Array(17_000).fill(new Blob([LINES]))]);

  it('outlast their file on the disk', async () => {
    const { at, write } = workplace();
    write('en.vec', `1000 2\n${LINES}`);
    const { study } = await studyOf({ 'en.vec': await openAsBlob(at('en.vec')) });
    rmSync(at('en.vec'));
    expect(await (await study.portableFiles())[0].file.text()).toContain(LINES);
  });

  it('are at once said to be too large to keep, and stay behind whatever they are called', async () => {
    const { study, outline } = await studyOf({ 'conll17.vec': large, 'dev.conllu': GOLD });
    expect(outline.files[0].remark).toContain('too large to keep');
    const named = { ...imported('conll17.vec', large), stated: { role: 'vectors' } };
    expect([...(await study.portableFiles()), named].map(staysBehind)).toEqual([true, false, true]);
  });
});

it('finds the dev set of a test set, though another treebank is scored on a copy of it', async () => {
  const study = new Study();
  const add = (path, text, stated) => study.addFile({ ...imported(path, text), stated });
  await add('data/a/dev.conllu', GOLD, { role: 'gold', treebank: 'a' });
  await add('data/b/train.conllu', TRAIN, { role: 'train', treebank: 'b' });
  await add('data/b/dev.conllu', GOLD, { treebank: 'b' });
  const { treebanks } = await add('data/b/test.conllu', textAbout('z'), { role: 'gold', treebank: 'b' });
  expect(await treebanks[1].dev?.text()).toBe(GOLD);
});

describe('a trained run', () => {
  it.each([undefined, 2])('is said to be outdated once its training file is replaced (folds: %s)', async (folds) => {
    const { study } = await studyOf({ 'en/train.conllu': TRAIN, 'en/dev.conllu': GOLD });
    const made = run(folds ? TRAIN : GOLD, { folds });
    made.record.data = { train: createHash('sha256').update(TRAIN).digest('hex') };
    const said = ({ treebanks }) => JSON.stringify(treebanks.map(({ notices }) => notices));
    expect(said(await study.addRun(made))).not.toContain('other data');
    const outline = await study.importFiles([imported('en/train.conllu', mistaken(TRAIN))]);
    expect(said(outline)).toContain('BASELINE learned from other data');
  });

  it('stands beside other seeds with its settings, and replaces those with others', async () => {
    const { study } = await studyOf({ 'en/dev.conllu': GOLD });
    await study.addRun(run(GOLD));
    expect(cellsOf(await study.addRun(run(GOLD, { seed: 2 })))).toEqual(['en: BASELINE 1', 'en: BASELINE 2']);
    expect(cellsOf(await study.addRun(run(GOLD, { seed: 3, epochs: 9 })))).toEqual(['en: BASELINE 3']);
  });

  it('replaces the seeds that another version of training made', async () => {
    const { study } = await studyOf({ 'en/dev.conllu': GOLD });
    await study.addRun(run(GOLD));
    const later = run(GOLD, { seed: 2 });
    const outline = await study.addRun({ ...later, record: { ...later.record, trainingVersion: 2 } });
    expect(cellsOf(outline)).toEqual(['en: BASELINE 2']);
  });

  it('is not lost to a new one after it was given another name', async () => {
    const { study } = await studyOf({ 'en/dev.conllu': GOLD });
    const { runs } = await study.addRun(run(GOLD));
    await study.editFile(runs[0].path, { system: 'earlier' });
    expect((await study.addRun(run(GOLD, { epochs: 9 }))).systems).toEqual(['BASELINE', 'earlier']);
  });
});

describe('a cross-validation', () => {
  const las = async ({ source }, treebank: string) =>
    (await source.breakdown({ metric: 'LAS', dimension: 'language', treebanks: [treebank] })).series[0].overall.value;

  it('is scored against the training file as that is corrected, beside the runs on the dev set', async () => {
    const { study } = await studyOf({ 'en/train.conllu': mistaken(TRAIN), 'en/dev.conllu': GOLD });
    await study.addRun(run(GOLD));
    const outline = await study.addRun(run(TRAIN, { folds: 2 }));
    expect(cellsOf(outline)).toEqual(['en: BASELINE 1', 'en (folds): BASELINE 1']);
    expect(outline.treebanks.map(({ hasLexicon }) => hasLexicon)).toEqual([true, false]);
    expect([await las(study, 'en'), await las(study, 'en (folds)')]).toEqual([100, 80]);
    await study.importFiles([imported('en/train.conllu', TRAIN)]);
    expect(await las(study, 'en (folds)')).toBe(100);
  });

  it.each([
    ['en/train.conllu', 'English (folds): BASELINE 1'],
    ['en/test.conllu', 'English: BASELINE 1'],
  ])('of %s alone follows its new name', async (path, cell) => {
    const { study } = await studyOf({ [path]: TRAIN });
    await study.addRun(run(TRAIN, { folds: 2 }));
    expect(cellsOf(await study.editFile(path, { treebank: 'English' }))).toEqual([cell]);
  });
});

describe('attachments', () => {
  it('are any JSON with files inside', () => {
    const file = new File(['text'], 'a.txt');
    fc.assert(
      fc.property(fc.jsonValue(), (json) => {
        const { value, files } = takeFiles({ json, inputs: [file, { again: file }] });
        expect(files).toHaveLength(1);
        const back = putFiles(value, files);
        expect(JSON.stringify(back.json)).toBe(JSON.stringify(json));
        expect(back.inputs[1].again).toBe(file);
      }),
      { seed: 1 },
    );
  });

  it('travel in the zip, each file under its own name', async () => {
    const attachments = ['first.txt', 'second.txt'].map((name) => ({
      kind: 'experiment',
      id: name,
      value: { folds: 3, source: [new File(['the same text'], name)] },
    }));
    const zip = await writeStudyZip({ name: 'Mine', files: [], attachments });
    const { studies, rest } = await findStudies([imported('mine.zip', zip)]);
    const read = studies[0].attachments.map(async ({ value }) => [
      value.folds,
      value.source[0].name,
      await value.source[0].text(),
    ]);
    expect(await Promise.all(read)).toEqual(attachments.map(({ id }) => [3, id, 'the same text']));
    expect(rest).toEqual([]);
  });
});

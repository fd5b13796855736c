import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cellsOf } from '../../src/study/study-file/cells.ts';
import { readStudyFile } from '../../src/study/study-file/read-study-file.ts';
import { jsonSchemaText } from '../../src/study/study-file/schema.ts';
import { writeStudyFile } from '../../src/study/study-file/write-study-file.ts';
import { DEFAULT_VECTOR_SETTINGS, resolveSettings } from '../../src/study/training-settings.ts';

const KO = { name: 'ko', train: 'train.conllu', dev: 'dev.conllu' };

async function cells(study) {
  const text = typeof study === 'string' ? study : JSON.stringify({ treebanks: [KO], systems: ['BASELINE'], ...study });
  return cellsOf(await readStudyFile(new File([text], 'study.json')), 'study.json');
}

it('publishes the schema that it reads by (npm run schema)', () => {
  expect(readFileSync('public/study.schema.json', 'utf8')).toBe(jsonSchemaText());
});

it('crosses systems, tag sources, character sizes and seeds, in the order given', async () => {
  const found = await cells({
    treebanks: [KO, { ...KO, name: 'en', epochs: 10 }],
    systems: [
      '-EXT',
      { system: ['+POS', '+CHAR'], tags: ['gold', 'hmm'], charSize: 24, treebanks: ['en'] },
      { system: '−EXT', seeds: [1, 2], treebanks: ['ko'] },
      { system: '+CHAR', label: 'short', charSize: 100, epochs: 3, treebanks: ['en'] },
    ],
    tags: 'neural',
    epochs: 20,
  });
  expect(
    found.map(({ treebank, system, tagSource, settings: { seed, epochs, charSize, charLstmSize } }) =>
      [treebank.name, system, seed, epochs, tagSource, charSize, charLstmSize].join(' '),
    ),
  ).toEqual([
    'ko −EXT 1 20 neural 500 100',
    'en −EXT 1 10 neural 500 100',
    'en +POS (gold tags) 1 10 gold 500 100',
    'en +POS (HMM tags) 1 10 hmm 500 100',
    'en +CHAR (characters 24) 1 10 neural 24 50',
    'ko −EXT 2 20 neural 500 100',
    'en +CHAR (short) 1 3 neural 100 75',
  ]);
});

it('reads back the runs that the Train view wrote', async () => {
  const file = (name) => new File([name], name);
  const choices = { preset: 'small', charSize: 24, rate: 0.02, epochs: 4 };
  const run = (treebank, system, features, seed, more) => ({
    treebank,
    system,
    settings: resolveSettings({ ...choices, features, seed }),
    tagSource: 'gold',
    files: { train: file('a.conllu.gz'), dev: file('b.conllu') },
    ...more,
  });
  const rawText = { files: [file('news.txt'), file('books.txt')], settings: { ...DEFAULT_VECTOR_SETTINGS, size: 9 } };
  const runs = [
    ...[1, 2].map((seed) => run('a/b', '+CHAR (mine)', ['char'], seed, { folds: 3 })),
    ...[1, 2].map((seed) => run('c', '−CHAR (mine, gold tags)', ['ext', 'pos'], seed, { rawText })),
  ];
  const [study, ...data] = writeStudyFile('Mine', runs).files;
  const found = await cells(await study.file.text());
  const gist = ({ treebank, system, settings, tagSource }) => [treebank.name ?? treebank, system, settings, tagSource];
  expect(found.map(gist)).toEqual(runs.map(gist));
  const [folded, { train, dev, vectors }] = [found[0].treebank, found[2].treebank];
  expect([folded.train, train, dev, ...vectors.text].sort()).toEqual(data.map(({ path }) => path).sort());
  expect([folded.folds, train, vectors.size]).toEqual([3, 'c/train.conllu.gz', 9]);
});

it.each([
  ['{\n"systems": [],\n}', /study.json:3: not valid JSON/],
  [{ version: 2, shape: 'new' }, /newer arclens \(format 2\)/],
  [{ seed: 1 }, /Unrecognized key: "seed"/],
  [{ systems: ['+CHARS'] }, /systems\[0\]: expected one of BASELINE, \+EXT/],
  [{ systems: [{ system: '+POS', tags: 'crf' }] }, /systems\[0\].tags: expected one of hmm/],
  [{ systems: ['+EXT'] }, /for \+EXT on "ko", give that treebank "vectors"/],
  [{ systems: ['+POS'], tags: 'file' }, /"tagged"/],
  [{ systems: ['BASELINE', { system: 'BASELINE', seeds: [2], epochs: 3 }] }, /listed twice, with other settings/],
  [{ systems: [{ system: 'BASELINE', treebanks: ['kr'] }] }, /"kr" is not among the treebanks/],
  [{ treebanks: ['n<9', 'N>9'].map((name) => ({ ...KO, name })) }, /"n<9" and "N>9" would share a folder/],
  [{ systems: ['1/2', '1:2'].map((label) => ({ system: '+POS', label })) }, /would share a folder/],
  [{ treebanks: [{ ...KO, test: 't', tagged: 'x' }], systems: ['+POS'], tags: 'file' }, /none for the test set/],
  [{ treebanks: [KO, KO] }, /"ko" is listed twice/],
  [{ treebanks: [{ ...KO, dev: undefined }] }, /"folds": 5/],
  [{ treebanks: [{ ...KO, folds: 5 }] }, /no place for "dev"/],
  [{ treebanks: [{ name: 'ko', ud: 'UD_Korean-GSD', release: 2.1 }] }, /release in quotes/],
])('refuses %j', async (study, message) => {
  await expect(cells(study)).rejects.toThrow(message);
});

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { arclens } from '../command.ts';
import { toyText } from '../toy.ts';
import { TOY, workplace } from './studies.ts';

const swedish = (text: string) => text.replaceAll('otter', 'ötter').replaceAll('map', 'måp');
const [TRAIN, DEV] = [toyText(40), toyText(12, 2)].map(swedish);
const latin1 = (text: string) => Buffer.from(text, 'latin1');

test('eval names the line that is not UTF-8, and reads each file in the encoding that is named for it', async () => {
  const { write, run, at } = workplace();
  write('gold.conllu', latin1(DEV));
  write('out/a.txt', Buffer.from(`\uFEFF${DEV}`, 'utf16le'));
  write(
    'b.zip',
    zipSync({ 'b.conllu': Buffer.from(DEV), '__MACOSX/._b.conllu': Buffer.of(0, 5), README: Buffer.of(65) }),
  );
  const line = DEV.slice(0, DEV.search(/[åö]/)).split('\n').length;
  expect((await run('eval', 'gold.conllu', 'out')).stderr).toMatch(
    new RegExp(`^error: gold.conllu:${line}: this is not UTF-8 text.* --encoding`),
  );
  const named = ['out=utf-16le', 'latin1', 'b.zip=utf-8'].flatMap((each) => ['--encoding', each]);
  const { systems } = JSON.parse(
    (await run('eval', 'gold.conllu', 'out', 'b.zip', '--format', 'json', ...named)).stdout,
  );
  expect(systems.map(({ name, metrics: { LAS } }) => [name, LAS.correct / LAS.gold]).sort()).toEqual([
    ['b', 1],
    ['out', 1],
  ]);
  const piped = arclens(['eval', at('gold.conllu'), '-', '-v', '--encoding', 'latin1'], gzipSync(latin1(DEV)));
  expect(piped.stdout).toMatch(/^LAS +\| +100\.00/m);
  expect((await run('eval', 'gold.conllu', '--encoding', 'klingon')).stderr).toContain('"klingon" is no encoding');
});

test.each([
  ['tagger train train.conllu --out made', 'made'],
  ['tagger evaluate train.conllu --folds 2 --jobs 1 --out lab', 'lab/result.json'],
  ['vectors train train.conllu --out made --min-count 1 --size 4 --epochs 1', 'made'],
  ['parser parse en dev.conllu'],
  ['study run study.json --out study --jobs 1', 'study/trained/toy/BASELINE/seed-1.conllu'],
])('%s makes of Latin-1 what it makes of UTF-8', async (command, made) => {
  const results = [undefined, 'latin1'].map(async (encoding) => {
    const { write, run, at, describe } = workplace();
    write('train.conllu', Buffer.from(TRAIN, encoding));
    write('dev.conllu', Buffer.from(DEV, encoding));
    describe({ treebanks: [{ ...TOY, encoding }], systems: ['BASELINE'], epochs: 1 });
    const option = encoding && !command.startsWith('study') ? ['--encoding', encoding] : [];
    const { status, stdout } = await run(...command.split(' '), ...option);
    expect(status).toBe(0);
    return made ? readFileSync(at(made), 'latin1').replace(/seconds": ?[\d.e-]+/gi, '') : stdout;
  });
  const [clean, named] = await Promise.all(results);
  expect(named).toBe(clean);
});

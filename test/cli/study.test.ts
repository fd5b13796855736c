import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { toyText } from '../toy.ts';
import { jobsDone, TINY, TOY, workplace } from './studies.ts';

async function untilPrinted(child, pattern) {
  for await (const line of createInterface(child.stderr)) if (pattern.test(line)) return line;
  throw new Error(`The command ended without printing ${pattern}.`);
}

it('trains what `parser train` does, skips it next time, and trains again only what has changed', async () => {
  const { at, write, run, describe, study, manifest } = workplace();
  write('other.conllu.gz', gzipSync(toyText(20, 3)));
  const treebanks = [TOY, { ...TOY, name: 'other', train: 'other.conllu.gz' }];
  describe({ treebanks, systems: ['-EXT'], seeds: [7] });
  const first = await study('out');
  expect(jobsDone(first)).toEqual(['other tags', 'other −EXT, seed 7', 'toy tags', 'toy −EXT, seed 7']);
  expect([first.status, first.stdout]).toEqual([0, expect.stringMatching(/^LAS by language\n.*−EXT\n/)]);

  const flags = Object.entries(TINY).map(
    ([name, value]) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}=${value}`,
  );
  const alone = 'parser train train.conllu --dev dev.conllu --out m --predictions p --features char,pos --seed 7';
  await run(...alone.split(' '), ...flags);
  expect(readFileSync(at('out/trained/toy/-EXT/seed-7.conllu'), 'utf8')).toBe(readFileSync(at('p'), 'utf8'));
  expect(readFileSync(at('out/trained/toy/-EXT/seed-7.model')).equals(readFileSync(at('m')))).toBe(true);
  expect(manifest('out').files.find(({ path }) => path.startsWith('trained/toy')).record).toMatchObject({
    settings: { seed: 7, epochs: 2, features: ['char', 'pos'] },
    data: { train: createHash('sha256').update(toyText(40)).digest('hex') },
  });

  expect(jobsDone(await study('out'))).toEqual([]);
  write('train.conllu', toyText(41));
  expect(jobsDone(await study('out'))).toEqual(['toy tags', 'toy −EXT, seed 7']);
  expect(readFileSync(at('out/data/toy/train.conllu'), 'utf8')).toBe(toyText(41));
  describe({ treebanks: [TOY, { ...treebanks[1], epochs: 1 }], systems: ['-EXT'], seeds: [7] });
  expect(jobsDone(await study('out'))).toEqual(['other −EXT, seed 7']);
  expect(readdirSync(at('out/trained/other/-EXT'))).toEqual(['seed-7.conllu', 'seed-7.model']);
});

it('mends a damaged run, follows a new name without the work folder, and deletes no run that is dropped', async () => {
  const { at, describe, study, hashes } = workplace();
  describe({ systems: ['BASELINE'], epochs: 1 });
  await study('out');
  const whole = hashes('out');
  const model = readFileSync(at('out/trained/toy/BASELINE/seed-1.model'));
  truncateSync(at('out/trained/toy/BASELINE/seed-1.model'), 10);
  expect([jobsDone(await study('out')), hashes('out')]).toEqual([[], whole]);

  rmSync(at('out/.work'), { recursive: true });
  describe({ treebanks: [{ ...TOY, name: '../up' }], systems: ['BASELINE'], epochs: 1 });
  expect(jobsDone(await study('out', '--report', 'report.json'))).toEqual([]);
  expect(readdirSync(at('out/trained'))).toEqual(['_._up']);
  expect(readFileSync(at('out/trained/_._up/BASELINE/seed-1.model')).equals(model)).toBe(true);
  const [shelf] = readdirSync(at('out/.work/replaced'));
  expect(existsSync(at(`out/.work/replaced/${shelf}/trained/toy/BASELINE/seed-1.model`))).toBe(true);
});

it('resumes after kill -9 from the last epoch, to the same results', async () => {
  const { write, start, run, describe, study, hashes } = workplace();
  write('train.conllu', toyText(120));
  describe({ systems: [{ system: 'BASELINE', epochs: 1 }, '+POS'], epochs: 15 });
  await study('unbroken');

  const child = start('study', 'run', 'study.json', '--out', 'out', '--jobs', '1');
  const thirdEpoch = await untilPrinted(child, /\+POS: epoch 3:/);
  child.kill('SIGKILL');
  await once(child, 'exit');
  const between = await run('eval', 'out', '--format', 'json');
  expect(JSON.parse(between.stdout).systems.map(({ name }) => name)).toEqual(['BASELINE']);

  const resumed = await study('out');
  expect(jobsDone(resumed)).toEqual(['toy +POS']);
  expect(hashes('out')).toEqual(hashes('unbroken'));
  // With its very speed, so it was not trained again.
  expect(resumed.stderr).toContain(thirdEpoch);
});

it('refuses a second command in the same folder', async () => {
  const { start, describe, study } = workplace();
  describe({ systems: ['BASELINE'], epochs: 1000 });
  const child = start('study', 'run', 'study.json', '--out', 'out');
  await untilPrinted(child, /to do/);
  const second = await study('out').finally(() => child.kill('SIGKILL'));
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining('another arclens')]);
});

it('goes on after a run fails, and says why it did', async () => {
  const { write, run, describe, study } = workplace();
  write('bad.conllu', `${toyText(1)}1\tcut\n`);
  describe({ treebanks: [{ ...TOY, name: 'bad', train: 'bad.conllu' }, TOY], systems: ['+POS'], epochs: 1 });
  const { status, stderr } = await study('out', '--jobs', '1');
  expect(status).toBe(2);
  expect(stderr).toMatch(/failed: bad tags: bad.conllu:5: expected 10 /);
  expect(stderr).toMatch(/not finished: bad \+POS\n1 of 2 runs finished/);
  expect((await run('eval', 'out')).status).toBe(0);
});

it('stops at once if the folder cannot be written, and has kept what was trained', async () => {
  const { at, write, describe, study } = workplace();
  describe({ systems: ['BASELINE', { system: '+CHAR', epochs: 1000 }] });
  await study('out', '--collect');
  write('out/trained', 'in the way');
  const { status, stderr } = await study('out');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: out.trained.toy.BASELINE.seed-1.conllu: /m)]);
  expect(stderr).not.toContain('+CHAR: done');
  rmSync(at('out/trained'));
  expect((await study('out', '--collect')).stderr).toContain('1 of 2 runs finished');
});

it('adds each run to a report as `eval` counts it, and repeats none that the report has', async () => {
  const { at, write, run, describe, study } = workplace();
  write('test.conllu', toyText(9, 5));
  const treebanks = [{ ...TOY, test: 'test.conllu', vectors: { text: 'raw.txt', size: 6, epochs: 1 } }];
  const report = () => JSON.parse(readFileSync(at('report.json'), 'utf8')).systems;
  describe({ treebanks, systems: ['+EXT'] });
  expect((await study('out', '--report', 'report.json')).stderr).toContain('dev.conllu: Not scored: it chooses');
  const [counts] = report();
  const plain = 'eval test.conllu out/trained/toy/+EXT/seed-1.conllu --train train.conllu --by all --format json';
  const [expected] = JSON.parse((await run(...plain.split(' '))).stdout).systems;
  expect([counts.metrics, counts.by.upos, counts.by.frequency]).toEqual([
    expected.metrics,
    expected.by.upos,
    expected.by.frequency,
  ]);
  expect(counts.record.vectorSettings).toMatchObject({ size: 6, window: 2 });

  describe({ treebanks, systems: ['+EXT', 'BASELINE'] });
  expect(jobsDone(await study('elsewhere', '--report', 'report.json'))).toEqual(['toy BASELINE']);
  expect(report()).toEqual([counts, expect.objectContaining({ name: 'BASELINE' })]);
});

it('trains the cells that are picked, and reports what the study file asks for in its order', async () => {
  const { at, describe, study } = workplace();
  const report = { fiveBestEpochs: true, by: ['upos'], metrics: ['LAS'] };
  describe({ systems: ['BASELINE', '+POS', '-EXT'], report });
  const picked = (system) => study('out', '--report', 'report.json', '--treebank', 'toy', '--system', system);
  const first = await picked('-EXT');
  expect([first.status, jobsDone(first)]).toEqual([0, ['toy tags', 'toy −EXT']]);
  expect(jobsDone(await picked('BASELINE'))).toEqual(['toy BASELINE']);
  expect(readdirSync(at('out/trained/toy'))).toEqual(['-EXT', 'BASELINE']);

  const { systems } = JSON.parse(readFileSync(at('report.json'), 'utf8'));
  expect(systems.map(({ name, epochs }) => `${name} ${epochs}`)).toEqual(['BASELINE 2', '−EXT 2']);
  const [{ metrics, by, record }] = systems;
  expect([Object.keys(metrics), Object.keys(by)]).toEqual([['LAS'], ['upos']]);
  expect((100 * metrics.LAS.correct) / metrics.LAS.gold).toBeCloseTo(
    (record.history[0].las + record.history[1].las) / 2,
  );

  expect((await picked('+CHAR')).stderr).toContain('no system "+CHAR". It has BASELINE, +POS, −EXT.');
  describe({ systems: ['BASELINE'] });
  expect((await picked('BASELINE')).stderr).toContain('differ in "fiveBestEpochs"');
});

it('keeps no seed of earlier settings in a report, and overwrites no file of the user’s in the folder', async () => {
  const { at, write, describe, study } = workplace();
  describe({ systems: ['BASELINE'], epochs: 1 });
  await study('out', '--report', 'report.json');
  write('out/trained/toy/BASELINE/seed-2.conllu', 'mine');
  describe({ systems: ['BASELINE'], seeds: [2] });
  const { stderr } = await study('out', '--report', 'report.json');
  expect(JSON.parse(readFileSync(at('report.json'), 'utf8')).systems.map(({ seed }) => seed)).toEqual([2]);
  const [, shelf] = /notice: (.*): moved 1 file here/.exec(stderr);
  expect(readFileSync(at(`${shelf}/trained/toy/BASELINE/seed-2.conllu`), 'utf8')).toBe('mine');
});

it('cross-validates, with a prediction for every sentence of every part', async () => {
  const { at, run, describe, study } = workplace();
  describe({ treebanks: [{ name: 'toy', train: ['train.conllu', 'dev.conllu'], folds: 2 }], systems: ['BASELINE'] });
  expect(jobsDone(await study('out'))).toHaveLength(3);
  expect(readFileSync(at('out/data/toy/gold.conllu'), 'utf8')).toBe(toyText(40) + toyText(12, 2));
  const [{ metrics, notes }] = JSON.parse((await run('eval', 'out', '--format', 'json')).stdout).systems;
  expect([metrics.Sentences.correct, notes]).toEqual([52, ['2-fold cross-validation']]);
});

it.each([
  [['.'], /this folder holds "dev.conllu"/],
  [['out', '--report', 'train.conllu'], /train.conllu(:1)?: not valid JSON/],
  [['out', '--', '--mem=4G'], /needs --slurm/],
  [['out', '--slurm', '--', '--array=1-3'], /arclens sets that option itself/],
  [['out', '--slurm'], /--slurm needs squeue, which is not on the PATH/],
])('refuses --out %j', async (args, message) => {
  const { at, describe, study } = workplace({ PATH: '/nowhere' });
  describe({ systems: ['BASELINE'] });
  const { status, stderr } = await study(...args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(readFileSync(at('train.conllu'), 'utf8')).toBe(toyText(40));
});

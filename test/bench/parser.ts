import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BIN, inScratch } from '../command.ts';
import { sharedPath, sharedTreebank } from '../data.ts';
import { isOnPath } from './measure.ts';

const arclens = (...args) => [process.execPath, BIN, ...args];
const treebank = (code, part) => sharedPath('data/treebanks', code, `${part}.conllu`);
const wordsIn = async (path) => (await sharedTreebank(path)).wordCount;
const numberIn = (line, pattern) => Number(pattern.exec(line)?.[1].replaceAll(',', ''));
const LAS = /(?:dev LAS|Dev score) ([\d.]+)/;
const SPEED = /([\d,]+) words\/s/;

/** Each line of a command's standard error with its time, and the time of its end. It is stopped once `isEnough`. */
async function watch([command, ...args], isEnough = (_line) => false) {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(child, 'close');
  const lines = [];
  for await (const text of createInterface(child.stderr)) {
    lines.push({ text, seconds: seconds() });
    if (isEnough(text)) child.kill();
  }
  const [status] = await closed;
  if (status) throw new Error(`${command} failed: ${lines.at(-1)?.text}`);
  return { seconds: seconds(), find: (pattern) => lines.find(({ text }) => pattern.test(text)), lines };
}

const reaches70 = (line) => numberIn(line, LAS) >= 70;
const secondsTo70 = ({ lines }) => lines.find(({ text }) => reaches70(text))?.seconds;

function trainCommand(code, out, ...options) {
  return arclens(
    'parser',
    'train',
    treebank(code, 'train'),
    '--dev',
    treebank(code, 'dev'),
    '--out',
    out,
    '--features',
    'char',
    ...options,
  );
}

const train = (...args) => watch(trainCommand(...args));

/** Words per second without start-up: the time for a file, less the time for its first sentence. */
async function parsingSpeed(folder, path, commandFor) {
  const first = join(folder, 'first.conllu');
  writeFileSync(first, `${readFileSync(path, 'utf8').split('\n\n', 1)[0]}\n\n`);
  const seconds = (await watch(commandFor(path))).seconds - (await watch(commandFor(first))).seconds;
  return ((await wordsIn(path)) - (await wordsIn(first))) / seconds;
}

const parseWith = (model, jobs) => (path) => arclens('parser', 'parse', model, path, ...(jobs ? ['--jobs', jobs] : []));

async function benchUuparser(folder) {
  if (!isOnPath('uuparser')) return {};
  const files = ['--trainfile', treebank('ko', 'train'), '--devfile', treebank('ko', 'dev')];
  const run = await watch(['uuparser', '--outdir', folder, ...files, '--dynet-seed', '1'], reaches70);
  const epochSeconds = run.find(/Finished epoch 2/).seconds - run.find(/Starting epoch 2/).seconds;
  const predict = ['uuparser', '--predict', '--outdir', folder, '--model', 'barchybrid.model2', '--disable-pred-eval'];
  return {
    training: (await wordsIn(treebank('ko', 'train'))) / epochSeconds,
    parsing: await parsingSpeed(folder, treebank('ko', 'train'), (path) => [...predict, '--testfile', path]),
    to70: secondsTo70(run),
  };
}

/** Korean +CHAR, beside UUParser where that is on PATH. Training speed is that of the second epoch. */
export const benchParser = () =>
  inScratch(async (folder) => {
    const [model, small] = ['ko.model', 'small.model'].map((name) => join(folder, name));
    const five = await train('ko', model, '--epochs', '5');
    const quick = await train('ko', small, '--preset', 'small', '--epochs', '5');
    const bestLas = ({ lines }) => Math.max(...lines.map(({ text }) => numberIn(text, LAS) || 0));
    const speedOf = (file) => parsingSpeed(folder, treebank('ko', 'train'), parseWith(file, '1'));
    const to70With = async (size) =>
      secondsTo70(await watch(trainCommand('ko', model, '--epochs', '5', '--char-size', size), reaches70));
    const peer = await benchUuparser(folder);
    return [
      {
        name: 'Korean: training',
        value: numberIn(five.find(/^epoch 2/).text, SPEED),
        unit: 'words/s',
        peer: peer.training,
      },
      { name: 'Korean: parsing', value: await speedOf(model), unit: 'words/s', peer: peer.parsing },
      { name: 'Korean: dev LAS after 5 epochs', value: bestLas(five), unit: '%' },
      { name: 'Korean: from start to dev LAS 70', value: secondsTo70(five), unit: 's', peer: peer.to70 },
      { name: 'Korean, characters 100: from start to dev LAS 70', value: await to70With('100'), unit: 's' },
      { name: 'Korean, characters 24: from start to dev LAS 70', value: await to70With('24'), unit: 's' },
      { name: 'Korean, small: from start to dev LAS 70', value: secondsTo70(quick), unit: 's' },
      { name: 'Korean, small: dev LAS after 5 epochs', value: bestLas(quick), unit: '%' },
      { name: 'Korean, small: parsing', value: await speedOf(small), unit: 'words/s' },
    ];
  });

/** One epoch of +CHAR on treebanks that nothing was tuned on, and the longest sentence that we have. */
export const benchLanguages = () =>
  inScratch(async (folder) => {
    const figures = [];
    const model = join(folder, 'parser.model');
    for (const [code, name] of Object.entries({ en: 'English', zh: 'Chinese', grc: 'Ancient Greek' })) {
      const run = await train(code, model, '--epochs', '1');
      const parsing = await parsingSpeed(
        folder,
        sharedPath('data/conll17', code === 'grc' ? 'grc_proiel' : code, 'gold.conllu'),
        parseWith(model, '1'),
      );
      figures.push(
        { name: `${name}: training`, value: numberIn(run.find(SPEED).text, SPEED), unit: 'words/s' },
        { name: `${name}: parsing`, value: parsing, unit: 'words/s' },
      );
    }
    const long = sharedPath('data/formats/very-long-sentence.ar.NC.conllu');
    const { seconds } = await watch(parseWith(model, '1')(long));
    return [...figures, { name: 'Parsing a sentence of 398 words, whole process', value: seconds, unit: 's' }];
  });

export const benchThreads = () =>
  inScratch(async (folder) => {
    const model = join(folder, 'parser.model');
    await train('he', model, '--epochs', '1');
    const seconds = async (jobs) => (await watch(parseWith(model, jobs)(treebank('zh', 'train')))).seconds;
    return [
      { name: 'Parsing 99k words on one thread, whole process', value: await seconds('1'), unit: 's' },
      { name: 'Parsing 99k words on all cores, whole process', value: await seconds(), unit: 's' },
    ];
  });

export const benchVectors = () =>
  inScratch(async (folder) => {
    const text = sharedPath('data/raw/en-sotu.txt.gz');
    const run = await watch(
      arclens('vectors', 'train', text, '--out', join(folder, 'en.vec'), '--epochs', '3', '--window', '5'),
    );
    return [
      {
        name: 'Training vectors, 100 dimensions, window 5',
        value: numberIn(run.find(SPEED).text, SPEED),
        unit: 'words/s',
      },
    ];
  });

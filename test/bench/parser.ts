import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BIN, inScratch } from '../command.ts';
import { sharedPath, sharedTreebank } from '../data.ts';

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

function train(code, out, ...options) {
  return watch(
    arclens('parser', 'train', treebank(code, 'train'), '--dev', treebank(code, 'dev'), '--out', out, ...options),
  );
}

/** Words per second without start-up: the time for a file, less the time for its first sentence. */
async function parsingSpeed(folder, path, commandFor) {
  const first = join(folder, 'first.conllu');
  writeFileSync(first, `${readFileSync(path, 'utf8').split('\n\n', 1)[0]}\n\n`);
  const seconds = (await watch(commandFor(path))).seconds - (await watch(commandFor(first))).seconds;
  return ((await wordsIn(path)) - (await wordsIn(first))) / seconds;
}

const parseWith = (model, jobs) => (path) => arclens('parser', 'parse', model, path, ...(jobs ? ['--jobs', jobs] : []));

async function benchUuparser(folder) {
  if (spawnSync('uuparser', ['--help']).status !== 0) return {};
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
    const five = await train('ko', model, '--features', 'char', '--epochs', '5');
    const quick = await train('ko', small, '--features', 'char', '--preset', 'small', '--epochs', '5');
    const bestLas = ({ lines }) => Math.max(...lines.map(({ text }) => numberIn(text, LAS) || 0));
    const speedOf = (file, jobs) => parsingSpeed(folder, treebank('ko', 'train'), parseWith(file, jobs));
    const peer = await benchUuparser(folder);
    return [
      {
        name: 'Korean: training',
        value: numberIn(five.find(/^epoch 2/).text, SPEED),
        unit: 'words/s',
        peer: peer.training,
      },
      { name: 'Korean: parsing', value: await speedOf(model, '1'), unit: 'words/s', peer: peer.parsing },
      { name: 'Korean: parsing on all cores', value: await speedOf(model), unit: 'words/s' },
      { name: 'Korean: dev LAS after 5 epochs', value: bestLas(five), unit: '%' },
      { name: 'Korean: from start to dev LAS 70', value: secondsTo70(five), unit: 's', peer: peer.to70 },
      { name: 'Korean, small: from start to dev LAS 70', value: secondsTo70(quick), unit: 's' },
      { name: 'Korean, small: dev LAS after 5 epochs', value: bestLas(quick), unit: '%' },
      { name: 'Korean, small: parsing', value: await speedOf(small, '1'), unit: 'words/s' },
    ];
  });

/** One epoch of +CHAR on treebanks that nothing was tuned on, and the longest sentence that we have. */
export const benchLanguages = () =>
  inScratch(async (folder) => {
    const figures = [];
    const model = join(folder, 'parser.model');
    for (const [code, name] of Object.entries({ en: 'English', zh: 'Chinese', grc: 'Ancient Greek' })) {
      const run = await train(code, model, '--features', 'char', '--epochs', '1');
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

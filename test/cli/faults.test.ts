import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { writeWhole } from '../../src/cli/files.ts';
import { BIN, scratchFolder } from '../command.ts';
import { toyText } from '../toy.ts';

const MODEL = resolve(import.meta.dirname, '../pipeline/version-1-hmm.model');
const TRAIN_PARSER = 'parser train gold.conllu --dev gold.conllu --preset small --epochs 1';

const cwd = scratchFolder();
afterAll(() => fs.rmSync(cwd, { recursive: true }));
const at = (path) => join(cwd, path);
const read = (path) => fs.readFileSync(at(path), 'utf8');
const partials = () => fs.readdirSync(cwd, { recursive: true }).filter((name) => name.endsWith('.partial'));
const studyOf = (train) =>
  JSON.stringify({
    treebanks: [{ name: 'toy', train, dev: 'gold.conllu' }],
    systems: ['BASELINE'],
    epochs: 1,
    preset: 'small',
  });

/** Its 120 MB of comments are all kept. */
const heavy = `#${'x'.repeat(20_000)}\n1\ta\t_\tX\t_\t_\t0\troot\t_\t_\n\n`.repeat(6000);
for (const [path, content] of Object.entries({
  'gold.conllu': toyText(20),
  'heavy.conllu': heavy,
  'raw.txt': Array.from({ length: 2000 }, (_, word) => `w${word % 200}`).join(' '),
  'study.json': studyOf('gold.conllu'),
  'heavy.json': studyOf('heavy.conllu'),
})) {
  fs.writeFileSync(at(path), content);
}

/** `before` is for the shell. */
const run = (command: string, before = '') =>
  spawnSync('sh', ['-c', `${before} exec "$0" "$1" ${command}`, process.execPath, BIN], { cwd, encoding: 'utf8' });

function start(args: string[], env = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

async function ending(child) {
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return { status, stderr };
}

run('tagger train gold.conllu --out toy.tagger');

describe('a closed pipe is quiet', () => {
  test.each([
    '--help',
    'eval gold.conllu gold.conllu',
    'tagger evaluate gold.conllu --folds 2 --jobs 1',
    `parser parse ${MODEL} gold.conllu`,
    'study schema',
    'study run study.json --out piped',
  ])('for %s', async (command) => {
    const temporary = fs.mkdtempSync(at('tmp-'));
    const child = start([BIN, ...command.split(' ')], { TMPDIR: temporary });
    child.stdout.destroy();
    expect(await ending(child)).toEqual({ status: 0, stderr: expect.not.stringMatching(/EPIPE|error/i) });
    expect(fs.readdirSync(temporary)).toEqual([]);
  });

  test('and stops the tagging of an endless input', async () => {
    const child = start([BIN, 'tagger', 'tag', 'toy.tagger']);
    child.stdout.once('data', () => child.stdout.destroy());
    const feeding = setInterval(() => child.stdin.write('the\ndog\n\n'), 5);
    child.stdin.on('error', () => undefined);
    expect(await ending(child).finally(() => clearInterval(feeding))).toEqual({ status: 0, stderr: '' });
  });

  test('and does not cut training short, nor does a closed standard error', async () => {
    const child = start([BIN, ...`${TRAIN_PARSER} --seed 1,2 --out piped.model`.split(' ')]);
    child.stdout.destroy();
    expect(await ending(child)).toEqual({ status: 0, stderr: expect.stringContaining('Wrote piped.model') });

    const mute = start([BIN, ...'tagger train gold.conllu --out mute.tagger'.split(' ')]);
    mute.stderr.destroy();
    expect(await once(mute, 'exit')).toEqual([0, null]);
    expect(read('mute.tagger')).toBe(read('toy.tagger'));
  });
});

describe('with no room for its output', () => {
  const NO_ROOM = 'ulimit -f 0;';

  test.each(['tagger train gold.conllu', 'vectors train raw.txt', TRAIN_PARSER])(
    '%s leaves the earlier file',
    (command) => {
      const earlier = '1 1\nwhole 0.5\n';
      fs.writeFileSync(at('earlier'), earlier);
      const { status, stderr } = run(`${command} --out earlier`, NO_ROOM);
      expect([status, stderr.trim().split('\n').at(-1)]).toEqual([2, 'error: earlier: file too large']);
      expect([read('earlier'), partials()]).toEqual([earlier, []]);
    },
  );

  test('a study fails its job, and finishes when it is run again', () => {
    const { status, stderr } = run('study run study.json --out full', 'ulimit -f 16;');
    expect([status, stderr, partials()]).toEqual([2, expect.stringMatching(/failed: toy .*file too large/), []]);
    expect(run('study run study.json --out full').status).toBe(0);
  });

  test.each(['eval gold.conllu gold.conllu', 'tagger tag toy.tagger gold.conllu'])('%s says so', (command) => {
    const { status, stderr } = run(`${command} > results`, NO_ROOM);
    expect([status, stderr]).toEqual([2, 'error: EFBIG: file too large, write\n']);
  });
});

describe('an output', () => {
  test.each(['SIGINT', 'SIGTERM'])('that %s breaks off leaves the earlier file, and no other', async (signal) => {
    fs.writeFileSync(at('earlier'), 'whole');
    // The rename waits for ever, so that the signal surely comes before it.
    const stall = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
      fs.promises.rename = () => new Promise(() => { console.log('written'); setInterval(() => {}, 1000); });
      syncBuiltinESMExports();`;
    const child = start([
      `--import=data:text/javascript,${stall}`,
      BIN,
      ...'tagger train gold.conllu --out earlier'.split(' '),
    ]);
    await once(child.stdout, 'data');
    expect(partials()).toHaveLength(1);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect([read('earlier'), partials()]).toEqual(['whole', []]);
  });

  test('of vectors replaces earlier vectors, and no other text', () => {
    const text = 'the dog saw the cat\n'.repeat(20);
    for (const name of ['a.txt', 'b.txt']) fs.writeFileSync(at(name), text);
    const { status, stderr } = run('vectors train --out a.txt b.txt');
    expect([status, read('a.txt')]).toEqual([2, text]);
    expect(stderr).toContain('a.txt: this file holds no vectors');
    const cutShort = gzipSync(text).subarray(0, -4);
    fs.writeFileSync(at('a.txt.gz'), cutShort);
    expect(run('vectors train --out a.txt.gz b.txt').stderr).toContain('a.txt.gz: this file cannot be read');
    expect(fs.readFileSync(at('a.txt.gz'))).toEqual(cutShort);
    fs.writeFileSync(at('c.txt'), '1 2\nold 0.5 0.25\n');
    expect([run('vectors train --out c.txt b.txt').status, read('c.txt').split('\n')[0]]).toEqual([0, '4 100']);
  });

  test.each(['tagger train gold.conllu', TRAIN_PARSER])('of %s does not replace a treebank', (command) => {
    fs.writeFileSync(at('first.conllu'), toyText(2));
    const { status, stderr } = run(`${command} --out first.conllu`);
    expect([status, read('first.conllu')]).toEqual([2, toyText(2)]);
    expect(stderr).toContain('first.conllu: this annotated text would be replaced');
  });

  test('goes through a link or into a named pipe, and replaces neither', async () => {
    fs.writeFileSync(at('target'), 'old');
    fs.symlinkSync('target', at('link'));
    await writeWhole(at('link'), ['new']);
    expect([fs.readlinkSync(at('link')), read('target')]).toEqual(['target', 'new']);
    expect(run('tagger train target --out link').stderr).toContain('would be replaced by the output');

    execFileSync('mkfifo', [at('pipe')]);
    const [piped] = await Promise.all([fs.promises.readFile(at('pipe'), 'utf8'), writeWhole(at('pipe'), ['new'])]);
    expect([piped, fs.statSync(at('pipe')).isFIFO()]).toEqual(['new', true]);
  });
});

describe('out of memory', () => {
  const SMALL_HEAP = 'NODE_OPTIONS=--max-old-space-size=64';
  const MESSAGE =
    'There was not enough memory. If the machine has more, set NODE_OPTIONS=--max-old-space-size=MEGABYTES.';

  test('a command says so in one line', () => {
    const { status, stderr } = run('eval heavy.conllu heavy.conllu', SMALL_HEAP);
    expect([status, stderr]).toEqual([2, `error: ${MESSAGE}\n`]);
  });

  test('a job fails with that reason, and no dump', () => {
    const { status, stderr } = run('study run heavy.json --out heavy', SMALL_HEAP);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`failed: toy BASELINE: ${MESSAGE}\n`)]);
    expect(stderr).not.toMatch(/FATAL|0x\w+/);
  });

  test('or with its signal, if the system kills it', () => {
    fs.writeFileSync(at('killed.cjs'), `if (process.send) process.kill(process.pid, 'SIGKILL');`);
    const { status, stderr } = run('study run study.json --out killed', `NODE_OPTIONS='--require ./killed.cjs'`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('killed (SIGKILL), perhaps for lack of memory')]);
    expect(stderr).toContain('Run this again');
  });

  test('a thread that parses ends its command with that reason', async () => {
    fs.writeFileSync(at('long.txt'), 'a b c .\n'.repeat(5000));
    fs.writeFileSync(
      at('hog.cjs'),
      `if (!require('worker_threads').isMainThread) for (const all = []; ; ) all.push([all.length]);`,
    );
    const { status, stderr } = run(
      `parser parse ${MODEL} long.txt --tokenised --jobs 2`,
      `NODE_OPTIONS='--max-old-space-size=128 --require ./hog.cjs'`,
    );
    expect([status, stderr]).toEqual([2, `error: ${MESSAGE}\n`]);
  });
});

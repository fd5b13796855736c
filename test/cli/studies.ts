import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { BIN, scratchFolder } from '../command.ts';
import { toyText } from '../toy.ts';

export const TOY = { name: 'toy', train: 'train.conllu', dev: 'dev.conllu' };
export const TINY = { preset: 'small', wordSize: 8, charLstmSize: 5, lstmSize: 12, mlpSize: 14, epochs: 2 };

/** A folder with a toy treebank and raw text, in which commands are run. It goes when the test ends. */
export function workplace(env = {}) {
  const root = scratchFolder();
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const at = (path) => join(root, path);
  const write = (path, content) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  };
  write('train.conllu', toyText(40));
  write('dev.conllu', toyText(12, 2));
  write('raw.txt', 'the otter found a map .\nthe heron mended the old kettle\n'.repeat(20));
  const start = (...args) => spawn(process.execPath, [BIN, ...args], { cwd: root, env: { ...process.env, ...env } });
  const run = async (...args) => {
    const child = start(...args);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status, stdout, stderr };
  };
  const describe = (study) => write('study.json', JSON.stringify({ treebanks: [TOY], ...TINY, ...study }));
  const study = (out, ...args) => run('study', 'run', 'study.json', '--out', out, ...args);
  const manifest = (out) => JSON.parse(readFileSync(at(`${out}/arclens-manifest.json`), 'utf8'));
  /** The hash of every file of a study, by location. */
  const hashes = (out) =>
    Object.fromEntries(
      manifest(out)
        .files.flatMap(({ file, runnersUp = [], model = [] }) => [file, runnersUp, model].flat())
        .map(({ location, sha256 }) => [location, sha256]),
    );
  return { at, write, start, run, describe, study, manifest, hashes };
}

/** The titles of the jobs that a command did, in alphabetical order. */
export function jobsDone({ stderr }) {
  return Array.from(stderr.matchAll(/^(.*): done$/gm), ([, title]) => title).sort();
}

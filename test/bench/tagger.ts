import { spawnSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, inScratch } from '../command.ts';
import { brownSentences } from '../hmm/corpora.ts';

/** The seconds that a whole process takes with `input` as its standard input, or nothing if it is not on PATH. */
function time(command: string, args: string[], input: string) {
  const file = openSync(input, 'r');
  const start = performance.now();
  const { error, status, stderr } = spawnSync(command, args, { stdio: [file, 'ignore', 'pipe'] });
  const seconds = (performance.now() - start) / 1000;
  closeSync(file);
  if (error && 'code' in error && error.code === 'ENOENT') return undefined;
  if (status !== 0) throw error ?? new Error(`${command} failed: ${stderr}`);
  return seconds;
}

/** Trains on nine tenths of Brown and tags all of it, beside HunPos where that is installed. */
export const benchTagger = () =>
  inScratch(async (folder) => {
    const [train, text, model, peerModel] = ['train', 'text', 'model', 'peer'].map((name) => join(folder, name));
    const sentences = brownSentences();
    writeFileSync(train, sentences.filter((_, at) => at % 10 !== 9).join(''));
    writeFileSync(text, sentences.join('').replace(/\t.*/g, ''));
    const row = (name: string, args: string[], peer: string, peerArgs: string[], input: string) => ({
      name,
      value: time(process.execPath, [BIN, 'tagger', ...args], input) ?? Number.NaN,
      unit: 's',
      peer: time(peer, [...peerArgs, peerModel], input),
    });
    return ['2', '4'].flatMap((order) => [
      row(
        `tagger: train on 1.04M tokens of Brown, orders ${order}.${order}`,
        ['train', '-', '--out', model, '--tag-order', order, '--emission-order', order],
        'hunpos-train',
        ['-t', order, '-e', order],
        train,
      ),
      row(`tagger: tag Brown's 1.16M tokens, orders ${order}.${order}`, ['tag', model, '-'], 'hunpos-tag', [], text),
    ]);
  });

// What a command reads: files, and standard input.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { InputError } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { readConllu } from '../corpus/read-conllu.ts';
import type { Treebank } from '../corpus/treebank.ts';
import { type EncodingOptions, encodingOf } from './encodings.ts';
import { refuseFile } from './files.ts';
import { printNotices } from './print.ts';

function webStream(stream: Readable): ReadableStream<Uint8Array<ArrayBuffer>> {
  const chunks = stream[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { value, done } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks.return?.()),
  });
}

export function fileStream(path: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  return webStream(createReadStream(path, { highWaterMark: 1 << 18 }));
}

export async function isFolder(location: string): Promise<boolean> {
  return location !== '-' && (await stat(location).catch(refuseFile(location))).isDirectory();
}

/** A file, or standard input for `-`. */
export async function openInput(path: string, options: EncodingOptions = {}): Promise<Input> {
  if (await isFolder(path)) throw new InputError('this is a folder, not a file', { file: path });
  const stream = (): ReadableStream<Uint8Array<ArrayBuffer>> =>
    path === '-' ? webStream(process.stdin) : fileStream(path);
  return { name: path === '-' ? 'standard input' : path, encoding: encodingOf(path, options), stream };
}

export function requireOneStandardInput(paths: (string | undefined)[]): void {
  if (paths.indexOf('-') !== paths.lastIndexOf('-')) throw new InputError('only one file can be standard input (-)');
}

/** Reads CoNLL-U, and prints what had to be put right. */
export async function readTreebank(path: string, options?: EncodingOptions): Promise<Treebank> {
  const treebank = await readConllu(await openInput(path, options));
  printNotices(treebank.notices);
  return treebank;
}

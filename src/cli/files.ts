import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { access, constants, mkdir, realpath, rename, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Readable, type Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { createGzip } from 'node:zlib';
import { InputError, messageOf } from '../base/errors.ts';
import { withScratch } from './scratch.ts';

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<Uint8Array>;

/** Turns a failed file operation into a message about `file`. */
export function refuseFile(file: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new InputError(getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? messageOf(error), { file });
  };
}

function behindLinks(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}

/**
 * Makes the folder of an output file, and fails now rather than after long work if it cannot be written, or is
 * one of the command's `others`.
 */
export async function prepareOutput(path: string, others: (string | undefined)[] = []): Promise<void> {
  if (path === '-') throw new InputError('name a file to write; this output cannot go to standard output');
  const taken = await Promise.all(others.filter((other) => other !== undefined).map(behindLinks));
  if (taken.includes(await behindLinks(path))) {
    throw new InputError('this file would be replaced by the output. Give the output another name.', { file: path });
  }
  const there = await stat(path).catch(() => undefined);
  if (there?.isDirectory()) throw new InputError('this is a folder; name a file to write', { file: path });
  await mkdir(dirname(path), { recursive: true }).catch(refuseFile(path));
  await access(there && !there.isFile() ? path : dirname(await behindLinks(path)), constants.W_OK).catch(
    refuseFile(path),
  );
}

/** What a file is called until it is whole. One that stays was left by a process that was killed. */
export const PARTIAL = '.partial';

async function replaceFile(path: string, pieces: Pieces, steps: Transform[]): Promise<void> {
  await prepareOutput(path);
  const writeTo = (target: string, flush: boolean): Promise<void> =>
    pipeline([Readable.from(pieces), ...steps, createWriteStream(target, { flush })]);
  const there = await stat(path).catch(() => undefined);
  // A device or a named pipe, such as /dev/null, must not be replaced.
  if (there && !there.isFile()) return writeTo(path, false);
  const whole = await behindLinks(path);
  const partial = `${whole}.${randomUUID().slice(0, 8)}${PARTIAL}`;
  await withScratch(partial, () => writeTo(partial, true).then(() => rename(partial, whole))).catch(refuseFile(path));
}

/** Writes a file whole or not at all, gzipped if its name ends in `.gz`. */
export function writeWhole(path: string, pieces: Pieces): Promise<void> {
  return replaceFile(path, pieces, /\.gz$/i.test(path) ? [createGzip()] : []);
}

/** Writes these very bytes, whole or not at all. */
export function writeBlob(path: string, blob: Blob): Promise<void> {
  return replaceFile(path, blob.stream(), []);
}

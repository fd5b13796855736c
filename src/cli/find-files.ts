import { open, readdir, realpath, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../base/errors.ts';
import { beginsLikeConll, beginsLikeTagged } from '../study/opening-lines.ts';
import { refuseFile } from './files.ts';

export interface FoundFile {
  /** Where it is, starting with what the user typed. */
  location: string;
  /** As a browser reports a dropped file: `conll17/en/gold.conllu`. */
  path: string;
}

const CONLL_NAME = /\.(conll\w*|cupt)(\.gz)?$/i;
const HEAD_BYTES = 1 << 13;

/** Parsers call their output anything (`dev.pred`, `out.txt`), so other names are judged by how the file begins. */
async function holdsConll(location: string): Promise<boolean> {
  if (CONLL_NAME.test(location)) return true;
  const file = await open(location).catch(() => undefined);
  if (!file) return false;
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close());
  const opening = buffer.toString('utf8', 0, bytesRead);
  return beginsLikeConll(opening) || beginsLikeTagged(location, opening);
}

/** `above` holds the real paths of the folders on the way here, so that a link back to one is not followed. */
async function* conllFilesIn(folder: string, above: string[]): AsyncGenerator<string> {
  const real = await realpath(folder);
  if (above.includes(real)) return;
  for (const name of (await readdir(folder).catch(refuseFile(folder))).sort()) {
    if (name.startsWith('.') || name === 'node_modules') continue;
    const location = join(folder, name);
    const kind = await stat(location).catch(() => undefined);
    if (kind?.isDirectory()) yield* conllFilesIn(location, [...above, real]);
    else if (kind?.isFile() && (await holdsConll(location))) yield location;
  }
}

/** The deepest folder that holds all of these. */
function commonFolder(locations: string[]): string {
  let folder = dirname(resolve(locations[0] ?? '.'));
  const isOutside = (location: string): boolean => relative(folder, dirname(resolve(location))).split(sep)[0] === '..';
  while (locations.some(isOutside)) folder = dirname(folder);
  return folder;
}

export async function isFolder(location: string): Promise<boolean> {
  return location !== '-' && (await stat(location).catch(refuseFile(location))).isDirectory();
}

/** The files named, and the CoNLL files anywhere in the folders named, each once. */
export async function findFiles(named: string[]): Promise<FoundFile[]> {
  const locations: string[] = [];
  for (const name of named) {
    const before = locations.length;
    if (await isFolder(name)) for await (const location of conllFilesIn(name, [])) locations.push(location);
    else locations.push(name);
    if (locations.length === before) throw new InputError('there is no CoNLL-U file in this folder', { file: name });
  }
  const root = commonFolder(named);
  const byPath = new Map(locations.map((location) => [relative(root, location).replaceAll(sep, '/'), location]));
  return Array.from(byPath, ([path, location]) => ({ path, location }));
}

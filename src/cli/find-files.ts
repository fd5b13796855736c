import { readdir, realpath, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { InputError } from '../base/errors.ts';
import { ARCHIVE_NAME } from '../base/input.ts';
import { LIMITS } from '../base/limits.ts';
import { beginsLikeConll, hasConllName } from '../corpus/format-signs.ts';
import {
  beginsLikeReport,
  beginsLikeTagged,
  beginsLikeVectors,
  mayBeUtf16,
  readOpening,
} from '../study/opening-lines.ts';
import { isZip } from '../study/path-clues.ts';
import { MANIFEST } from '../study/portable/manifest-name.ts';
import { type EncodingOptions, encodingOf } from './encodings.ts';
import { refuseFile } from './files.ts';
import { isFolder, openInput } from './inputs.ts';
import { commonFolder } from './places.ts';
import { printNotices } from './print.ts';

export interface FoundFile {
  /** Where it is, starting with what the user typed. */
  location: string;
  /** As a browser reports a dropped file: `conll17/en/gold.conllu`. */
  path: string;
  encoding?: string;
}

/** Whether a file that was found in a folder is of use. */
type Wanted = (location: string, opening: string, bytes: number) => boolean;

/** The files to take from a study's folder. */
type InStudy = (folder: string) => Promise<string[]>;

/** Its runners-up and its dev sets would otherwise be taken for outputs. */
export const refuseStudy: InStudy = (folder) => {
  throw new InputError('this is a study. Name it first: arclens eval STUDY [SYSTEM…]', { file: folder });
};

/** Parsers call their output anything (`dev.pred`, `out.txt`), so other names are judged by how the file begins. */
export const canBeScored: Wanted = (location, opening) =>
  hasConllName(location) ||
  beginsLikeConll(opening) ||
  beginsLikeTagged(location, opening) ||
  mayBeUtf16(location, opening);

/** What the page would take from the folder if it were dropped. */
export const canBeOpened: Wanted = (location, opening, bytes) => {
  if (canBeScored(location, opening, bytes)) return true;
  if (!isZip(location) && !beginsLikeReport(opening) && !beginsLikeVectors(location, opening)) return false;
  // The page downloads all that it is given before it draws anything.
  if (bytes <= LIMITS.portableBytes) return true;
  printNotices([{ file: location, message: 'left out for its size. Drop it on the page, which reads it in place.' }]);
  return false;
};

/** `above` holds the real paths of the folders on the way here, so that a link back to one is not followed. */
async function* filesIn(
  folder: string,
  isWanted: (location: string, bytes: number) => Promise<boolean>,
  inStudy: InStudy,
  above: string[],
): AsyncGenerator<string> {
  const real = await realpath(folder);
  if (above.includes(real)) return;
  const names = await readdir(folder).catch(refuseFile(folder));
  if (names.includes(MANIFEST)) return yield* await inStudy(folder);
  for (const name of names.sort()) {
    if (name.startsWith('.') || name === 'node_modules') continue;
    const location = join(folder, name);
    const kind = await stat(location).catch(() => undefined);
    if (kind?.isDirectory()) yield* filesIn(location, isWanted, inStudy, [...above, real]);
    else if (kind?.isFile() && (await isWanted(location, kind.size))) yield location;
  }
}

/** The files named, and the wanted files anywhere in the folders named, each once. */
export async function findFiles(
  named: string[],
  options: EncodingOptions,
  wanted = canBeScored,
  inStudy = refuseStudy,
): Promise<FoundFile[]> {
  const isWanted = async (location: string, bytes: number): Promise<boolean> => {
    const opening = await readOpening(await openInput(location, options)).catch(() => '');
    if (wanted(location, opening, bytes)) return true;
    // `dev.conllu.xz` is surely data, and must not go missing from an average unseen.
    if (ARCHIVE_NAME.test(location) && hasConllName(location.replace(ARCHIVE_NAME, '')))
      printNotices([{ file: location, message: 'this archive is left out. Unpack it to use it.' }]);
    return false;
  };
  const locations: string[] = [];
  for (const name of named) {
    const before = locations.length;
    if (await isFolder(name))
      for await (const location of filesIn(name, isWanted, inStudy, [])) locations.push(location);
    else locations.push(name);
    if (locations.length === before) throw new InputError('there is no CoNLL-U file in this folder', { file: name });
  }
  const root = commonFolder(named);
  const byPath = new Map(locations.map((location) => [relative(root, location).replaceAll(sep, '/'), location]));
  return Array.from(byPath, ([path, location]) => ({ path, location, encoding: encodingOf(location, options) }));
}

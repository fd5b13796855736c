// With the name forgotten, `--out *.conllu` or `--out *.txt` would put the result in the place of the first input.
import { stat } from 'node:fs/promises';
import { InputError } from '../base/errors.ts';
import { beginsLikeConll } from '../corpus/format-signs.ts';
import { beginsLikeTagged, beginsLikeVectors, readOpening } from '../study/opening-lines.ts';
import { prepareOutput } from './files.ts';
import { openInput } from './inputs.ts';

/** How the file that is there now begins; empty if there is none. */
async function openingAt(path: string): Promise<string> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return '';
  return readOpening(await openInput(path));
}

function refuse(what: string, file: string): never {
  throw new InputError(`${what} would be replaced by the output. Give --out another name.`, { file });
}

export async function prepareModelOutput(path: string, inputs: (string | undefined)[]): Promise<void> {
  await prepareOutput(path, inputs);
  const opening = await openingAt(path).catch(() => '');
  if (beginsLikeConll(opening) || beginsLikeTagged(path, opening)) refuse('this annotated text', path);
}

/** Any text may be meant as an input, so only vectors are replaced. */
export async function prepareVectorOutput(path: string, inputs: string[]): Promise<void> {
  await prepareOutput(path, inputs);
  const opening = await openingAt(path).catch(() => refuse('this file cannot be read, and', path));
  if (opening.trim() && !beginsLikeVectors(path, opening)) refuse('this file holds no vectors, and', path);
}

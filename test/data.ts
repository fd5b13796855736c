import { existsSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { readConllu } from '../src/corpus/read-conllu.ts';

/** The folder of real data, which is not part of the project. Tests that need it are skipped without it. */
const folder = resolve(import.meta.dirname, '..', process.env.ARCLENS_SHARED ?? '../shared');
export const hasShared = existsSync(resolve(folder, 'data'));

export const sharedPath = (...parts: string[]) => resolve(folder, ...parts);
export const fileAt = (path: string) => new File([readFileSync(path)], basename(path));
export const sharedTreebank = (...parts: string[]) => readConllu(fileAt(sharedPath(...parts)));
export const conllu = (text: string, name = 'test.conllu') => readConllu(new File([text], name));

export { conlluText } from './conllu-text.ts';

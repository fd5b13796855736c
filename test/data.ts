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

/** CoNLL-U from sentences written as `form/UPOS/head/relation form/UPOS/head/relation …`. */
export function conlluText(...sentences: string[]) {
  const wordLine = (word: string, at: number) => {
    const [form, upos = '_', head = '_', deprel = '_'] = word.split('/');
    return `${at + 1}\t${form}\t_\t${upos}\t_\t_\t${head}\t${deprel}\t_\t_\n`;
  };
  return sentences.map((sentence) => `${sentence.split(' ').map(wordLine).join('')}\n`).join('');
}

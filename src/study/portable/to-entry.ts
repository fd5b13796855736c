import { readConllu } from '../../corpus/read-conllu.ts';
import { type Entry, readEntry } from '../entry.ts';
import type { PortableFile } from './portable-study.ts';

/** Reads what a file of a study holds. */
export async function readPortableEntry({ path, file, stated, runnersUp, ...said }: PortableFile): Promise<Entry> {
  return {
    ...said,
    ...(await readEntry({ path, file }, stated)),
    runnersUp:
      runnersUp && (await Promise.all(runnersUp.map(async (file) => ({ file, treebank: await readConllu(file) })))),
  };
}

import type { StoredLexicon } from '../analysis/stored-lexicon.ts';
import type { ImportedFile } from './outline.ts';

/** `sample.json`, in which each part is a path relative to itself; or the same with its files. */
export interface Sample<Part = string> {
  name: string;
  treebanks: { name: string; gold: Part; lexicon: StoredLexicon; runs: { system: string; file: Part }[] }[];
}

/** Gets `sample.json` and the files that it names. */
export async function gatherSample(getFile: (path: string) => Promise<File>): Promise<Sample<ImportedFile>> {
  const { name, treebanks }: Sample = JSON.parse(await (await getFile('sample.json')).text());
  const get = async (path: string): Promise<ImportedFile> => ({ path, file: await getFile(path) });
  const gathering = treebanks.map(async (treebank) => {
    const outputs = treebank.runs.map(async ({ system, file }) => ({ system, file: await get(file) }));
    const [gold, runs] = await Promise.all([get(treebank.gold), Promise.all(outputs)]);
    return { ...treebank, gold, runs };
  });
  return { name, treebanks: await Promise.all(gathering) };
}

import type { StoredLexicon } from '../analysis/stored-lexicon.ts';

/** `sample/sample.json`, in which each part is a path relative to itself; or the same with the parts in it. */
export interface Sample<Part = string> {
  name: string;
  treebanks: { name: string; gold: Part; lexicon: StoredLexicon; runs: { system: string; file: Part }[] }[];
}

export interface PackedPart {
  path: string;
  text: string;
}

/** Where the site has the sample in one piece. A request for each file would hold up the first screen. */
export const PACKED_SAMPLE = 'packed-sample.json';

/** `sample.json` with the text of the files that it names. */
export function packSample(textOf: (path: string) => string): string {
  const { name, treebanks }: Sample = JSON.parse(textOf('sample.json'));
  const part = (path: string): PackedPart => ({ path, text: textOf(path) });
  const packed: Sample<PackedPart> = {
    name,
    treebanks: treebanks.map((treebank) => ({
      ...treebank,
      gold: part(treebank.gold),
      runs: treebank.runs.map(({ system, file }) => ({ system, file: part(file) })),
    })),
  };
  return JSON.stringify(packed);
}

import { restoreLexicon } from '../analysis/stored-lexicon.ts';
import { asInput } from '../base/input.ts';
import { readConllu } from '../corpus/read-conllu.ts';
import type { Entry } from './entry.ts';
import type { PackedPart, Sample } from './sample.ts';

/** These files are known to be CoNLL-U, so the first screen is spared telling what each one is. */
async function entryOf({ path, text }: PackedPart, said: Omit<Entry, 'path' | 'file' | 'content'>): Promise<Entry> {
  const file = new File([text], path.slice(path.lastIndexOf('/') + 1));
  return { path, file, content: { kind: 'treebank', treebank: await readConllu(asInput(file, path)) }, ...said };
}

/** Reads what `packSample` gives. */
export async function readSample(packed: Blob): Promise<Entry[]> {
  const { treebanks }: Sample<PackedPart> = JSON.parse(await packed.text());
  const entries = treebanks.flatMap(({ name: treebank, gold, lexicon, runs }) => [
    entryOf(gold, { stated: { role: 'gold', treebank }, lexicon: restoreLexicon(lexicon), modelLabelled: true }),
    ...runs.map(({ system, file }) => entryOf(file, { stated: { role: 'output', treebank, system, seed: 1 } })),
  ]);
  return Promise.all(entries);
}

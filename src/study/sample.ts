import { z } from 'zod';
import { restoreLexicon, storedLexiconSchema } from '../analysis/stored-lexicon.ts';
import { type Entry, readEntry } from './entry.ts';
import type { Assignment } from './outline.ts';

const sampleSchema = z.object({
  name: z.string(),
  treebanks: z.array(
    z.object({
      name: z.string(),
      gold: z.string(),
      lexicon: storedLexiconSchema,
      runs: z.array(z.object({ system: z.string(), file: z.string() })),
    }),
  ),
});

/** `sample.json`. Its paths are relative to itself. */
export type Sample = z.infer<typeof sampleSchema>;

/** The files of the built-in sample. */
export async function readSample(getFile: (path: string) => Promise<File>): Promise<Entry[]> {
  const sample = sampleSchema.parse(JSON.parse(await (await getFile('sample.json')).text()));
  const read = async (path: string, stated: Partial<Assignment>): Promise<Entry> =>
    readEntry({ path, file: await getFile(path) }, stated);
  const entries = sample.treebanks.flatMap(({ name: treebank, gold, lexicon, runs }) => [
    read(gold, { role: 'gold', treebank }).then((entry) => ({
      ...entry,
      lexicon: restoreLexicon(lexicon),
      modelLabelled: true,
    })),
    ...runs.map(({ system, file }) => read(file, { role: 'output', treebank, system, seed: 1 })),
  ]);
  return Promise.all(entries);
}

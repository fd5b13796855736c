// A lexicon as JSON, in models, studies and the sample. It stands apart so that counting does not load zod.
import { z } from 'zod';
import type { Lexicon } from './lexicon.ts';

const count = z.int().nonnegative();

export const storedLexiconSchema = z.object({
  words: count,
  types: count,
  counts: z.array(z.tuple([z.string(), count])),
});
export type StoredLexicon = z.infer<typeof storedLexiconSchema>;

export function storeLexicon(lexicon: Lexicon): StoredLexicon {
  return { ...lexicon, counts: [...lexicon.counts] };
}

export function restoreLexicon(stored: StoredLexicon): Lexicon {
  return { ...stored, counts: new Map(stored.counts) };
}

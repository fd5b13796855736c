import { countValues, type Treebank } from '../corpus/treebank.ts';

/** What the frequency dimensions need to know of a training set. */
export interface Lexicon {
  /** N: the number of training words. */
  words: number;
  /** V: the number of lower-cased training types. */
  types: number;
  /** By `lexiconKey`. It may hold only the forms that will be asked for. */
  counts: Map<string, number>;
}

export function lexiconKey(form: string): string {
  return form.toLowerCase().normalize('NFC');
}

export function buildLexicon(...parts: Treebank[]): Lexicon {
  const counts = new Map<string, number>();
  let words = 0;
  for (const { form, wordCount } of parts) {
    words += wordCount;
    countValues(form).forEach((count, id) => {
      const key = lexiconKey(form.values[id]);
      if (count > 0) counts.set(key, (counts.get(key) ?? 0) + count);
    });
  }
  return { words, types: counts.size, counts };
}

/** The log of the add-one relative frequency, rounded down (Smith et al. 2018, section 4.3.1). */
export function frequencyClass(count: number, { words, types }: Lexicon): number {
  return Math.floor(Math.log((count + 1) / (words + types)));
}

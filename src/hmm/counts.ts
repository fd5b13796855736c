import { Interner } from '../base/interner.ts';
import type { Column, Treebank } from '../corpus/treebank.ts';
import { PairTable } from './pair-table.ts';
import { historyLength, type TaggerSettings } from './settings.ts';
import { BOUNDARY, EMPTY, NONE, TagGrams } from './tag-grams.ts';

/** No tag. It also names `BOUNDARY`, which is never given to a word. */
export const UNTAGGED = '_';

/** The id in `interner` of each word's value. A value is interned only once a word asks for it. */
function lazyIds({ ids, values }: Column, interner: Interner): (word: number) => number {
  const known = new Int32Array(values.length).fill(NONE);
  return (word) => {
    const id = ids[word];
    if (known[id] === NONE) known[id] = interner.intern(values[id]);
    return known[id];
  };
}

/** All that training learns. An event is counted once, in its longest context; shorter contexts are summed later. */
export class Counts {
  /** Counts each tag, and each sentence's end, with the tags before it. */
  readonly grams = new TagGrams();
  /** Counts pairs of (a gram that ends in a word's tag, that word). */
  readonly emissions = new PairTable();
  /** The context of a sentence's first word. */
  readonly start = this.grams.extend(EMPTY, BOUNDARY);

  constructor(
    readonly settings: TaggerSettings,
    readonly tags = new Interner([UNTAGGED]),
    readonly forms = new Interner(),
  ) {}

  /** Counts the sentences from `first` up to `end`. An untagged word is left out, and no context reaches across it. */
  add(corpus: Treebank, first = 0, end = corpus.sentenceCount): void {
    const { grams, emissions, settings } = this;
    const { sentenceStart } = corpus;
    const history = historyLength(settings);
    const tagOf = lazyIds(corpus[settings.column], this.tags);
    const formOf = lazyIds(corpus.form, this.forms);
    for (let sentence = first; sentence < end; sentence++) {
      let context = this.start;
      for (let word = sentenceStart[sentence]; word < sentenceStart[sentence + 1]; word++) {
        const tag = tagOf(word);
        if (tag === BOUNDARY) {
          context = EMPTY;
          continue;
        }
        const gram = grams.extend(context, tag);
        grams.table.increase(gram, 1);
        emissions.add(grams.last(gram, settings.emissionOrder), formOf(word), 1);
        context = grams.last(gram, history);
      }
      if (context !== EMPTY) grams.table.increase(grams.extend(context, BOUNDARY), 1);
    }
  }
}

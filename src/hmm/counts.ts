import { Interner } from '../base/interner.ts';
import { UNSET, ValueCache } from '../base/value-cache.ts';
import type { SentenceFilter, Text } from '../corpus/text.ts';
import type { Column } from '../corpus/treebank.ts';
import { historyLength, type TaggerSettings } from '../study/tagger-settings.ts';
import { PairTable } from './pair-table.ts';
import { BOUNDARY, EMPTY, TagGrams } from './tag-grams.ts';
import type { TagMapping } from './tag-mapping.ts';

/** No tag. It also names `BOUNDARY`, which is never given to a word. */
export const UNTAGGED = '_';

/** All that training learns. An event is counted once, in its longest context; shorter contexts are summed later. */
export class Counts {
  /** Counts each tag, and each sentence's end, with the tags before it. */
  readonly grams = new TagGrams();
  /** Counts pairs of (a gram that ends in a word's tag, that word). */
  readonly emissions = new PairTable();
  /** The context of a sentence's first word. */
  readonly start = this.grams.extend(EMPTY, BOUNDARY);
  /** The change of tagset that was made before counting, if any. */
  mapping?: TagMapping;
  /** A value is interned only once a counted word has it. */
  private readonly tagIds = new ValueCache();
  private readonly formIds = new ValueCache();

  constructor(
    readonly settings: TaggerSettings,
    readonly tags = new Interner([UNTAGGED]),
    readonly forms = new Interner(),
  ) {}

  /** An untagged word is left out, and no context reaches across it. */
  add({ form, sentenceStart, sentenceCount }: Text, tags: Column, only?: SentenceFilter): void {
    const { grams, emissions, settings } = this;
    const history = historyLength(settings);
    const tagIds = this.tagIds.of(tags.values);
    const formIds = this.formIds.of(form.values);
    for (let sentence = 0; sentence < sentenceCount; sentence++) {
      if (only && !only(sentence)) continue;
      let context = this.start;
      for (let word = sentenceStart[sentence]; word < sentenceStart[sentence + 1]; word++) {
        const tagValue = tags.ids[word];
        if (tagIds[tagValue] === UNSET) tagIds[tagValue] = this.tags.intern(tags.values[tagValue]);
        if (tagIds[tagValue] === BOUNDARY) {
          context = EMPTY;
          continue;
        }
        const formValue = form.ids[word];
        if (formIds[formValue] === UNSET) formIds[formValue] = this.forms.intern(form.values[formValue].normalize());
        const gram = grams.extend(context, tagIds[tagValue]);
        grams.table.increase(gram, 1);
        emissions.add(grams.last(gram, settings.emissionOrder), formIds[formValue], 1);
        context = grams.last(gram, history);
      }
      if (context !== EMPTY) grams.table.increase(grams.extend(context, BOUNDARY), 1);
    }
  }
}

import { Interner } from '../base/interner.ts';
import { UNSET, ValueCache } from '../base/value-cache.ts';
import type { SentenceFilter, Text } from '../corpus/text.ts';
import type { Column } from '../corpus/treebank.ts';
import { DEFAULT_SEARCH, type Orders, type SearchSettings } from '../study/tagger-settings.ts';
import type { Counts } from './counts.ts';
import { Lexicon } from './lexicon.ts';
import { type Model, ModelFamily } from './model.ts';
import type { MorphTable } from './morph-table.ts';
import { Viterbi } from './viterbi.ts';

export interface Tagging {
  /** Those that were counted, or lower. */
  orders?: Orders;
  /** Other sentences get the tag `_`. */
  only?: SentenceFilter;
  onProgress?: (done: number) => void;
}

const SENTENCES_PER_REPORT = 4096;

/** Tags with some counts, which must hold a word and not change. What it finds out about a form, it keeps. */
export class Decoder {
  readonly family: ModelFamily;
  readonly lexicon: Lexicon;
  /** A form has two lists of candidates: within a sentence, and at its start. */
  private readonly listsByValue = new ValueCache(2);
  /** The same by spelling, since each part of a stream may have values of its own. */
  private readonly listsByForm = new ValueCache(2);
  private readonly forms = new Interner();
  private latest?: { orders: Orders; model: Model; viterbi: Viterbi };

  constructor(
    readonly counts: Counts,
    private readonly search: SearchSettings = DEFAULT_SEARCH,
    table?: MorphTable,
  ) {
    this.family = new ModelFamily(counts);
    this.lexicon = new Lexicon(this.family, search.maxGuessedTags, table);
  }

  /** The best tags, as the model has them: a change of tagset is not reverted. */
  tag(text: Text, { orders = this.counts.settings, only, onProgress }: Tagging = {}): Column {
    const { sentenceStart, sentenceCount } = text;
    if (this.latest?.orders !== orders) {
      const model = this.family.model(orders);
      this.latest = { orders, model, viterbi: new Viterbi(this.family, model, this.search.beam) };
    }
    const { model, viterbi } = this.latest;
    const { candidates } = this.lexicon;
    // Each word's list is replaced by its tag.
    const ids = this.listsOf(text, only);
    candidates.score(model.emission);
    for (let sentence = 0; sentence < sentenceCount; sentence++) {
      if (sentence % SENTENCES_PER_REPORT === 0) onProgress?.(sentence / sentenceCount);
      if (only && !only(sentence)) continue;
      const end = sentenceStart[sentence + 1];
      viterbi.startSentence();
      for (let word = sentenceStart[sentence]; word < end; word++) viterbi.addWord(candidates, ids[word]);
      viterbi.endSentence(ids, end);
    }
    return { ids, values: this.counts.tags.values };
  }

  /** Per word, where its candidates start. */
  listsOf({ form, sentenceStart, sentenceCount }: Text, only?: SentenceFilter): Int32Array {
    const lists = new Int32Array(form.ids.length);
    const kept = this.listsByValue.of(form.values);
    for (let sentence = 0; sentence < sentenceCount; sentence++) {
      if (only && !only(sentence)) continue;
      const start = sentenceStart[sentence];
      for (let word = start; word < sentenceStart[sentence + 1]; word++) {
        const place = 2 * form.ids[word] + (word === start ? 1 : 0);
        if (kept[place] === UNSET) kept[place] = this.listOf(form.values[form.ids[word]], word === start);
        lists[word] = kept[place];
      }
    }
    return lists;
  }

  private listOf(form: string, isFirst: boolean): number {
    const place = 2 * this.forms.intern(form) + (isFirst ? 1 : 0);
    const kept = this.listsByForm.of(this.forms.values);
    if (kept[place] === UNSET) kept[place] = this.lexicon.addList(form, isFirst);
    return kept[place];
  }
}

import { IntList } from '../base/int-list.ts';
import { UNSET, ValueCache } from '../base/value-cache.ts';
import { ColumnBuilder } from './builder.ts';
import type { Column, Treebank } from './treebank.ts';

/** Sentences of forms: all that a tagger reads. A `Treebank` is one, and takes ten times the memory. */
export type Text = Pick<Treebank, 'form' | 'sentenceStart' | 'sentenceCount'>;

/** Chooses sentences by their index. */
export type SentenceFilter = (sentence: number) => boolean;

/** Joins columns end to end. */
export class ColumnJoiner {
  readonly builder = new ColumnBuilder('_');
  private readonly ids = new ValueCache();

  add({ ids, values }: Column): void {
    const known = this.ids.of(values);
    for (const id of ids) {
      if (known[id] === UNSET) known[id] = this.builder.interner.intern(values[id]);
      this.builder.ids.push(known[id]);
    }
  }

  /** Without a copy, as a corpus may take much of the memory. */
  finish(): Column {
    const { ids, interner } = this.builder;
    return { ids: ids.items.subarray(0, ids.length), values: interner.values };
  }
}

/** Gathers a text, from other texts or a word at a time. */
export class TextBuilder {
  private readonly forms = new ColumnJoiner();
  private readonly sentenceStart = new IntList();
  readonly form = this.forms.builder;

  startSentence(): void {
    this.sentenceStart.push(this.form.ids.length);
  }

  add({ form, sentenceStart, sentenceCount }: Text): void {
    for (const start of sentenceStart.subarray(0, sentenceCount)) this.sentenceStart.push(this.form.ids.length + start);
    this.forms.add(form);
  }

  finish(): Text {
    const sentenceCount = this.sentenceStart.length;
    this.startSentence();
    return { form: this.forms.finish(), sentenceStart: this.sentenceStart.toArray(), sentenceCount };
  }
}

// A change of tagset (Forsbom 2009, section 2.3.1), and the way back.
import { InputError, type Notice, quoteSome } from '../base/errors.ts';
import { Interner } from '../base/interner.ts';
import { UNSET, ValueCache } from '../base/value-cache.ts';
import type { Column } from '../corpus/treebank.ts';
import type { LabResult } from '../study/lab-result.ts';
import { ruleWord, type TagRule } from '../study/tag-rules.ts';
import { combineColumns } from './tag-column.ts';

/** Stands for every word that has no rule of its own. */
const ANY_WORD = '';

export class TagMapping {
  /** By word, then by tag. */
  private readonly byWord = new Map([[ANY_WORD, new Map<string, string>()]]);
  private readonly words: Interner;
  /** The tags that `apply` has met on each word that has rules. */
  private readonly met = new Set<string>();
  private readonly wordIds = new ValueCache();

  /** `original` is the tagset before the change. `apply` adds to it. */
  constructor(
    readonly rules: TagRule[],
    readonly original = new Set<string>(),
  ) {
    for (const { word = ANY_WORD, tag, to } of rules) {
      this.byWord.set(word, (this.byWord.get(word) ?? new Map<string, string>()).set(tag, to));
    }
    this.words = new Interner([...this.byWord.keys()]);
  }

  apply(form: Column, tags: Column): Column {
    for (const tag of tags.values) this.original.add(tag);
    return combineColumns(this.wordsOf(form), tags, (word, tag) => {
      this.met.add(`${word} ${tag}`);
      return this.change(word, tag);
    });
  }

  /** What the tagger calls a tag of this form, which may be given as it was before the change or after it. */
  learnedTag(form: string, tag: string): string {
    return this.change(ruleWord(form), tag);
  }

  /** The original tags, where the word and its new tag tell which that was. */
  revert(form: Column, tags: Column): Column {
    return combineColumns(this.wordsOf(form), tags, (word, tag) => this.nameOf(tag, this.origins(word, tag)));
  }

  /** The tags that `revert` cannot tell apart. */
  merged(): LabResult['merged'] {
    const merged = new Map<string, LabResult['merged'][number]>();
    for (const { word = ANY_WORD, to } of this.rules) {
      const from = this.origins(word, to);
      const tag = this.nameOf(to, from);
      const isGeneral = word === ANY_WORD || from.join() === this.origins(ANY_WORD, to).join();
      const name = isGeneral ? tag : `${tag} (on “${word}”)`;
      if (from.length > 1) merged.set(name, { tag: name, from });
    }
    return [...merged.values()];
  }

  /** Once the corpus has been through `apply`: rules that fit no word of it are likely to be slips. */
  check(): Notice[] {
    const idle = this.rules
      .filter(({ word, tag }) => (word === undefined ? !this.original.has(tag) : !this.met.has(`${word} ${tag}`)))
      .map(({ word, tag }) => (word === undefined ? tag : `${word} ${tag}`));
    if (idle.length === this.rules.length) {
      throw new InputError(`the mapping would change nothing, as no word of the corpus fits ${quoteSome(idle)}`);
    }
    return idle.length === 0 ? [] : [{ message: `the mapping has rules that fit no word: ${quoteSome(idle)}` }];
  }

  private change(word: string, tag: string): string {
    return this.byWord.get(word)?.get(tag) ?? this.byWord.get(ANY_WORD)?.get(tag) ?? tag;
  }

  /** The original tags that become `tag` on this word; or else, as the tagger may give it to any word, on others. */
  private origins(word: string, tag: string): string[] {
    const own = [...this.original].filter((origin) => this.change(word, origin) === tag);
    if (own.length > 0) return own.sort();
    const general = word === ANY_WORD ? [] : this.origins(ANY_WORD, tag);
    if (general.length > 0) return general;
    const ruled = this.rules.filter((rule) => rule.to === tag && this.original.has(rule.tag));
    return [...new Set(ruled.map((rule) => rule.tag))].sort();
  }

  /** A merged tag keeps its new name, unless that is the name of some other original tag. */
  private nameOf(tag: string, origins: string[]): string {
    const isTaken = this.original.has(tag) && !origins.includes(tag);
    return origins.length === 1 || (origins.length > 1 && isTaken) ? origins.join('/') : tag;
  }

  /** Each word as the rules see it. */
  private wordsOf({ ids, values }: Column): Column {
    const known = this.wordIds.of(values);
    const wordIds = ids.map((id) => {
      if (known[id] === UNSET) {
        const word = ruleWord(values[id]);
        known[id] = this.words.find(this.byWord.has(word) ? word : ANY_WORD);
      }
      return known[id];
    });
    return { ids: wordIds, values: this.words.values };
  }
}

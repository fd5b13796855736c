import { IntList } from '../base/int-list.ts';
import { PairTable } from './pair-table.ts';

/** The gram of no tags. */
export const EMPTY = 0;
/** The tag that stands before and after every sentence. */
export const BOUNDARY = 0;
export const NONE = -1;

/**
 * The tag sequences seen in training, as a trie: a gram is the pair (its gram without the newest tag, that tag).
 * Every part of a gram is a gram too, and has a lower id.
 */
export class TagGrams {
  readonly table = new PairTable();
  private readonly lengths = new IntList();
  private readonly tails = new IntList();

  constructor() {
    this.table.add(NONE, NONE, 0);
    this.lengths.push(0);
    this.tails.push(NONE);
  }

  length(gram: number): number {
    return this.lengths.items[gram];
  }

  /** The gram without its oldest tag. */
  tail(gram: number): number {
    return this.tails.items[gram];
  }

  /** The gram's newest `length` tags, or all of them if it has fewer. */
  last(gram: number, length: number): number {
    let kept = gram;
    while (this.length(kept) > length) kept = this.tail(kept);
    return kept;
  }

  /** The tag before the gram's newest `length` tags. */
  tagBefore(gram: number, length: number): number {
    let head = gram;
    for (let dropped = 0; dropped < length; dropped++) head = this.table.first(head);
    return this.table.second(head);
  }

  /** The gram of `context` followed by `tag`, which is added if it is new. */
  extend(context: number, tag: number): number {
    const known = this.table.find(context, tag);
    if (known !== NONE) return known;
    this.tails.push(context === EMPTY ? EMPTY : this.extend(this.tail(context), tag));
    this.lengths.push(this.length(context) + 1);
    return this.table.add(context, tag, 0);
  }

  /** The longest gram that ends `context` followed by `tag`. Every tag is a gram, so there is one. */
  follow(context: number, tag: number): number {
    for (let kept = context; ; kept = this.tail(kept)) {
      const gram = this.table.find(kept, tag);
      if (gram !== NONE) return gram;
    }
  }
}

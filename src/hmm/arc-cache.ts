import { historyLength } from '../study/tagger-settings.ts';
import type { Model } from './model.ts';
import { hashPair } from './pair-table.ts';
import { NONE, type TagGrams } from './tag-grams.ts';

/** An arc is four numbers side by side. */
const FROM = 0;
const TAG = 1;
const TO = 2;
const TRANSITION = 3;
const WIDTH = 4;
const MAX_SIZE = 1 << 18;

/**
 * The latest steps from a state by a tag. Working one out takes several look-ups far apart in memory, and decoding
 * takes the same few over and over. Each has one place, and the newest takes it.
 *
 * A state is the longest gram that ends the tags so far, up to the history that the orders need. Older tags than a
 * gram holds change no probability, so merging paths by state is exact.
 */
export class ArcCache {
  private readonly ints: Int32Array;
  private readonly floats: Float32Array;
  private readonly mask: number;

  constructor(
    private readonly grams: TagGrams,
    private readonly model: Model,
  ) {
    const size = Math.min(MAX_SIZE, 2 ** Math.ceil(Math.log2(2 * grams.table.size)));
    this.mask = (size - 1) | 0;
    this.ints = new Int32Array(size * WIDTH).fill(NONE);
    this.floats = new Float32Array(this.ints.buffer);
  }

  /** The arc from a state by a tag. It can be read until the next call. */
  find(from: number, tag: number): number {
    const arc = (hashPair(from, tag) & this.mask) * WIDTH;
    if (this.ints[arc + FROM] !== from || this.ints[arc + TAG] !== tag) this.fill(arc, from, tag);
    return arc;
  }

  to(arc: number): number {
    return this.ints[arc + TO];
  }

  transition(arc: number): number {
    return this.floats[arc + TRANSITION];
  }

  private fill(arc: number, from: number, tag: number): void {
    const { grams, model, ints } = this;
    const gram = grams.follow(from, tag);
    ints[arc + FROM] = from;
    ints[arc + TAG] = tag;
    ints[arc + TO] = grams.last(gram, historyLength(model.orders));
    this.floats[arc + TRANSITION] = model.transition.logProbability[gram];
  }
}

import type { Model } from './model.ts';
import { hashPair } from './pair-table.ts';
import { EMPTY, NONE } from './tag-grams.ts';

/** An arc is five numbers side by side. */
const FROM = 0;
const TAG = 1;
const TO = 2;
const EMISSION_CONTEXT = 3;
const TRANSITION = 4;
const WIDTH = 5;
const SIZE = 1 << 17;
/** A state's filter is 256 bits, one for each tag; in a larger tagset, tags share bits. */
const FILTER_WORDS = 8;

const filterWord = (state: number, tag: number): number => state * FILTER_WORDS + ((tag >> 5) & (FILTER_WORDS - 1));

/**
 * The latest steps from a state by a tag. Working one out takes several look-ups far apart in memory, and decoding
 * takes the same few over and over. Each has one place, and the newest takes it.
 */
export class ArcCache {
  private readonly ints = new Int32Array(SIZE * WIDTH).fill(NONE);
  private readonly floats = new Float32Array(this.ints.buffer);

  /** Per state, the tags seen after it. Any other leads where it would from a shorter state, and needs no arc. */
  private readonly filters: Int32Array;

  constructor(private readonly model: Model) {
    const { table } = model.grams;
    this.filters = new Int32Array(table.size * FILTER_WORDS);
    for (let gram = EMPTY + 1; gram < table.size; gram++) {
      this.filters[filterWord(table.first(gram), table.second(gram))] |= 1 << table.second(gram);
    }
  }

  /** The arc from a state by a tag. It can be read until the next call. */
  find(state: number, tag: number): number {
    let from = state;
    while ((this.filters[filterWord(from, tag)] & (1 << tag)) === 0) from = this.model.grams.tail(from);
    const arc = (hashPair(from, tag) & (SIZE - 1)) * WIDTH;
    if (this.ints[arc + FROM] !== from || this.ints[arc + TAG] !== tag) this.fill(arc, from, tag);
    return arc;
  }

  to(arc: number): number {
    return this.ints[arc + TO];
  }

  emissionContext(arc: number): number {
    return this.ints[arc + EMISSION_CONTEXT];
  }

  transition(arc: number): number {
    return this.floats[arc + TRANSITION];
  }

  private fill(arc: number, from: number, tag: number): void {
    const { model, ints } = this;
    const gram = model.grams.follow(from, tag);
    ints[arc + FROM] = from;
    ints[arc + TAG] = tag;
    ints[arc + TO] = model.state[gram];
    ints[arc + EMISSION_CONTEXT] = model.emissionContext[gram];
    this.floats[arc + TRANSITION] = model.transition[gram];
  }
}

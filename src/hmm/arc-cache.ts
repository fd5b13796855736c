import type { Model } from './model.ts';
import { hashPair } from './pair-table.ts';
import { NONE } from './tag-grams.ts';

/** An arc is five numbers side by side. */
const FROM = 0;
const TAG = 1;
const TO = 2;
const EMISSION_CONTEXT = 3;
const TRANSITION = 4;
const WIDTH = 5;
const SIZE = 1 << 17;

/**
 * The latest steps from a state by a tag. Working one out takes several look-ups far apart in memory, and decoding
 * takes the same few over and over. Each has one place, and the newest takes it.
 */
export class ArcCache {
  private readonly ints = new Int32Array(SIZE * WIDTH).fill(NONE);
  private readonly floats = new Float32Array(this.ints.buffer);

  constructor(private readonly model: Model) {}

  /** The arc from a state by a tag. It can be read until the next call. */
  find(from: number, tag: number): number {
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

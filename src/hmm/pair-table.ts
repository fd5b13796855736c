import { IntList } from '../base/int-list.ts';

export function hashPair(first: number, second: number): number {
  const mixed = Math.imul(first, 0x9e3779b1) ^ Math.imul(second, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

/**
 * Numbers pairs of integers 0, 1, 2, … in order of first sight, and keeps a count for each. With a node as `first`
 * and a symbol as `second` it is a trie.
 */
export class PairTable {
  /** Three integers a pair, side by side so that one cache line serves a look-up: first, second, count. */
  private readonly rows = new IntList();
  /** Open addressing: id + 1, or 0 for a free slot. */
  private slots = new Int32Array(64);
  size = 0;

  first(id: number): number {
    return this.rows.items[3 * id];
  }

  second(id: number): number {
    return this.rows.items[3 * id + 1];
  }

  count(id: number): number {
    return this.rows.items[3 * id + 2];
  }

  increase(id: number, count: number): void {
    this.rows.items[3 * id + 2] += count;
  }

  /** First, second and count of each pair from `id` on. It is not a copy. */
  rowsFrom(id: number): Int32Array {
    return this.rows.items.subarray(3 * id, 3 * this.size);
  }

  /** The pair's id, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)] - 1;
  }

  /** Adds `count` to the pair, which may be new, and gives its id. */
  add(first: number, second: number, count: number): number {
    const slot = this.slotOf(first, second);
    const id = this.slots[slot] - 1;
    if (id >= 0) {
      this.increase(id, count);
      return id;
    }
    this.rows.push(first);
    this.rows.push(second);
    this.rows.push(count);
    this.slots[slot] = ++this.size;
    if (this.size * 2 > this.slots.length) this.grow();
    return this.size - 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots } = this;
    const rows = this.rows.items;
    const mask = slots.length - 1;
    for (let slot = hashPair(first, second) & mask; ; slot = (slot + 1) & mask) {
      const row = 3 * (slots[slot] - 1);
      if (row < 0 || (rows[row] === first && rows[row + 1] === second)) return slot;
    }
  }

  private grow(): void {
    this.slots = new Int32Array(this.slots.length * 2);
    for (let id = 0; id < this.size; id++) this.slots[this.slotOf(this.first(id), this.second(id))] = id + 1;
  }
}

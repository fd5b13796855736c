import { IntList } from './int-list.ts';

/** A copy of part of a text. A plain slice would keep the whole of `text` alive in V8. */
function detach(text: string, start: number, end: number): string {
  return ` ${text.slice(start, end)}`.slice(1);
}

/** FNV-1a over UTF-16 code units. */
function hashRange(text: string, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

function equalsRange(value: string, text: string, start: number, end: number): boolean {
  if (value.length !== end - start) return false;
  for (let at = 0; at < value.length; at++) {
    if (value.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  }
  return true;
}

/**
 * Numbers strings 0, 1, 2, … in order of first sight. Unlike a `Map`, it looks up part of a longer text without
 * making a string of it, which is most of the cost of reading a treebank.
 */
export class Interner {
  readonly values: string[] = [];
  private readonly hashes = new IntList();
  /** Open addressing: id + 1, or 0 for a free slot. */
  private slots = new Int32Array(64);

  constructor(values: Iterable<string> = []) {
    for (const value of values) this.intern(value);
  }

  get size(): number {
    return this.values.length;
  }

  /** The id of `text.slice(start, end)`, which is added if it is new. */
  intern(text: string, start = 0, end = text.length): number {
    const hash = hashRange(text, start, end);
    const slot = this.slotOf(hash, text, start, end);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    this.slots[slot] = this.values.push(detach(text, start, end));
    this.hashes.push(hash);
    if (this.values.length * 2 > this.slots.length) this.grow();
    return this.values.length - 1;
  }

  /** The id of `text.slice(start, end)`, or -1. */
  find(text: string, start = 0, end = text.length): number {
    return this.slots[this.slotOf(hashRange(text, start, end), text, start, end)] - 1;
  }

  private slotOf(hash: number, text: string, start: number, end: number): number {
    const mask = this.slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const id = this.slots[slot] - 1;
      if (id < 0 || (this.hashes.items[id] === hash && equalsRange(this.values[id], text, start, end))) return slot;
    }
  }

  private grow(): void {
    this.slots = new Int32Array(this.slots.length * 4);
    const mask = this.slots.length - 1;
    for (let id = 0; id < this.values.length; id++) {
      let slot = this.hashes.items[id] & mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
      this.slots[slot] = id + 1;
    }
  }
}

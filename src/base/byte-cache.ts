import { withRoom } from './with-room.ts';

/** Folds one more byte into a hash that starts at 0. The caller hashes as it scans, to save a pass. */
export function hashStep(hash: number, byte: number): number {
  return Math.imul(hash ^ byte, 0x01000193);
}

/** An entry is four integers side by side, so that a look-up touches little memory. A length of 0 marks a free one. */
const HASH = 0;
const START = 1;
const LENGTH = 2;
const VALUE = 3;
const WIDTH = 4;

/** Where the search for a hash begins, before masking. */
function home(hash: number): number {
  return (hash ^ (hash >>> 15)) << 2;
}

/** Remembers an integer for each distinct, non-empty run of bytes, so that `compute` is called once for each. */
export class ByteCache {
  /** Open addressing, at most half full. */
  private entries = new Int32Array(64 * WIDTH);
  private size = 0;
  /** The keys, end to end. */
  private keys = new Uint8Array(1024);
  private keysEnd = 0;

  constructor(private readonly compute: (bytes: Uint8Array) => number) {}

  get(bytes: Uint8Array, start: number, end: number, hash: number): number {
    const { entries, keys } = this;
    const mask = entries.length - 1;
    const length = end - start;
    for (let entry = home(hash) & mask; ; entry = (entry + WIDTH) & mask) {
      if (entries[entry + HASH] === hash && entries[entry + LENGTH] === length) {
        const key = entries[entry + START];
        let same = 0;
        while (same < length && keys[key + same] === bytes[start + same]) same++;
        if (same === length) return entries[entry + VALUE];
      } else if (entries[entry + LENGTH] === 0) {
        return this.add(entry, bytes.subarray(start, end), hash);
      }
    }
  }

  private add(entry: number, key: Uint8Array, hash: number): number {
    const { entries, keysEnd } = this;
    const value = this.compute(key);
    this.keys = withRoom(this.keys, keysEnd + key.length);
    this.keys.set(key, keysEnd);
    this.keysEnd += key.length;
    entries[entry + HASH] = hash;
    entries[entry + START] = keysEnd;
    entries[entry + LENGTH] = key.length;
    entries[entry + VALUE] = value;
    if (++this.size * 2 * WIDTH > entries.length) this.grow();
    return value;
  }

  private grow(): void {
    const old = this.entries;
    const entries = new Int32Array(old.length * 2);
    const mask = entries.length - 1;
    for (let from = 0; from < old.length; from += WIDTH) {
      if (old[from + LENGTH] === 0) continue;
      let to = home(old[from + HASH]) & mask;
      while (entries[to + LENGTH] !== 0) to = (to + WIDTH) & mask;
      for (let part = 0; part < WIDTH; part++) entries[to + part] = old[from + part];
    }
    this.entries = entries;
  }
}

/** A seeded generator (Ettinger's Mulberry32). Its whole state is one integer, so it can be saved and resumed. */
export class Random {
  constructor(public state: number) {}

  /** Uniform over the unsigned 32-bit integers. */
  bits(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }

  /** Uniform in [0, 1). */
  next(): number {
    return this.bits() / 2 ** 32;
  }

  /** Uniform over the integers in [0, limit). */
  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

/** A growing list of 32-bit integers, for filling a column whose length is not yet known. */
export class IntList {
  /** The first `length` entries are in use. The array is replaced when the list grows. */
  items = new Int32Array(256);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const grown = new Int32Array(this.length * 2);
      grown.set(this.items);
      this.items = grown;
    }
    this.items[this.length++] = item;
  }

  toArray(): Int32Array<ArrayBuffer> {
    return this.items.slice(0, this.length);
  }
}

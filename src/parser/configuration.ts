// The arc-hybrid transition system with SWAP (de Lhoneux, Stymne and Nivre 2017, section 2).

export const SHIFT = 0;
export const SWAP = 1;
export const LEFT_ARC = 2;
export const RIGHT_ARC = 3;
export const TRANSITIONS = [SHIFT, SWAP, LEFT_ARC, RIGHT_ARC] as const;
export type Transition = (typeof TRANSITIONS)[number];

/** In place of a word, where the stack is not that deep. */
export const NONE = -1;

/** A parser's state over one sentence. Words are numbered from 0; ROOT comes after the last, as number `length`. */
export class Configuration {
  /** The top is last. */
  readonly stack: number[] = [];
  /** The front is last. */
  readonly buffer: number[] = [];
  readonly heads: Int32Array;
  readonly labels: Int32Array;
  private swaps = 0;

  constructor(
    readonly length: number,
    private readonly swapLimit = Number.POSITIVE_INFINITY,
  ) {
    for (let word = length; word >= 0; word--) this.buffer.push(word);
    this.heads = new Int32Array(length).fill(NONE);
    this.labels = new Int32Array(length);
  }

  copy(): Configuration {
    const copy = new Configuration(this.length, this.swapLimit);
    copy.stack.push(...this.stack);
    copy.buffer.splice(0, copy.buffer.length, ...this.buffer);
    copy.heads.set(this.heads);
    copy.labels.set(this.labels);
    copy.swaps = this.swaps;
    return copy;
  }

  get root(): number {
    return this.length;
  }

  /** s0 for depth 0, s1 for depth 1, and so on. */
  stackItem(depth: number): number {
    return depth < this.stack.length ? this.stack[this.stack.length - 1 - depth] : NONE;
  }

  /** b0 */
  get front(): number {
    return this.buffer[this.buffer.length - 1];
  }

  get isFinal(): boolean {
    return this.stack.length === 0 && this.front === this.root;
  }

  allows(transition: Transition): boolean {
    const depth = this.stack.length;
    const atRoot = this.front === this.root;
    switch (transition) {
      case SHIFT:
        return !atRoot;
      case SWAP:
        return depth > 0 && !atRoot && this.stackItem(0) < this.front && this.swaps < this.swapLimit;
      case LEFT_ARC:
        // Only the last word left may attach to ROOT, so the result is always one tree.
        return atRoot ? depth === 1 : depth > 0;
      case RIGHT_ARC:
        return depth > 1;
    }
  }

  /** The head that an arc transition would give s0. */
  headBy(transition: Transition): number {
    return transition === LEFT_ARC ? this.front : this.stackItem(1);
  }

  apply(transition: Transition, label = 0): void {
    const { stack, buffer, front } = this;
    if (transition === SHIFT) {
      stack.push(front);
      buffer.pop();
      return;
    }
    const top = this.stackItem(0);
    if (transition === SWAP) {
      buffer[buffer.length - 1] = top;
      buffer.push(front);
      this.swaps++;
    } else {
      this.heads[top] = this.headBy(transition);
      this.labels[top] = label;
    }
    stack.pop();
  }
}

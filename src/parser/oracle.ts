// The static-dynamic oracle (de Lhoneux, Stymne and Nivre 2017, section 3): static for SWAP, dynamic for the rest.
import { type Configuration, LEFT_ARC, RIGHT_ARC, SHIFT, SWAP, TRANSITIONS, type Transition } from './configuration.ts';

/** Each word's place in an in-order walk of the tree. In that order the tree has no crossing arcs. */
export function projectiveOrder(heads: Int32Array): Int32Array {
  const root = heads.length;
  const dependents = Array.from({ length: root + 1 }, (): number[] => []);
  for (let word = root - 1; word >= 0; word--) dependents[heads[word]].push(word);
  const order = new Int32Array(root + 1);
  const opened = new Uint8Array(root + 1);
  const toVisit = [root];
  let place = 0;
  for (let word = toVisit.pop(); word !== undefined; word = toVisit.pop()) {
    if (opened[word]) {
      order[word] = place++;
      continue;
    }
    opened[word] = 1;
    for (const dependent of dependents[word]) if (dependent > word) toVisit.push(dependent);
    toVisit.push(word);
    for (const dependent of dependents[word]) if (dependent < word) toVisit.push(dependent);
  }
  return order;
}

/** Follows one configuration, and tells how many gold arcs each transition would lose. */
export class Oracle {
  private readonly order: Int32Array;
  private readonly isProjective: boolean;
  /** Whether a word can still get its gold head: whether it is in RDEPS of that head. */
  private readonly attachable: Uint8Array;
  /** |RDEPS|: how many of a word's gold dependents it can still get. */
  private readonly reachable: Int32Array;
  /** Whether a word has been given a head, after which it gets no more dependents. */
  private readonly reduced: Uint8Array;

  /** `heads` is the gold tree, numbered as in `Configuration`. */
  constructor(
    private readonly configuration: Configuration,
    private readonly heads: Int32Array,
  ) {
    this.order = projectiveOrder(heads);
    this.isProjective = this.order.every((place, word) => place === word);
    this.attachable = new Uint8Array(heads.length).fill(1);
    this.reachable = new Int32Array(heads.length + 1);
    this.reduced = new Uint8Array(heads.length + 1);
    for (const head of heads) this.reachable[head]++;
  }

  /** Whether a word that has no head yet can still get its gold one. */
  isAttachable(word: number): boolean {
    return this.attachable[word] === 1 && this.reduced[this.heads[word]] === 0;
  }

  private giveUp(word: number): void {
    if (this.isAttachable(word)) this.reachable[this.heads[word]]--;
    this.attachable[word] = 0;
  }

  private mustSwap(): boolean {
    const { configuration, order } = this;
    return configuration.allows(SWAP) && order[configuration.stackItem(0)] > order[configuration.front];
  }

  /** The words that SHIFT would cut off from their gold heads: none, if b0 is going to be swapped back. */
  private lostByShift(): number[] {
    const { stack, buffer, front } = this.configuration;
    const { order, heads } = this;
    if (!this.isProjective && buffer.some((word) => word > front && order[word] < order[front])) return [];
    const lost = stack.filter((word) => heads[word] === front && this.isAttachable(word));
    const headDepth = stack.indexOf(heads[front]);
    if (headDepth >= 0 && headDepth < stack.length - 1 && this.isAttachable(front)) lost.push(front);
    return lost;
  }

  private arcCost(transition: Transition): number {
    const top = this.configuration.stackItem(0);
    const losesHead = this.isAttachable(top) && this.heads[top] !== this.configuration.headBy(transition);
    return this.reachable[top] + (losesHead ? 1 : 0);
  }

  /** The cost of each transition; infinite for one that is not allowed, or is ruled out by the static part. */
  costs(): number[] {
    const mustSwap = this.mustSwap();
    return TRANSITIONS.map((transition) => {
      if (!this.configuration.allows(transition) || mustSwap !== (transition === SWAP)) return Number.POSITIVE_INFINITY;
      if (transition === SWAP) return 0;
      return transition === SHIFT ? this.lostByShift().length : this.arcCost(transition);
    });
  }

  /** Applies a transition, right or wrong, to the configuration. */
  apply(transition: Transition, label = 0): void {
    if (transition === SHIFT) {
      for (const word of this.lostByShift()) this.giveUp(word);
    } else if (transition === LEFT_ARC || transition === RIGHT_ARC) {
      const top = this.configuration.stackItem(0);
      this.giveUp(top);
      this.reduced[top] = 1;
    }
    this.configuration.apply(transition, label);
  }
}

// An averaged perceptron (Collins 2002) with a margin, over hashed features.

/** Stored models hold slots, so neither this nor `mix`, nor any list of features, may change within a format version. */
export const SLOTS = 1 << 20;

/** One to a slot. Rounding drops the many that are near 0, so they pack well. */
export type Weights = Int8Array;

/** Folds one more integer into a hash. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1) + 0x7f4a7c15;
  return mixed ^ (mixed >>> 15);
}

export function hashText(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** A feature is its place in the list together with its value, so that equal values in two places differ. */
function slotOf(features: number[], at: number): number {
  return mix(mix(0, at), features[at]) & (SLOTS - 1);
}

export class Perceptron {
  constructor(protected readonly weights: Weights | Int32Array) {}

  score(features: number[]): number {
    let sum = 0;
    for (let at = 0; at < features.length; at++) sum += this.weights[slotOf(features, at)];
    return sum;
  }
}

export class PerceptronTrainer extends Perceptron {
  /** Each update times the step at which it came, from which the average follows (Daumé 2006, figure 2.3). */
  private readonly delayed = new Float64Array(SLOTS);
  private steps = 1;

  constructor(private readonly margin: number) {
    super(new Int32Array(SLOTS));
  }

  private update(features: number[], amount: number): void {
    for (let at = 0; at < features.length; at++) {
      const slot = slotOf(features, at);
      this.weights[slot] += amount;
      this.delayed[slot] += amount * this.steps;
    }
  }

  /** Learns that `prior` plus the score of `features` should be positive, or negative. */
  classify(features: number[], prior: number, isPositive: boolean): void {
    const sign = isPositive ? 1 : -1;
    if (sign * (prior + this.score(features)) <= this.margin) this.update(features, sign);
    this.steps++;
  }

  /** Learns that `right` should score higher than `wrong`. */
  prefer(right: number[], wrong: number[]): void {
    if (this.score(right) - this.score(wrong) <= this.margin) {
      this.update(right, 1);
      this.update(wrong, -1);
    }
    this.steps++;
  }

  average(): Weights {
    const means = new Int8Array(SLOTS);
    for (let slot = 0; slot < SLOTS; slot++) {
      const mean = Math.round(this.weights[slot] - this.delayed[slot] / this.steps);
      means[slot] = Math.max(-127, Math.min(127, mean));
    }
    return means;
  }
}

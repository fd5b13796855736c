export const UNSET = -1;

/** Integers kept for each of a column's values. A list of values may grow between calls, as it does in a stream. */
export class ValueCache {
  private readonly kept = new WeakMap<readonly string[], Int32Array>();

  constructor(private readonly perValue = 1) {}

  /** The caller fills in those that it needs and finds `UNSET`. */
  of(values: readonly string[]): Int32Array {
    const kept = this.kept.get(values);
    const length = this.perValue * values.length;
    if (kept && kept.length >= length) return kept;
    const grown = new Int32Array(kept ? 2 * length : length).fill(UNSET);
    if (kept) grown.set(kept);
    this.kept.set(values, grown);
    return grown;
  }
}

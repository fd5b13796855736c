/** Results kept beside the object that they derive from, for as long as it lives: the latest `limit` for each. */
export class Memo<Value> {
  private readonly kept = new WeakMap<object, Map<unknown, { value: Value }>>();

  constructor(private readonly limit = Number.POSITIVE_INFINITY) {}

  get(owner: object, key: unknown, compute: () => Value): Value {
    const entries = this.kept.get(owner) ?? new Map<unknown, { value: Value }>();
    const entry = entries.get(key) ?? { value: compute() };
    entries.delete(key);
    entries.set(key, entry);
    if (entries.size > this.limit) entries.delete(entries.keys().next().value);
    this.kept.set(owner, entries);
    return entry.value;
  }
}

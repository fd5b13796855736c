/** Heads numbered as a configuration numbers them, with ROOT last. */
export function randomTree(length, random) {
  const order = random.shuffle(Array.from({ length }, (_, word) => word));
  const heads = new Int32Array(length);
  for (const [at, word] of order.entries()) heads[word] = at === 0 ? length : order[random.below(at)];
  return heads;
}

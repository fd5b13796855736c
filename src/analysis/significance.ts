/** McNemar's exact test, two-sided, from the words that only A and only B have right. */
export function mcNemar(onlyA: number, onlyB: number): number {
  const trials = onlyA + onlyB;
  // The binomial terms are built in logarithms, because 2^-trials underflows from 1,075 trials on.
  let logTerm = -trials * Math.LN2;
  let tail = 0;
  for (let successes = 0; successes <= Math.min(onlyA, onlyB); successes++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((trials - successes) / (successes + 1));
  }
  return Math.min(1, 2 * tail);
}

/** Holm's step-down correction (Holm 1979), in the order given. */
export function holm(pValues: number[]): number[] {
  const order = pValues.map((_, at) => at).sort((a, b) => pValues[a] - pValues[b]);
  const adjusted = new Array<number>(pValues.length);
  let highest = 0;
  order.forEach((at, rank) => {
    highest = Math.max(highest, Math.min(1, (pValues.length - rank) * pValues[at]));
    adjusted[at] = highest;
  });
  return adjusted;
}

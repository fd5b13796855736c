import { expect, it } from 'vitest';
import { resampleTotals } from '../../src/analysis/resample.ts';
import { Random } from '../../src/base/random.ts';

it('totals more sentences than a byte can hold, from kept draws as from new ones', () => {
  const dense = Array.from({ length: 900 }, (_, sentence) => (sentence % 10 === 0 ? 1 + (sentence % 7) : 2));
  const counts = Int32Array.from(dense.flatMap((count, sentence) => [sentence, count]));
  const random = new Random(3);
  const expected = Array.from({ length: 100 }, () => dense.reduce((total) => total + dense[random.below(900)], 0));
  const kept = [];
  // The second call has to go on drawing where the first stopped.
  for (const resamples of [40, 100, 70]) {
    const steps = resampleTotals([counts], 900, resamples, new Random(3), kept);
    let step = steps.next();
    while (!step.done) step = steps.next();
    expect([...step.value.get(counts)]).toEqual(expected.slice(0, resamples));
  }
});

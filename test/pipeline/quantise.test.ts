import { expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { dequantise, quantise } from '../../src/pipeline/quantise.ts';

it('keeps each value to within 1/254 of the largest in its row, and a row of zeros as it is', () => {
  const random = new Random(1);
  const scales = [1e-3, 0, 50];
  const values = new Float32Array(300).map((_, at) => (2 * random.next() - 1) * scales[Math.floor(at / 100)]);
  dequantise(quantise(values, 3)).forEach((value, at) => {
    expect(Math.abs(value - values[at])).toBeLessThanOrEqual(scales[Math.floor(at / 100)] / 254);
  });
});

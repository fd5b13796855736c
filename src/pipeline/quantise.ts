const TOP_LEVEL = 127;

/** A matrix in 8 bits: a value is its level times its row's step. */
export interface Quantised {
  /** `[rows, columns]` */
  levels: Int8Array;
  /** `[rows]` */
  steps: Float32Array;
}

export function quantise(values: Float32Array, rows: number): Quantised {
  const columns = values.length / rows;
  const steps = new Float32Array(rows);
  values.forEach((value, at) => {
    const row = Math.floor(at / columns);
    steps[row] = Math.max(steps[row], Math.abs(value) / TOP_LEVEL);
  });
  const levels = Int8Array.from(values, (value, at) => value && Math.round(value / steps[Math.floor(at / columns)]));
  return { levels, steps };
}

export function dequantise({ levels, steps }: Quantised): Float32Array {
  const columns = levels.length / steps.length;
  const values = new Float32Array(levels.length);
  steps.forEach((step, row) => {
    for (let at = row * columns; at < (row + 1) * columns; at++) values[at] = levels[at] * step;
  });
  return values;
}

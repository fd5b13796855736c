/** Vectors for some normalised forms: word `i` has `values[i * size]` and the `size − 1` that follow. */
export interface WordVectors {
  words: string[];
  size: number;
  values: Float32Array;
}

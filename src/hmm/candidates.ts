import type { EmissionDistribution } from './model.ts';
import { NONE } from './tag-grams.ts';

/** A candidate is four numbers side by side. */
export const TAG = 0;
/** The emission event of the word with this tag, or `NONE` if the tag is only a guess. */
export const EVENT = 1;
/** log P(word | tag), give or take a constant that is the same for all of the word's candidates. */
export const SCORE = 2;
/** No context makes the score higher than this. */
export const CEILING = 3;
export const WIDTH = 4;

/** The tags that words may take, as lists end to end. A list ends with a row whose tag is `NONE`. */
export class Candidates {
  ints = new Int32Array(256 * WIDTH);
  floats = new Float32Array(this.ints.buffer);
  /** Where the next row goes. */
  end = 0;
  /** Per row, what the guess adds to the relative frequency of the word among the tag's words. */
  private readonly guessed: number[] = [];
  private scoredBy?: EmissionDistribution;
  private scoredEnd = 0;

  add(tag: number, event: number, guessed: number): void {
    if (this.end === this.ints.length) {
      const grown = new Int32Array(2 * this.end);
      grown.set(this.ints);
      this.ints = grown;
      this.floats = new Float32Array(grown.buffer);
    }
    this.ints[this.end + TAG] = tag;
    this.ints[this.end + EVENT] = event;
    this.guessed.push(guessed);
    this.end += WIDTH;
  }

  endList(): void {
    this.add(NONE, NONE, 0);
  }

  /** Brings the scores up to date. Only they depend on the orders, so one set of lists serves a whole grid. */
  score(emission: EmissionDistribution): void {
    const { ints, floats } = this;
    const { logProbability, ceiling, weights } = emission;
    for (let row = emission === this.scoredBy ? this.scoredEnd : 0; row < this.end; row += WIDTH) {
      const event = ints[row + EVENT];
      const seen = event === NONE ? 0 : Math.exp(logProbability[event]);
      floats[row + SCORE] = Math.log(seen + weights[1] * this.guessed[row / WIDTH]);
      floats[row + CEILING] = event === NONE ? floats[row + SCORE] : Math.max(floats[row + SCORE], ceiling[event]);
    }
    this.scoredBy = emission;
    this.scoredEnd = this.end;
  }
}

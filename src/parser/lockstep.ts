import type { Batch } from '../neural/batch.ts';
import { NO_TOKEN, type Scorer, SLOTS } from '../neural/scorer.ts';
import { type Configuration, NONE } from './configuration.ts';

/**
 * Takes all sentences of a batch through their transitions in step, so that each step is one call to the network.
 * `advance` gets the unfinished sentences, as indices into the batch, and their rows of outputs; it applies one
 * transition to each.
 */
export function runInLockstep(
  scorer: Scorer,
  { tokenStart }: Pick<Batch, 'tokenStart'>,
  configurations: Configuration[],
  advance: (unfinished: number[], outputs: Float32Array) => void,
  isOver = (at: number): boolean => configurations[at].isFinal,
): void {
  let unfinished = [...configurations.keys()].filter((at) => !isOver(at));
  while (unfinished.length > 0) {
    const tokens = new Int32Array(SLOTS * unfinished.length);
    unfinished.forEach((at, row) => {
      for (let slot = 0; slot < SLOTS; slot++) {
        const word = slot < SLOTS - 1 ? configurations[at].stackItem(slot) : configurations[at].front;
        tokens[row * SLOTS + slot] = word === NONE ? NO_TOKEN : tokenStart[at] + word;
      }
    });
    advance(unfinished, scorer.score(tokens));
    unfinished = unfinished.filter((at) => !isOver(at));
  }
}

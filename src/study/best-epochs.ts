import { mean } from '../analysis/average.ts';

/** Smith et al. 2018, section 4.2, average each run over this many of its best epochs. */
const BEST_EPOCHS = 5;

/** The best epochs by dev LAS, best first; of two that tie, the earlier. */
export function bestEpochs<Epoch extends { las: number }>(history: Epoch[]): Epoch[] {
  return history.toSorted((a, b) => b.las - a.las).slice(0, BEST_EPOCHS);
}

export function meanOfBestEpochs(history: { las: number }[]): number {
  return mean(bestEpochs(history).map(({ las }) => las));
}

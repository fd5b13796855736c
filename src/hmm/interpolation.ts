import type { Events } from './events.ts';
import { NONE } from './tag-grams.ts';

/** P(outcome | context) = Σ weights[k] · relative frequency of the outcome after the context's last k tags. */
export interface Distribution {
  /** Per event. A pair that was not seen adds nothing, so it is as likely as its longest part that was. */
  logProbability: Float32Array;
  weights: number[];
}

/**
 * Deleted interpolation: each token votes for the context length that predicts it best once it is taken out of the
 * counts. Ties go to the longer context, and an outcome seen once has no vote. Every length starts with one vote, so
 * that no sequence is impossible however small the corpus.
 */
function estimateWeights({ length, shorter, count, longest, total }: Events, order: number): number[] {
  const votes = new Array<number>(order + 1).fill(1);
  for (let event = 0; event < count.length; event++) {
    if (length[event] > order) continue;
    const tokens = length[event] === order ? count[event] : longest[event];
    if (tokens === 0) continue;
    let bestRatio = 0;
    let best = NONE;
    for (let part = event; part !== NONE; part = shorter[part]) {
      if (count[part] === 1) continue;
      const ratio = (count[part] - 1) / (total[part] - 1);
      if (ratio > bestRatio) {
        bestRatio = ratio;
        best = part;
      }
    }
    if (best !== NONE) votes[length[best]] += tokens;
  }
  const allVotes = votes.reduce((sum, vote) => sum + vote);
  return votes.map((vote) => vote / allVotes);
}

/** The distribution of the events, on contexts of at most `order` tags. */
export function interpolate(events: Events, order: number): Distribution {
  const { length, shorter, count, total } = events;
  const weights = estimateWeights(events, order);
  const probability = new Float32Array(count.length);
  for (let event = 0; event < count.length; event++) {
    const isUsed = length[event] <= order && count[event] > 0;
    const term = isUsed ? (weights[length[event]] * count[event]) / total[event] : 0;
    probability[event] = shorter[event] === NONE ? term : term + probability[shorter[event]];
  }
  // In place, as there may be many millions. Only a sentence's end can be unseen, and then it costs nothing.
  const logProbability = probability;
  for (let event = 0; event < count.length; event++) {
    if (length[event] > order) logProbability[event] = logProbability[shorter[event]];
    else if (probability[event] > 0) logProbability[event] = Math.log(probability[event]);
  }
  return { logProbability, weights };
}

import { type Action, bestAction, scoreOf } from './actions.ts';

/** One configuration's actions, sorted by the oracle, and where its row starts in `outputs` and `gradient`. */
export interface Decision {
  correct: Action[];
  wrong: Action[];
  outputs: Float32Array;
  gradient: Float32Array;
  start: number;
}

export const MARGIN = 1;

function addGradient({ gradient, start }: Decision, { transition, output }: Action, amount: number): void {
  gradient[start + transition] += amount;
  gradient[start + output] += amount;
}

/** log Σ exp(score) */
function logSum(actions: Action[], { outputs, start }: Decision): number {
  const highest = scoreOf(bestAction(actions, outputs, start), outputs, start);
  let sum = 0;
  for (const action of actions) sum += Math.exp(scoreOf(action, outputs, start) - highest);
  return highest + Math.log(sum);
}

/** Each returns the loss of a decision that has a wrong action, and fills in its gradient. */
export const LOSSES = {
  /** −log of the probability that the correct actions have together. */
  softmax(decision: Decision): number {
    const { correct, wrong, outputs, start } = decision;
    const logCorrect = logSum(correct, decision);
    const logWrong = logSum(wrong, decision);
    const logAll = Math.max(logCorrect, logWrong) + Math.log1p(Math.exp(-Math.abs(logCorrect - logWrong)));
    for (const action of wrong) addGradient(decision, action, Math.exp(scoreOf(action, outputs, start) - logAll));
    for (const action of correct) {
      const score = scoreOf(action, outputs, start);
      addGradient(decision, action, Math.exp(score - logAll) - Math.exp(score - logCorrect));
    }
    return logAll - logCorrect;
  },

  /** The best correct action should beat the best wrong one by a margin (Kiperwasser and Goldberg 2016). */
  hinge(decision: Decision): number {
    const { outputs, start } = decision;
    const correct = bestAction(decision.correct, outputs, start);
    const wrong = bestAction(decision.wrong, outputs, start);
    const loss = Math.max(0, MARGIN + scoreOf(wrong, outputs, start) - scoreOf(correct, outputs, start));
    if (loss > 0) {
      addGradient(decision, wrong, 1);
      addGradient(decision, correct, -1);
    }
    return loss;
  },
};

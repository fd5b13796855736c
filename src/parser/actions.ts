import { type Configuration, LEFT_ARC, RIGHT_ARC, SHIFT, SWAP, TRANSITIONS, type Transition } from './configuration.ts';

/** The relations that a parser can give, by where they were seen in training. In UD, only `root` is seen at ROOT. */
export interface Relations {
  names: string[];
  /** Indices into `names`. */
  atRoot: number[];
  elsewhere: number[];
}

/** A transition and, for an arc, its label. */
export interface Action {
  transition: Transition;
  label: number;
  /** Its score is the sum of two of the network's outputs: number `transition`, and this one. */
  output: number;
}

/** The actions of a parser, and which of them a configuration allows. */
export class Actions {
  /** How many outputs the network has: one per transition, and one per action. */
  readonly outputCount: number;
  /** By the set of allowed transitions as bits, with one more bit for b0 being ROOT. */
  private readonly allowedSets: Action[][] = [];

  constructor({ names, atRoot, elsewhere }: Relations) {
    const first = TRANSITIONS.length;
    this.outputCount = first + 2 + 2 * names.length;
    const actionsOf = (transition: Transition, isAtRoot: boolean): Action[] => {
      if (transition === SHIFT || transition === SWAP) return [{ transition, label: 0, output: first + transition }];
      const labels = transition === LEFT_ARC && isAtRoot ? atRoot : elsewhere;
      const start = first + 2 + (transition === RIGHT_ARC ? names.length : 0);
      return labels.map((label) => ({ transition, label, output: start + label }));
    };
    for (let bits = 0; bits < 2 << first; bits++) {
      const allowed = TRANSITIONS.filter((transition) => bits & (1 << transition));
      this.allowedSets.push(allowed.flatMap((transition) => actionsOf(transition, bits >> first === 1)));
    }
  }

  allowedIn(configuration: Configuration): Action[] {
    let bits = configuration.front === configuration.root ? 1 << TRANSITIONS.length : 0;
    for (const transition of TRANSITIONS) if (configuration.allows(transition)) bits |= 1 << transition;
    return this.allowedSets[bits];
  }
}

/** `start` is where a configuration's row begins in `outputs`. */
export function scoreOf({ transition, output }: Action, outputs: Float32Array, start: number): number {
  return outputs[start + transition] + outputs[start + output];
}

export function bestAction(actions: Action[], outputs: Float32Array, start: number): Action {
  let best = actions[0];
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const action of actions) {
    const score = scoreOf(action, outputs, start);
    if (score > bestScore) {
      best = action;
      bestScore = score;
    }
  }
  return best;
}

export interface Weighed {
  action: Action;
  score: number;
  probability: number;
}

/** The softmax over some actions, best first as `bestAction` has it, without those less likely than `least`. */
export function weigh(actions: Action[], outputs: Float32Array, start: number, least = 0): Weighed[] {
  const highest = scoreOf(bestAction(actions, outputs, start), outputs, start);
  const weights = actions.map((action) => Math.exp(scoreOf(action, outputs, start) - highest));
  const sum = weights.reduce((total, weight) => total + weight);
  const weighed: Weighed[] = [];
  actions.forEach((action, at) => {
    const probability = weights[at] / sum;
    if (probability >= least || weights[at] === 1)
      weighed.push({ action, score: scoreOf(action, outputs, start), probability });
  });
  return weighed.sort((a, b) => b.score - a.score);
}

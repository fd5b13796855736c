// A parse told step by step, for people. Words are numbered as in `Configuration`, so ROOT is the last.
import type { Weighed } from './actions.ts';
import { LEFT_ARC } from './configuration.ts';
import { Oracle } from './oracle.ts';
import { initialConfiguration, type Path } from './path.ts';

const TRANSITION_NAMES = ['SHIFT', 'SWAP', 'LEFT-ARC', 'RIGHT-ARC'] as const;
export type TransitionName = (typeof TRANSITION_NAMES)[number];

export interface Candidate {
  transition: TransitionName;
  /** For an arc. */
  arc?: { dependent: number; head: number; relation: string };
  score: number;
  probability: number;
  /** With gold: the arcs that it would lose, one more for a wrong label, and infinite against the oracle's SWAPs. */
  cost?: number;
}

export interface Step {
  /** Before the step. Both read in the direction of the sentence: the stack ends with s0, the buffer starts with b0. */
  stack: number[];
  buffer: number[];
  /** Best first, so the first is taken. */
  candidates: Candidate[];
  /** The words that this step costs their gold head, and the one that it gives the right head and a wrong label. */
  lost: number[];
  mislabelled?: number;
  isWrong: boolean;
}

export interface Trace {
  steps: Step[];
  /** With gold, and unless the parse is right: the first step that the oracle would not have taken. */
  firstWrong?: number;
}

export interface GoldTree {
  heads: Int32Array;
  /** Whether a relation counts as a word's gold one. */
  accepts(word: number, relation: string): boolean;
}

const BEST_SHOWN = 4;

/** The best few, the best of each transition, and the best that costs nothing. */
function worthShowing(candidates: Candidate[]): Candidate[] {
  const right = candidates.find(({ cost }) => cost === 0);
  const isBestOfItsKind = (candidate: Candidate): boolean =>
    candidate === candidates.find(({ transition }) => transition === candidate.transition);
  return candidates.filter((candidate, rank) => rank < BEST_SHOWN || candidate === right || isBestOfItsKind(candidate));
}

/** `path` must hold all the allowed actions of each step. */
export function traceOf({ end, choices }: Path, relations: string[], gold?: GoldTree): Trace {
  const configuration = initialConfiguration(end.length);
  const oracle = gold && new Oracle(configuration, gold.heads);
  const wrongHeads = [...end.heads.keys()].filter((word) => gold && end.heads[word] !== gold.heads[word]);
  const isMislabelled = (arc: Candidate['arc']): boolean =>
    arc !== undefined && gold?.heads[arc.dependent] === arc.head && !gold.accepts(arc.dependent, arc.relation);

  const steps = choices.map((offered): Step => {
    const costs = oracle?.costs();
    const describe = ({ action: { transition, label }, score, probability }: Weighed): Candidate => {
      const ends = { dependent: configuration.stackItem(0), head: configuration.headBy(transition) };
      const arc = transition >= LEFT_ARC ? { ...ends, relation: relations[label] } : undefined;
      const cost = costs && costs[transition] + (isMislabelled(arc) ? 1 : 0);
      return { transition: TRANSITION_NAMES[transition], arc, score, probability, cost };
    };
    const candidates = worthShowing(offered.map(describe));
    const stack = [...configuration.stack];
    const buffer = configuration.buffer.toReversed();
    const atStake = wrongHeads.filter((word) => oracle?.isAttachable(word));
    (oracle ?? configuration).apply(offered[0].action.transition, offered[0].action.label);
    const lost = atStake.filter((word) => !oracle?.isAttachable(word));
    const mislabelled = isMislabelled(candidates[0].arc) ? candidates[0].arc?.dependent : undefined;
    // A SWAP against the oracle loses no arc by itself, so it is blamed only while some head is yet to be lost.
    const isAstray = atStake.length > 0 && !Number.isFinite(candidates[0].cost);
    const isWrong = lost.length > 0 || mislabelled !== undefined || isAstray;
    return { stack, buffer, candidates, lost, mislabelled, isWrong };
  });
  const firstWrong = steps.findIndex(({ isWrong }) => isWrong);
  return { steps, firstWrong: firstWrong < 0 ? undefined : firstWrong };
}

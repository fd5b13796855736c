// How sure a greedy parse is of each arc. The probability of the action that made an arc will not do: the doubt often
// lies in an earlier SHIFT, and two orders of actions often give one arc. So each transition that was passed over is
// followed until it rejoins the parse, and its probability is taken from the words whose arcs it changes.
import type { Scorer } from '../neural/scorer.ts';
import { type Actions, bestAction } from './actions.ts';
import { type Configuration, LEFT_ARC, NONE } from './configuration.ts';
import { runInLockstep } from './lockstep.ts';
import { initialConfiguration, type Path } from './path.ts';

/** A head, numbered as in `Configuration`, and a label. */
export interface LikelyArc {
  head: number;
  label: number;
  probability: number;
}

export interface Belief {
  confidence: number;
  second?: LikelyArc;
}

/** A less likely action is left out of a path, and so is not followed. */
export const LEAST_PROBABILITY = 0.004;
/** A detour that has not rejoined after this many transitions is judged by the arcs that it has made. */
const HORIZON = 100;
/** Each holds a copy of its sentence's configuration. */
const DETOURS_AT_ONCE = 512;

/** What the network sees of a configuration, and its depths. Those that share it go on alike. */
function viewOf(configuration: Configuration): string {
  const { stack, buffer, front } = configuration;
  return `${stack.length} ${buffer.length} ${front} ${stack.slice(-3)}`;
}

/** Shares out the probability of each word of a sentence, step by step, between its arc and the others. */
class Tally {
  /** Per word, the probability that no step so far has led to another arc. */
  private readonly kept: number[];
  /** Per word, what the current step takes from that. */
  private readonly taken = new Map<number, number>();
  private readonly rivals: LikelyArc[][];
  private step = 0;

  constructor(private readonly end: Configuration) {
    this.kept = Array.from(end.heads, () => 1);
    this.rivals = this.kept.map(() => []);
  }

  private closeStep(): void {
    for (const [word, probability] of this.taken) this.kept[word] = Math.max(0, this.kept[word] - probability);
    this.taken.clear();
  }

  /** At `step`, an action leads to this arc for `word`. Steps must come in order. */
  add(step: number, word: number, { head, label, probability: chance }: LikelyArc): void {
    if (head === NONE || (head === this.end.heads[word] && label === this.end.labels[word])) return;
    if (step !== this.step) this.closeStep();
    this.step = step;
    const probability = chance * this.kept[word];
    this.taken.set(word, (this.taken.get(word) ?? 0) + probability);
    const rival = this.rivals[word].find((arc) => arc.head === head && arc.label === label);
    if (rival) rival.probability += probability;
    else this.rivals[word].push({ head, label, probability });
  }

  beliefs(): Belief[] {
    this.closeStep();
    return this.rivals.map((rivals, word) => ({
      confidence: this.kept[word],
      second: rivals.sort((a, b) => b.probability - a.probability).at(0),
    }));
  }
}

/** One transition at one step of a path. */
interface Branch {
  sentence: number;
  step: number;
  /** The word that it attaches, or `NONE`; and its arcs, one for each label. */
  word: number;
  arcs: LikelyArc[];
  probability: number;
  /** Where it has got to, unless it is the path's own transition. */
  detour?: Configuration;
}

function* branchesOf(paths: Path[]): Generator<Branch> {
  for (const [sentence, { end, choices }] of paths.entries()) {
    const configuration = initialConfiguration(end.length);
    for (const [step, offered] of choices.entries()) {
      for (const transition of new Set(offered.map(({ action }) => action.transition))) {
        const head = configuration.headBy(transition);
        const arcs = offered.flatMap(({ action, probability }) =>
          action.transition === transition ? { head, label: action.label, probability } : [],
        );
        const detour = transition === offered[0].action.transition ? undefined : configuration.copy();
        detour?.apply(transition, arcs[0].label);
        const word = transition >= LEFT_ARC ? configuration.stackItem(0) : NONE;
        yield { sentence, step, word, arcs, probability: arcs.reduce((sum, arc) => sum + arc.probability, 0), detour };
      }
      configuration.apply(offered[0].action.transition, offered[0].action.label);
    }
  }
}

function viewsAlong({ end, choices }: Path): Set<string> {
  const configuration = initialConfiguration(end.length);
  return new Set(
    choices.map(([{ action }]) => {
      configuration.apply(action.transition);
      return viewOf(configuration);
    }),
  );
}

/** Per path, the belief in each word's arc. */
export function beliefsOf(paths: Path[], scorer: Scorer, actions: Actions): Belief[][] {
  const views = paths.map(viewsAlong);
  const tallies = paths.map(({ end }) => new Tally(end));
  const follow = (branches: Branch[]): void => {
    const detours = branches.flatMap(({ sentence, detour }) => (detour ? { sentence, detour, steps: 0 } : []));
    const isOver = (at: number): boolean =>
      detours[at].steps === HORIZON || views[detours[at].sentence].has(viewOf(detours[at].detour));
    const advance = (unfinished: number[], outputs: Float32Array): void => {
      unfinished.forEach((at, row) => {
        const { detour } = detours[at];
        const { transition, label } = bestAction(actions.allowedIn(detour), outputs, row * actions.outputCount);
        detour.apply(transition, label);
        detours[at].steps++;
      });
    };
    const tokenStart = Int32Array.from(detours, ({ sentence }) => paths[sentence].token);
    const configurations = detours.map(({ detour }) => detour);
    runInLockstep(scorer, { tokenStart }, configurations, advance, isOver);
    for (const { sentence, step, word, arcs, probability, detour } of branches) {
      if (word !== NONE) for (const arc of arcs) tallies[sentence].add(step, word, arc);
      detour?.heads.forEach((head, other) => {
        if (other !== word) tallies[sentence].add(step, other, { head, label: detour.labels[other], probability });
      });
    }
  };
  const waiting: Branch[] = [];
  let detours = 0;
  for (const branch of branchesOf(paths)) {
    waiting.push(branch);
    if (branch.detour && ++detours % DETOURS_AT_ONCE === 0) follow(waiting.splice(0));
  }
  follow(waiting);
  return tallies.map((tally) => tally.beliefs());
}

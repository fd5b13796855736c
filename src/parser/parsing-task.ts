import type { Random } from '../base/random.ts';
import type { Treebank } from '../corpus/treebank.ts';
import { onWasm } from '../neural/backend.ts';
import type { ParameterSpec } from '../neural/parameters.ts';
import { Scorer } from '../neural/scorer.ts';
import type { Lesson, Task } from '../neural/training.ts';
import { buildVocabulary, Lookup, type Text, type Vocabulary } from '../neural/vocabulary.ts';
import type { TrainingSettings } from '../study/training-settings.ts';
import { type Action, Actions, bestAction, type Relations, scoreOf } from './actions.ts';
import { Configuration, LEFT_ARC, SWAP } from './configuration.ts';
import { runInLockstep } from './lockstep.ts';
import { type Decision, LOSSES, MARGIN } from './losses.ts';
import { Oracle } from './oracle.ts';
import { parserSpecs } from './parser.ts';

function relationsOf({ deprel, head }: Treebank): Relations {
  const seen = (atRoot: boolean): number[] => [
    ...new Set(deprel.ids.filter((_, word) => (head[word] === 0) === atRoot)),
  ];
  const elsewhere = seen(false);
  // A training set of one-word sentences has no other relation to offer.
  return { names: deprel.values, atRoot: seen(true), elsewhere: elsewhere.length > 0 ? elsewhere : seen(true) };
}

/** Sorts actions into those of the cheapest transitions, with s0's gold label where that is on offer, and the rest. */
function judge(actions: Action[], costs: number[], goldLabel: number): Pick<Decision, 'correct' | 'wrong'> {
  const least = Math.min(...costs);
  let labelOnOffer = 0;
  for (const { transition, label } of actions) if (label === goldLabel) labelOnOffer |= 1 << transition;
  const correct: Action[] = [];
  const wrong: Action[] = [];
  for (const action of actions) {
    const { transition, label } = action;
    const isRightLabel = transition < LEFT_ARC || label === goldLabel || (labelOnOffer & (1 << transition)) === 0;
    (costs[transition] === least && isRightLabel ? correct : wrong).push(action);
  }
  return { correct, wrong };
}

/** Error exploration, as UUParser does it. The oracle is static about SWAP, so no mistake about it is followed. */
function explore({ correct, wrong, outputs, start }: Decision, exploration: number, random: Random): Action {
  const right = bestAction(correct, outputs, start);
  const rival = bestAction(wrong, outputs, start);
  if (right.transition === SWAP || rival.transition === SWAP) return right;
  const lead = scoreOf(right, outputs, start) - scoreOf(rival, outputs, start);
  return lead > MARGIN || (lead > 0 && random.next() >= exploration) ? right : rival;
}

/** Learning to parse a treebank in which every sentence is a tree. */
export class ParsingTask implements Task {
  readonly vocabulary: Vocabulary;
  readonly relations: Relations;
  readonly specs: ParameterSpec[];
  readonly text: Text;
  private readonly actions: Actions;

  /** The UPOS column of `train` holds the tags that the parser sees, if it uses any. */
  constructor(
    readonly settings: TrainingSettings,
    private readonly train: Treebank,
    pretrainedWords?: string[],
  ) {
    this.vocabulary = buildVocabulary(train, pretrainedWords);
    this.relations = relationsOf(train);
    this.actions = new Actions(this.relations);
    this.specs = parserSpecs(this);
    this.text = new Lookup(this.vocabulary).encode(train, train.upos);
  }

  learn(lesson: Lesson): Promise<{ loss: number; gradient: Float32Array }> {
    return onWasm(() => this.followOracle(lesson));
  }

  private followOracle({ network, batch, encoded, random, updates }: Lesson): { loss: number; gradient: Float32Array } {
    const { actions, settings } = this;
    const { sentenceStart, head, deprel } = this.train;
    const goldHeads = batch.sentences.map((sentence) => {
      const heads = head.subarray(sentenceStart[sentence], sentenceStart[sentence + 1]);
      return heads.map((id) => (id === 0 ? heads.length : id - 1));
    });
    const configurations = goldHeads.map(({ length }) => new Configuration(length));
    const oracles = goldHeads.map((heads, at) => new Oracle(configurations[at], heads));
    const scorer = new Scorer(network, encoded, true);
    const gradients: Float32Array[] = [];
    let loss = 0;
    runInLockstep(scorer, batch, configurations, (unfinished, outputs) => {
      const gradient = new Float32Array(outputs.length);
      gradients.push(gradient);
      unfinished.forEach((at, row) => {
        const start = row * actions.outputCount;
        const top = Math.max(0, configurations[at].stackItem(0));
        const goldLabel = deprel.ids[sentenceStart[batch.sentences[at]] + top];
        const { correct, wrong } = judge(actions.allowedIn(configurations[at]), oracles[at].costs(), goldLabel);
        const decision = { correct, wrong, outputs, gradient, start };
        if (wrong.length > 0) loss += LOSSES[settings.loss](decision);
        const explores = wrong.length > 0 && updates >= settings.exploreAfter;
        const { transition, label } = explores
          ? explore(decision, settings.exploration, random)
          : bestAction(correct, outputs, start);
        oracles[at].apply(transition, label);
      });
    });
    return { loss, gradient: scorer.backward(gradients) };
  }
}

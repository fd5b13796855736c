import type { Column, Treebank } from '../corpus/treebank.ts';
import { onWasm, scoped } from '../neural/backend.ts';
import { type Batch, groupSentences, makeBatch, PREDICTION_WORDS } from '../neural/batch.ts';
import { encode, encoderSpecs } from '../neural/encoder.ts';
import { Network } from '../neural/network.ts';
import type { ParameterSpec, Parameters } from '../neural/parameters.ts';
import { Scorer, SLOTS, scorerSpecs } from '../neural/scorer.ts';
import { Lookup, type Vocabulary } from '../neural/vocabulary.ts';
import type { TrainingSettings } from '../study/training-settings.ts';
import { Actions, bestAction, type Relations, weigh } from './actions.ts';
import { type Belief, beliefsOf, LEAST_PROBABILITY } from './confidence.ts';
import { runInLockstep } from './lockstep.ts';
import { initialConfiguration, type Path } from './path.ts';
import { type GoldTree, type Trace, traceOf } from './trace.ts';

/** What fixes the shapes of a parser's parameters. */
export interface ParserDesign {
  settings: TrainingSettings;
  vocabulary: Vocabulary;
  relations: Relations;
}

type Sentences = Pick<Treebank, 'form' | 'sentenceStart'>;

export interface Watchers {
  /** Takes the belief in each word's arc, a sentence at a time and in any order. Asking for it takes longer. */
  onBeliefs?(sentence: number, beliefs: Belief[]): void;
  /** Takes the share done. */
  onProgress?(done: number): void;
}

export function parserSpecs({ settings, vocabulary, relations }: ParserDesign): ParameterSpec[] {
  return [
    ...encoderSpecs(settings, vocabulary, SLOTS * settings.mlpSize),
    ...scorerSpecs(settings.mlpSize, new Actions(relations).outputCount),
  ];
}

/** A trained parser on the current backend. Dispose of it after use. */
export class Parser {
  private readonly network: Network;
  private readonly lookup: Lookup;
  private readonly actions: Actions;

  constructor(
    private readonly design: ParserDesign,
    parameters: Parameters,
  ) {
    this.network = new Network(design.settings, parserSpecs(design), parameters);
    this.lookup = new Lookup(design.vocabulary);
    this.actions = new Actions(design.relations);
  }

  /** Greedy decoding. With `least`, each path keeps the actions on offer that are at least so likely. */
  private decode(batch: Batch, scorer: Scorer, least?: number): Path[] {
    const { actions } = this;
    const paths = batch.sentences.map((_, at): Path => {
      const length = batch.tokenStart[at + 1] - batch.tokenStart[at] - 1;
      return { end: initialConfiguration(length), choices: [], token: batch.tokenStart[at] };
    });
    const configurations = paths.map(({ end }) => end);
    runInLockstep(scorer, batch, configurations, (unfinished, outputs) => {
      unfinished.forEach((at, row) => {
        const allowed = actions.allowedIn(configurations[at]);
        const start = row * actions.outputCount;
        const { transition, label } = bestAction(allowed, outputs, start);
        if (least !== undefined) paths[at].choices.push(weigh(allowed, outputs, start, least));
        configurations[at].apply(transition, label);
      });
    });
    return paths;
  }

  /** Encodes a batch, and does `work` with the scorer of its configurations. */
  private async withScorer<Result>(batch: Batch, work: (scorer: Scorer) => Result): Promise<Result> {
    const { values } = await scoped(() => encode(this.network, batch));
    return onWasm(() => work(new Scorer(this.network, values, false)));
  }

  /** One tree with one root for each sentence. */
  async parse(
    sentences: Sentences,
    tags?: Column,
    watchers: Watchers = {},
  ): Promise<Pick<Treebank, 'head' | 'deprel'>> {
    const { onBeliefs, onProgress } = watchers;
    const text = this.lookup.encode(sentences, tags);
    const head = new Int32Array(text.wordRows.length);
    const ids = new Int32Array(head.length);
    const groups = groupSentences(text, PREDICTION_WORDS);
    for (const [done, group] of groups.entries()) {
      const batch = makeBatch(text, group);
      await this.withScorer(batch, (scorer) => {
        const paths = this.decode(batch, scorer, onBeliefs && LEAST_PROBABILITY);
        const beliefs = onBeliefs ? beliefsOf(paths, scorer, this.actions) : [];
        paths.forEach(({ end: { heads, labels, root } }, at) => {
          const start = text.sentenceStart[group[at]];
          head.set(
            heads.map((word) => (word === root ? 0 : word + 1)),
            start,
          );
          ids.set(labels, start);
          onBeliefs?.(group[at], beliefs[at]);
        });
      });
      onProgress?.((done + 1) / groups.length);
    }
    return { head, deprel: { ids, values: this.design.relations.names } };
  }

  /** The steps by which the first sentence is parsed. */
  async trace(sentences: Sentences, tags?: Column, gold?: GoldTree): Promise<Trace> {
    const batch = makeBatch(this.lookup.encode(sentences, tags), [0]);
    const [path] = await this.withScorer(batch, (scorer) => this.decode(batch, scorer, 0));
    return traceOf(path, this.design.relations.names, gold);
  }

  dispose(): void {
    this.network.dispose();
  }
}

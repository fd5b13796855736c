import type { Column, Treebank } from '../corpus/treebank.ts';
import { onWasm, scoped } from '../neural/backend.ts';
import { type Batch, groupSentences, makeBatch, PREDICTION_WORDS } from '../neural/batch.ts';
import { encode, encoderSpecs } from '../neural/encoder.ts';
import { Network } from '../neural/network.ts';
import type { ParameterSpec, Parameters } from '../neural/parameters.ts';
import { Scorer, SLOTS, scorerSpecs } from '../neural/scorer.ts';
import { Lookup, type Vocabulary } from '../neural/vocabulary.ts';
import type { TrainingSettings } from '../study/training-settings.ts';
import { Actions, bestAction, type Relations } from './actions.ts';
import { Configuration } from './configuration.ts';
import { runInLockstep } from './lockstep.ts';

/** What fixes the shapes of a parser's parameters. */
export interface ParserDesign {
  settings: TrainingSettings;
  vocabulary: Vocabulary;
  relations: Relations;
}

/** A parser that has gone wrong could swap for n² steps. UUParser stops it at about the same number. */
const SWAPS_PER_WORD = 2;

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

  /** Greedy decoding. */
  private decode(batch: Batch, encoded: Float32Array): Configuration[] {
    const { actions } = this;
    const configurations = batch.sentences.map((_, at) => {
      const length = batch.tokenStart[at + 1] - batch.tokenStart[at] - 1;
      return new Configuration(length, SWAPS_PER_WORD * (length + 1));
    });
    runInLockstep(new Scorer(this.network, encoded, false), batch, configurations, (unfinished, outputs) => {
      unfinished.forEach((at, row) => {
        const allowed = actions.allowedIn(configurations[at]);
        const { transition, label } = bestAction(allowed, outputs, row * actions.outputCount);
        configurations[at].apply(transition, label);
      });
    });
    return configurations;
  }

  /** One tree with one root for each sentence. */
  async parse(
    sentences: Pick<Treebank, 'form' | 'sentenceStart'>,
    tags?: Column,
  ): Promise<Pick<Treebank, 'head' | 'deprel'>> {
    const text = this.lookup.encode(sentences, tags);
    const head = new Int32Array(text.wordRows.length);
    const ids = new Int32Array(head.length);
    for (const group of groupSentences(text, PREDICTION_WORDS)) {
      const batch = makeBatch(text, group);
      const { values } = await scoped(() => encode(this.network, batch));
      const trees = await onWasm(() => this.decode(batch, values));
      trees.forEach(({ heads, labels, root }, at) => {
        const start = text.sentenceStart[group[at]];
        head.set(
          heads.map((word) => (word === root ? 0 : word + 1)),
          start,
        );
        ids.set(labels, start);
      });
    }
    return { head, deprel: { ids, values: this.design.relations.names } };
  }

  dispose(): void {
    this.network.dispose();
  }
}

// The experiments of Forsbom 2009: cross-validation (Table 2) and bootstrapping (section 2.1).
import { clock } from '../base/clock.ts';
import type { Text } from '../corpus/text.ts';
import type { Column } from '../corpus/treebank.ts';
import type { Tally, Trial } from '../study/lab-result.ts';
import type { Orders } from '../study/tagger-settings.ts';
import { type Counts, UNTAGGED } from './counts.ts';
import { Decoder } from './decoder.ts';
import { countsFor, type SourceCorpus, testedIn, trainedIn, trainOnSource } from './source-corpus.ts';

/** Takes a trial, the fold that it held out, and its tags for the whole source: `_` where it was not tested. */
export type OnTrial = (trial: Trial, heldOut: number | undefined, tags: Column) => void;

export interface Observer {
  onTrial: OnTrial;
  onProgress(done: number): void;
}

type Identity = Pick<Trial, 'model' | 'source' | 'bootstrap'>;

/** Where in a `Tally` the words are counted. Those tagged right come next. */
const KNOWN = 0;
const UNKNOWN = 2;

/** Tests the models that some counts hold on one fold of the source, or else on each fold in turn (step 4). */
class Examiner {
  readonly decoder: Decoder;
  /** Per form of the source. */
  private readonly isKnown: boolean[];
  private readonly sharedSeconds: number;

  /** The work on the counts began when the clock read `start`. */
  constructor(
    private readonly corpus: SourceCorpus,
    private readonly heldOut: number | undefined,
    counts: Counts,
    orders: Orders[],
    start: number,
  ) {
    this.decoder = new Decoder(counts, corpus.settings);
    const { family, lexicon } = this.decoder;
    this.isKnown = corpus.text.form.values.map((form) => lexicon.has(form));
    // What the orders share is done now, so that it is not charged to the first of them.
    this.decoder.listsOf(corpus.text, testedIn(corpus, heldOut));
    for (const each of orders) family.model(each);
    this.sharedSeconds = clock.seconds() - start;
  }

  test(identity: Identity, onTrial: OnTrial): void {
    const { corpus, heldOut, decoder, sharedSeconds } = this;
    const orders = identity.bootstrap ?? identity.source;
    const start = clock.seconds();
    const found = decoder.tag(corpus.text, { orders, only: testedIn(corpus, heldOut) });
    const seconds = clock.seconds() - start;
    const tags = corpus.mapping?.revert(corpus.text.form, found) ?? found;
    const protocol = heldOut === undefined ? 'paper' : 'held-out';
    const bytes = decoder.family.bytes(orders);
    onTrial({ protocol, ...identity, tallies: this.tally(tags), seconds, sharedSeconds, bytes }, heldOut, tags);
  }

  private tally(tags: Column): Tally[][] {
    const { corpus, heldOut, isKnown } = this;
    const { text, expected, genre, fold } = corpus;
    const isTested = testedIn(corpus, heldOut);
    const untagged = expected.values.indexOf(UNTAGGED);
    const asExpected = tags.values.map((tag) => expected.values.indexOf(tag));
    const tallies = Array.from({ length: corpus.settings.folds }, () => genre.values.map((): Tally => [0, 0, 0, 0]));
    for (let sentence = 0; sentence < text.sentenceCount; sentence++) {
      if (!isTested(sentence)) continue;
      const tally = tallies[fold[sentence]][genre.ids[sentence]];
      for (let word = text.sentenceStart[sentence]; word < text.sentenceStart[sentence + 1]; word++) {
        if (expected.ids[word] === untagged) continue;
        const place = isKnown[text.form.ids[word]] ? KNOWN : UNKNOWN;
        tally[place]++;
        if (asExpected[tags.ids[word]] === expected.ids[word]) tally[place + 1]++;
      }
    }
    return heldOut === undefined ? tallies : [tallies[heldOut]];
  }
}

/** Trains on the source, less any fold that is held out, and tests that tagger. */
function testControl(corpus: SourceCorpus, source: Orders, heldOut: number | undefined, onTrial: OnTrial): Decoder {
  const start = clock.seconds();
  const examiner = new Examiner(corpus, heldOut, trainOnSource(corpus, source, heldOut), [source], start);
  examiner.test({ model: 'source', source }, onTrial);
  return examiner.decoder;
}

export function crossValidate(corpus: SourceCorpus, orders: Orders, { onTrial, onProgress }: Observer): void {
  const { folds } = corpus.settings;
  for (let fold = 0; fold < folds; fold++) {
    onProgress(fold / folds);
    testControl(corpus, orders, fold, onTrial);
  }
}

export interface Bootstrapping {
  /** The fold that is kept out of every step. Without one, this is the paper's protocol. */
  heldOut?: number;
  sourceOrders: Orders;
  /** They are counted once, at the highest. */
  bootstrapOrders: Orders[];
  testsFinal: boolean;
}

/** About what share of the time has passed when the raw text is tagged, and when it is counted. */
const TAGGED = 0.5;
const COUNTED = 0.7;

/** With `testsFinal`, gives the counts of the final model, which in the end hold the whole source. */
export function bootstrap(
  corpus: SourceCorpus,
  raw: Text,
  plan: Bootstrapping,
  observer: Observer,
): Counts | undefined {
  const { heldOut, sourceOrders: source, bootstrapOrders } = plan;
  const { onTrial, onProgress } = observer;
  const highest = (order: keyof Orders): number => Math.max(...bootstrapOrders.map((orders) => orders[order]));
  const counts = countsFor(corpus, { tagOrder: highest('tagOrder'), emissionOrder: highest('emissionOrder') });
  // The time that tests take is no part of a model's making.
  let start = clock.seconds();
  const onTimedTrial: OnTrial = (trial, ...rest) => {
    start += trial.seconds;
    onTrial(trial, ...rest);
  };
  const testAll = (model: Trial['model'], from: number, to: number): void => {
    const examiner = new Examiner(corpus, heldOut, counts, bootstrapOrders, start);
    bootstrapOrders.forEach((bootstrap, at) => {
      onProgress(from + ((to - from) * at) / bootstrapOrders.length);
      examiner.test({ model, source, bootstrap }, onTimedTrial);
    });
    examiner.decoder.family.release();
  };
  // A function of its own, so that the first tagger's memory is free again afterwards.
  const tagRaw = (): Column =>
    testControl(corpus, source, heldOut, onTimedTrial).tag(raw, { onProgress: (done) => onProgress(TAGGED * done) });

  // Steps 1 and 2: train on the source, and tag the raw text. Steps 3 and 4: train on that alone, and test.
  counts.add(raw, tagRaw());
  const tested = plan.testsFinal ? (1 + COUNTED) / 2 : 1;
  testAll('bootstrap', COUNTED, tested);
  if (!plan.testsFinal) return undefined;
  // Step 5: add the source.
  counts.add(corpus.text, corpus.learned, trainedIn(corpus, heldOut));
  testAll('final', tested, 1);
  if (heldOut !== undefined) counts.add(corpus.text, corpus.learned, testedIn(corpus, heldOut));
  return counts;
}

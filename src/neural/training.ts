import { InputError } from '../base/errors.ts';
import { Random } from '../base/random.ts';
import type { TrainingSettings } from '../study/training-settings.ts';
import type { WordVectors } from '../vectors/word-vectors.ts';
import { scoped } from './backend.ts';
import { type Batch, groupSentences, hideRareItems, makeBatch } from './batch.ts';
import { encode } from './encoder.ts';
import { Network } from './network.ts';
import { initialParameters, type Moments, type ParameterSpec, type Parameters } from './parameters.ts';
import { FIRST_ROW, type Text, type Vocabulary } from './vocabulary.ts';

/** The standard deviation that pre-trained vectors are scaled to. */
const VECTOR_DEVIATION = 0.5;
const MIN_UPDATES_PER_EPOCH = 40;
const MIN_BATCH_WORDS = 64;
/** The running average (Polyak and Juditsky 1992) takes in the parameters once in this many updates. */
const AVERAGING_INTERVAL = 8;
/** Until the recipe's own horizon is shorter, the average reaches back over this share of the updates so far. */
const AVERAGING_SHARE = 0.125;

/** All that one epoch hands to the next. It is plain data, so training can be saved and resumed. */
export interface TrainingState {
  /** Epochs finished. */
  epoch: number;
  updates: number;
  random: number;
  parameters: Parameters;
  moments: Record<string, Moments>;
  /** The running average of the parameters, where the recipe keeps one. It is what predicts. */
  average?: Parameters;
  /** The mean loss per word in the last epoch. */
  loss: number;
}

/** What a batch is learned from. */
export interface Lesson {
  network: Network;
  batch: Batch;
  /** The encoder's values. */
  encoded: Float32Array;
  random: Random;
  updates: number;
}

/** Something to learn on top of the encoder: parsing or tagging. */
export interface Task {
  settings: TrainingSettings;
  vocabulary: Vocabulary;
  specs: ParameterSpec[];
  text: Text;
  /** The summed loss of a batch, and its gradient at the encoder's values. */
  learn(lesson: Lesson): Promise<{ loss: number; gradient: Float32Array }>;
}

/** Pre-trained vectors take the place of random ones (Smith et al. 2018, section 3). */
function copyVectors(table: Float32Array, { vocabulary, settings }: Task, { words, size, values }: WordVectors): void {
  const rows = new Map(vocabulary.words.map((word, at) => [word, FIRST_ROW + at]));
  // Files differ tenfold in scale, and the wide recipe's rate suits one scale only.
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
  const scale = settings.initialisation === 'wide' && deviation > 0 ? VECTOR_DEVIATION / deviation : 1;
  words.forEach((word, at) => {
    const start = (rows.get(word) ?? 0) * size;
    for (let column = 0; column < size; column++) table[start + column] = values[at * size + column] * scale;
  });
}

export function initialState(task: Task, vectors?: WordVectors): TrainingState {
  const random = new Random(task.settings.seed);
  const parameters = initialParameters(task.specs, random);
  if (vectors) copyVectors(parameters.words, task, vectors);
  const moments = task.specs.map(({ name, rows, columns }) => {
    // Words that only have a pre-trained vector are never updated.
    const length = columns * (name === 'words' ? FIRST_ROW + task.vocabulary.wordCounts.length : rows);
    return [name, { mean: new Float32Array(length), variance: new Float32Array(length) }];
  });
  return { epoch: 0, updates: 0, random: random.state, parameters, moments: Object.fromEntries(moments), loss: 0 };
}

/** The forward and backward pass over a batch. Call inside `scoped`; the gradients stay on the network. */
export async function backpropagate(task: Task, lesson: Omit<Lesson, 'encoded'>): Promise<number> {
  const { values, backward } = await encode(lesson.network, lesson.batch, lesson.random);
  const { loss, gradient } = await task.learn({ ...lesson, encoded: values });
  if (!Number.isFinite(loss)) throw new InputError('The loss is no longer a finite number. Try a lower rate.');
  await backward(gradient);
  return loss;
}

/** One update, on the given sentences. Returns their loss. */
export function trainBatch(
  task: Task,
  lesson: Omit<Lesson, 'encoded' | 'batch'>,
  sentences: number[],
  rate: number,
): Promise<number> {
  const { network, random } = lesson;
  const batch = hideRareItems(makeBatch(task.text, sentences), task.vocabulary, network.settings, random);
  return scoped(async () => {
    const loss = await backpropagate(task, { ...lesson, batch });
    await network.update(rate, lesson.updates + 1);
    return loss;
  });
}

/** Batches are smaller where a treebank is so small that an epoch would have too few updates. */
export function batchWords({ settings, text }: Task): number {
  return Math.min(settings.batchWords, Math.max(MIN_BATCH_WORDS, text.wordRows.length / MIN_UPDATES_PER_EPOCH));
}

/** The learning rate when a share `done` of all training is done. */
function rateAt({ rate, annealing, warmUp }: TrainingSettings, done: number, updates: number): number {
  return rate * Math.min(1, (1 - done) / annealing) * Math.min(1, (updates + 1) / warmUp);
}

/**
 * The settings of one epoch. Dropout only slows the first epochs, in which there is little to overfit. A larger
 * treebank has more updates to an epoch, and takes them in smaller steps, much as it would with larger batches.
 * So one recipe suits short and long runs, and small and large treebanks.
 */
function settingsFor(epoch: number, { settings, text }: Task): TrainingSettings {
  const pace = settings.rateWords > 0 ? Math.min(1, Math.sqrt(settings.rateWords / text.wordRows.length)) : 1;
  const strength = Math.min(1, (epoch + 1) / settings.dropoutEpochs);
  return {
    ...settings,
    rate: pace * settings.rate,
    weightDecay: pace * settings.weightDecay,
    dropout: strength * settings.dropout,
    recurrentDropout: strength * settings.recurrentDropout,
    outputDropout: strength * settings.outputDropout,
    wordDropout: strength * settings.wordDropout,
  };
}

function moveTowards(average: Parameters, parameters: Parameters, share: number): void {
  for (const [name, values] of Object.entries(parameters)) {
    const means = average[name];
    for (let at = 0; at < means.length; at++) means[at] += share * (values[at] - means[at]);
  }
}

/** Trains one epoch on the current backend, and leaves `state` as it was. `onProgress` gets the share done. */
export async function trainEpoch(
  task: Task,
  state: TrainingState,
  onProgress?: (done: number) => void,
): Promise<TrainingState> {
  const { text } = task;
  const settings = settingsFor(state.epoch, task);
  const random = new Random(state.random);
  const groups = groupSentences(text, batchWords(task), random);
  const network = new Network(settings, task.specs, state.parameters, state.moments);
  try {
    let loss = 0;
    let { updates } = state;
    const average = settings.averaging > 0 ? structuredClone(state.average ?? state.parameters) : undefined;
    for (const [at, sentences] of groups.entries()) {
      const rate = rateAt(settings, (state.epoch + at / groups.length) / settings.epochs, updates);
      loss += await trainBatch(task, { network, random, updates }, sentences, rate);
      updates++;
      if (average && (groups.length - 1 - at) % AVERAGING_INTERVAL === 0) {
        const share = Math.max(
          1 - settings.averaging ** AVERAGING_INTERVAL,
          AVERAGING_INTERVAL / (AVERAGING_SHARE * updates),
        );
        moveTowards(average, await network.readParameters(), Math.min(1, share));
      }
      onProgress?.((at + 1) / groups.length);
    }
    return {
      epoch: state.epoch + 1,
      updates,
      random: random.state,
      parameters: await network.readParameters(),
      moments: await network.readMoments(),
      average,
      loss: loss / text.wordRows.length,
    };
  } finally {
    network.dispose();
  }
}

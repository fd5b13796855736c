// A tagger on the parser's own encoder, after Dozat et al. 2017: each word's BiLSTM vector scores its tags.
import type { Column, Treebank } from '../corpus/treebank.ts';
import { currentBackend, scoped } from '../neural/backend.ts';
import { type Batch, groupSentences, makeBatch, PREDICTION_WORDS } from '../neural/batch.ts';
import { encode, encoderSpecs } from '../neural/encoder.ts';
import { Network } from '../neural/network.ts';
import type { ParameterSpec, Parameters } from '../neural/parameters.ts';
import { initialState, type Lesson, type Task } from '../neural/training.ts';
import { buildVocabulary, FIRST_ROW, Lookup, type Text, type Vocabulary } from '../neural/vocabulary.ts';
import { type BackendChoice, PAPER_SIZES, RECIPES, type TrainingSettings } from '../study/training-settings.ts';
import { type Checkpoints, readCheckpoint, writeCheckpoint } from './checkpoint.ts';
import { runEpochs } from './epochs.ts';
import type { Report } from './events.ts';

export interface NeuralTagger {
  settings: TrainingSettings;
  vocabulary: Vocabulary;
  parameters: Parameters;
}

/** It trains for about this many words, within the bounds on epochs below. */
const TRAINING_WORDS = 420_000;
const MIN_EPOCHS = 4;
const MAX_EPOCHS = 12;

export function taggerSettings(wordCount: number): TrainingSettings {
  const epochs = Math.min(MAX_EPOCHS, Math.max(MIN_EPOCHS, Math.round(TRAINING_WORDS / wordCount)));
  return {
    ...PAPER_SIZES,
    ...RECIPES.fast,
    features: ['char'],
    charSize: 100,
    lstmSize: 64,
    lstmLayers: 1,
    epochs,
    seed: 1,
  };
}

export function taggerSpecs({ settings, vocabulary }: Omit<NeuralTagger, 'parameters'>): ParameterSpec[] {
  return encoderSpecs(settings, vocabulary, vocabulary.tags.length);
}

/** Calls `visit` with each word of a batch, by its index in the text, and with its row of `values`. */
function eachWord(text: Text, batch: Batch, size: number, visit: (word: number, start: number) => void): void {
  batch.sentences.forEach((sentence, at) => {
    const first = text.sentenceStart[sentence];
    for (let word = first; word < text.sentenceStart[sentence + 1]; word++) {
      visit(word, (batch.tokenStart[at] + word - first) * size);
    }
  });
}

export class TaggingTask implements Task {
  readonly vocabulary: Vocabulary;
  readonly specs: ParameterSpec[];
  /** Its tags are the answers. The encoder does not read them, as `pos` is not among the features. */
  readonly text: Text;

  constructor(
    readonly settings: TrainingSettings,
    train: Treebank,
  ) {
    this.vocabulary = buildVocabulary(train);
    this.specs = taggerSpecs(this);
    this.text = new Lookup(this.vocabulary).encode(train, train.upos);
  }

  /** Cross-entropy. A word without a tag teaches nothing. */
  async learn({ batch, encoded }: Lesson): Promise<{ loss: number; gradient: Float32Array }> {
    const size = this.vocabulary.tags.length;
    const gradient = new Float32Array(encoded.length);
    let loss = 0;
    eachWord(this.text, batch, size, (word, start) => {
      const gold = this.text.tagRows[word] - FIRST_ROW;
      if (gold < 0) return;
      const scores = encoded.subarray(start, start + size);
      const highest = Math.max(...scores);
      const logSum = highest + Math.log(scores.reduce((sum, score) => sum + Math.exp(score - highest), 0));
      for (let tag = 0; tag < size; tag++) gradient[start + tag] = Math.exp(scores[tag] - logSum);
      gradient[start + gold] -= 1;
      loss += logSum - scores[gold];
    });
    return { loss, gradient };
  }
}

/** The last epoch is kept, so no dev set has a say. */
export async function trainNeuralTagger(
  train: Treebank,
  backend: BackendChoice,
  report: Report,
  settings = taggerSettings(train.wordCount),
  checkpoints?: Checkpoints,
): Promise<NeuralTagger> {
  const task = new TaggingTask(settings, train);
  const first = (await readCheckpoint(checkpoints?.last)) ?? { state: initialState(task) };
  const { parameters, average } = await runEpochs(task, first, backend, report, async (state) => {
    await checkpoints?.save(writeCheckpoint({ state, backend: currentBackend() }));
  });
  return { settings, vocabulary: task.vocabulary, parameters: average ?? parameters };
}

/** A trained tagger on the current backend. Dispose of it after use. */
export class LoadedNeuralTagger {
  private readonly network: Network;
  private readonly lookup: Lookup;
  private readonly tags: string[];

  constructor(tagger: NeuralTagger) {
    this.network = new Network(tagger.settings, taggerSpecs(tagger), tagger.parameters);
    this.lookup = new Lookup(tagger.vocabulary);
    this.tags = tagger.vocabulary.tags;
  }

  async tag(sentences: Pick<Treebank, 'form' | 'sentenceStart'>): Promise<Column> {
    const text = this.lookup.encode(sentences);
    const size = this.tags.length;
    const ids = new Int32Array(text.wordRows.length);
    for (const group of groupSentences(text, PREDICTION_WORDS)) {
      const batch = makeBatch(text, group);
      const { values } = await scoped(() => encode(this.network, batch));
      eachWord(text, batch, size, (word, start) => {
        for (let tag = 1; tag < size; tag++) if (values[start + tag] > values[start + ids[word]]) ids[word] = tag;
      });
    }
    return { ids, values: this.tags };
  }

  dispose(): void {
    this.network.dispose();
  }
}

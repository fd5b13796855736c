import { z } from 'zod';
import { FEATURES } from './systems.ts';

const size = (max: number): z.ZodNumber => z.number().int().min(1).max(max);
const share = z.number().min(0).max(0.95);

/** The network's dimensions. */
export const sizesSchema = z.object({
  wordSize: size(2000).describe('word embedding size; with vectors, theirs is used'),
  charSize: size(2000).describe('character embedding size'),
  charLstmSize: size(1000).describe('character BiLSTM size, per direction'),
  posSize: size(500).describe('POS tag embedding size'),
  lstmSize: size(1000).describe('sentence BiLSTM size, per direction'),
  lstmLayers: size(6).describe('sentence BiLSTM layers'),
  mlpSize: size(2000).describe('hidden units of the MLP'),
});
export type Sizes = z.infer<typeof sizesSchema>;

/** How a network is trained. */
export const recipeSchema = z.object({
  loss: z.enum(['softmax', 'hinge']).describe('loss over the actions'),
  initialisation: z.enum(['wide', 'dynet']).describe('scale of the first weights'),
  rate: z.number().min(0.000001).max(1).describe("Adam's learning rate"),
  beta2: z.number().min(0.5).max(0.9999).describe("decay of Adam's second moment"),
  annealing: z.number().min(0).max(1).describe('last share of training over which the rate falls to zero'),
  warmUp: z.number().int().min(0).max(1_000_000).describe('updates over which the rate first rises from zero'),
  weightDecay: z.number().min(0).max(1).describe('decay of the weights, as a share of the learning rate'),
  rateWords: z.number().int().min(0).max(1e9).describe('training words above which rate and decay shrink; 0 for never'),
  clipping: z.number().min(0).max(1_000_000).describe('largest gradient norm; 0 for none'),
  averaging: z.number().min(0).max(0.9999).describe('decay of the running average of weights; 0 for none'),
  batchWords: size(10_000).describe('words per update'),
  dropout: share.describe('dropout on the inputs of each BiLSTM'),
  recurrentDropout: share.describe('dropout on the recurrent state'),
  outputDropout: share.describe('dropout on the output of the last BiLSTM'),
  wordDropout: z.number().min(0).max(1000).describe('α: a word seen c times is dropped with probability α / (α + c)'),
  charDropout: z.number().min(0).max(1000).describe('the same α, for characters'),
  tagDropout: share.describe('chance that a tag is dropped'),
  dropoutEpochs: size(1000).describe('epochs over which dropout grows to its full strength'),
  exploration: z.number().min(0).max(1).describe('chance of following a wrong action that nearly won'),
  exploreAfter: z
    .number()
    .int()
    .min(0)
    .max(1_000_000_000)
    .describe('updates before the parser starts to follow its own mistakes'),
});
export type Recipe = z.infer<typeof recipeSchema>;

/** Smith et al. 2018, Table 2, and UUParser's defaults. Its two MLPs of 100 units are one of 200 here. */
export const PAPER_SIZES: Sizes = {
  wordSize: 100,
  charSize: 500,
  charLstmSize: 100,
  posSize: 20,
  lstmSize: 125,
  lstmLayers: 2,
  mlpSize: 200,
};

export const RECIPES = {
  fast: {
    loss: 'softmax',
    initialisation: 'wide',
    rate: 0.008,
    beta2: 0.99,
    annealing: 0.5,
    warmUp: 40,
    weightDecay: 0.05,
    rateWords: 60_000,
    clipping: 0,
    averaging: 0.997,
    batchWords: 400,
    dropout: 0.33,
    recurrentDropout: 0.15,
    outputDropout: 0.3,
    wordDropout: 2,
    charDropout: 0.25,
    tagDropout: 0.01,
    dropoutEpochs: 10,
    exploration: 0.1,
    exploreAfter: 150,
  },
  paper: {
    loss: 'hinge',
    initialisation: 'dynet',
    rate: 0.001,
    beta2: 0.999,
    annealing: 0,
    warmUp: 0,
    weightDecay: 0,
    rateWords: 0,
    clipping: 5,
    averaging: 0,
    batchWords: 100,
    dropout: 0.33,
    recurrentDropout: 0.33,
    outputDropout: 0,
    wordDropout: 0.25,
    charDropout: 0.25,
    tagDropout: 0.01,
    dropoutEpochs: 1,
    exploration: 0.1,
    exploreAfter: 0,
  },
} satisfies Record<string, Recipe>;

/** Everything that decides what a training run learns, given its data. */
export const trainingSettingsSchema = z.object({
  features: z.array(z.enum(FEATURES)),
  epochs: size(1000),
  seed: z
    .number()
    .int()
    .min(0)
    .max(2 ** 31 - 1),
  ...sizesSchema.shape,
  ...recipeSchema.shape,
});
export type TrainingSettings = z.infer<typeof trainingSettingsSchema>;

/** Where the tags of the POS systems come from (Smith et al. 2018, section 7). */
export const TAG_SOURCES = ['hmm', 'neural', 'gold', 'file'] as const;
export type TagSource = (typeof TAG_SOURCES)[number];

export const BACKEND_CHOICES = ['auto', 'wasm', 'webgl'] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];

/** How word vectors are trained. */
export const vectorSettingsSchema = z.object({
  size: size(1000).describe('values per vector'),
  window: size(50).describe('most context words on each side'),
  minCount: size(1_000_000).describe('fewest occurrences of a word that gets a vector'),
  epochs: size(1000).describe('passes over the text'),
  seed: trainingSettingsSchema.shape.seed.describe('seed of the random numbers'),
});
export type VectorSettings = z.infer<typeof vectorSettingsSchema>;

/** A narrow window gives vectors that group words by their syntax rather than by their topic. */
export const DEFAULT_VECTOR_SETTINGS: VectorSettings = { size: 100, window: 2, minCount: 3, epochs: 10, seed: 1 };

export const PRESETS = {
  paper: PAPER_SIZES,
  small: { wordSize: 32, charSize: 32, charLstmSize: 48, posSize: 16, lstmSize: 72, lstmLayers: 1, mlpSize: 64 },
} satisfies Record<string, Sizes>;

/** The paper pairs each of its character sizes with a size of the character BiLSTM (its footnote 6). */
export const CHAR_LSTM_SIZES = new Map([
  [24, 50],
  [100, 75],
  [500, 100],
]);

const DEFAULT_EPOCHS = { fast: 15, paper: 30 };

/** What a user chooses: a preset and a recipe, and any settings that differ from theirs. */
export interface TrainingChoices extends Partial<TrainingSettings> {
  preset?: keyof typeof PRESETS;
  recipe?: keyof typeof RECIPES;
}

export function resolveSettings({ preset = 'paper', recipe = 'fast', ...changes }: TrainingChoices): TrainingSettings {
  const sizes = PRESETS[preset];
  const charLstmSize = CHAR_LSTM_SIZES.get(changes.charSize ?? 0) ?? sizes.charLstmSize;
  const defaults = {
    features: [],
    epochs: DEFAULT_EPOCHS[recipe],
    seed: 1,
    ...sizes,
    charLstmSize,
    ...RECIPES[recipe],
  };
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return trainingSettingsSchema.parse({ ...defaults, ...Object.fromEntries(given) });
}

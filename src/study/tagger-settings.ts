// The settings of the HMM tagger and of the experiments on it. docs/tagger.md explains them.
import { z } from 'zod';

export const MAX_ORDER = 4;
const TAG_COLUMNS = ['upos', 'xpos', 'upos+feats'] as const;
export type TagColumn = (typeof TAG_COLUMNS)[number];

const whole = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);

export const ordersSchema = z.object({
  tagOrder: whole(1, MAX_ORDER).describe('how many earlier tags a tag depends on; 2 is a trigram tagger'),
  emissionOrder: whole(1, MAX_ORDER).describe('how many tags a word depends on, its own included'),
});
export type Orders = z.infer<typeof ordersSchema>;

/** What a model fixes, besides its orders. */
export const learningSchema = z.object({
  column: z.enum(TAG_COLUMNS).describe('the CoNLL-U column to learn and fill'),
  suffixLength: whole(0, 100).describe('the longest suffix that the guesser looks at, in characters'),
  rareFrequency: whole(1, 1_000_000).describe('forms seen at most this often teach the guesser'),
});
export const taggerSettingsSchema = ordersSchema.extend(learningSchema.shape);
export type TaggerSettings = z.infer<typeof taggerSettingsSchema>;

export const DEFAULT_ORDERS: Orders = { tagOrder: 2, emissionOrder: 2 };
export const DEFAULT_TAGGER_SETTINGS: TaggerSettings = {
  ...DEFAULT_ORDERS,
  column: 'upos',
  suffixLength: 10,
  rareFrequency: 10,
};

/** What can change each time that a model tags. */
export const searchSchema = z.object({
  maxGuessedTags: whole(1, 10_000).describe('the most tags that are guessed for a word'),
  beam: z.number().min(1).max(1e30).describe('a path is dropped once the best is this many times as likely'),
});
export type SearchSettings = z.infer<typeof searchSchema>;

/** HunPos's beam of 1000 is slower, and no more accurate. */
export const DEFAULT_SEARCH: SearchSettings = { maxGuessedTags: 20, beam: 200 };

export const foldingSchema = z.object({
  folds: whole(2, 100).describe('how many folds the source is cut into'),
  folding: z
    .enum(['interleaved', 'blocks'])
    .describe('deal sentences to the folds in turn, or cut each genre into runs, which keeps documents apart'),
});
export type Folding = z.infer<typeof foldingSchema>;

/** What all the taggers of an experiment share. */
export const labSettingsSchema = learningSchema.extend(searchSchema.shape).extend(foldingSchema.shape);
export type LabSettings = z.infer<typeof labSettingsSchema>;

export const DEFAULT_LAB_SETTINGS: LabSettings = labSettingsSchema.parse({
  ...DEFAULT_TAGGER_SETTINGS,
  ...DEFAULT_SEARCH,
  folds: 10,
  folding: 'interleaved',
});

/** `held-out` keeps the test fold out of every step. `paper` tests on the corpus that trained the first tagger. */
export const PROTOCOLS = ['held-out', 'paper'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** To be shown wherever a protocol's figures are. */
export const PROTOCOL_LABELS: Record<Protocol, string> = {
  'held-out': 'held-out protocol',
  paper: 'paper’s protocol (optimistic)',
};

const EACH_ORDER = Array.from({ length: MAX_ORDER }, (_, at) => at + 1);

/** The 16 pairs, from 1.1 to 4.4. */
export const ALL_ORDERS: Orders[] = EACH_ORDER.flatMap((emissionOrder) =>
  EACH_ORDER.map((tagOrder) => ({ tagOrder, emissionOrder })),
);

/** As the paper writes them, emission order first: `2.3`, or with the bootstrap corpus's after the source's, `2.3.4.4`. */
export function ordersName(source: Orders, bootstrap?: Orders): string {
  return `${source.emissionOrder}.${source.tagOrder}${bootstrap ? `.${ordersName(bootstrap)}` : ''}`;
}

/** How many earlier tags the two distributions need between them. */
export function historyLength({ tagOrder, emissionOrder }: Orders): number {
  return Math.max(tagOrder, emissionOrder - 1);
}

// What an experiment on the tagger gives: counts, from which every figure is worked out.
import { z } from 'zod';
import { deviation, mean } from '../analysis/average.ts';
import { InputError } from '../base/errors.ts';
import { requireKnownVersion } from '../base/version.ts';
import { labSettingsSchema, ordersName, ordersSchema, PROTOCOLS } from './tagger-settings.ts';

export const LAB_FORMAT = { format: 'arclens tagger lab', version: 1 } as const;

const count = z.int().min(0);
/** Known words, those of them tagged right, unknown words, and those of them tagged right. */
const tallySchema = z.tuple([count, count, count, count]);
export type Tally = z.infer<typeof tallySchema>;

const trialSchema = z.object({
  protocol: z.enum(PROTOCOLS),
  /** What was trained on: the source alone (the control), the tagged raw text alone (step 3), or both (step 5). */
  model: z.enum(['source', 'bootstrap', 'final']),
  source: ordersSchema,
  /** Absent from the control. */
  bootstrap: ordersSchema.optional(),
  /** `[tested fold][genre]`. A word is known if this model's lexicon has it. */
  tallies: z.array(z.array(tallySchema)).min(1),
  /** To tag the test words, over all tested folds. */
  seconds: z.number(),
  /** To make the model: training, tagging the raw text, counting. A grid does that once for all bootstrap orders. */
  sharedSeconds: z.number(),
  /** The size of the model's tables. */
  bytes: count,
});
/** One tagger, tested. */
export type Trial = z.infer<typeof trialSchema>;

const resultSchema = z.object({
  format: z.literal(LAB_FORMAT.format),
  version: z.literal(LAB_FORMAT.version),
  settings: labSettingsSchema,
  /** `tags` counts those that were trained on, after any mapping. */
  source: z.object({ files: z.array(z.string()), genres: z.array(z.string()), words: count, tags: count }),
  /** Absent from a cross-validation. */
  raw: z.object({ files: z.array(z.string()), words: count }).optional(),
  /** Tags that a mapping joined and that cannot be told apart again, so that they were scored as one. */
  merged: z.array(z.object({ tag: z.string(), from: z.array(z.string()) })),
  /** Browsers tell only the time that has passed. */
  clock: z.enum(['cpu', 'wall']),
  trials: z.array(trialSchema).min(1),
});
export type LabResult = z.infer<typeof resultSchema>;

export function readLabResult(text: string, file: string): LabResult {
  const refuse = (): never => {
    throw new InputError('not a result of the tagger lab, or a damaged one', { file });
  };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    refuse();
  }
  if (resultSchema.pick({ format: true }).safeParse(json).success) requireKnownVersion(json, LAB_FORMAT.version, file);
  const result = resultSchema.safeParse(json).data ?? refuse();
  const { length } = result.source.genres;
  return result.trials.every(({ tallies }) => tallies.every((fold) => fold.length === length)) ? result : refuse();
}

export const MEASURES = ['overall', 'known', 'unknown', 'unknownShare'] as const;
export type Measure = (typeof MEASURES)[number];

/** In percent, over the folds that have such words. One fold gives no deviation. */
export interface Estimate {
  mean: number;
  deviation?: number;
}

const FRACTIONS: Record<Measure, (tally: Tally) => [part: number, whole: number]> = {
  overall: ([known, knownRight, unknown, unknownRight]) => [knownRight + unknownRight, known + unknown],
  known: ([known, knownRight]) => [knownRight, known],
  unknown: ([, , unknown, unknownRight]) => [unknownRight, unknown],
  unknownShare: ([known, , unknown]) => [unknown, known + unknown],
};

/** The mean and sample standard deviation over folds, for one genre or all. Nothing, if there are no such words. */
export function estimate({ tallies }: Trial, measure: Measure, genre?: number): Estimate | undefined {
  const percents = tallies.flatMap((fold) => {
    const [part, whole] = (genre === undefined ? fold : [fold[genre]])
      .map(FRACTIONS[measure])
      .reduce((sum, next) => [sum[0] + next[0], sum[1] + next[1]]);
    return whole === 0 ? [] : [(100 * part) / whole];
  });
  if (percents.length === 0) return undefined;
  return { mean: mean(percents), ...(percents.length > 1 && { deviation: deviation(percents) }) };
}

/** `96.65 ± 0.08`. */
export function formatEstimate(value: Estimate | undefined): string {
  if (!value) return '–';
  return value.mean.toFixed(2) + (value.deviation === undefined ? '' : ` ± ${value.deviation.toFixed(2)}`);
}

/** The best first, as in the paper's Tables 5 to 7. */
export function rankTrials(trials: Trial[], measure: Measure): Trial[] {
  const means = new Map(trials.map((trial) => [trial, estimate(trial, measure)?.mean ?? 0]));
  return trials.toSorted((a, b) => (means.get(b) ?? 0) - (means.get(a) ?? 0));
}

/** `source 2.2`, `bootstrap 2.2.4.4` or `final 2.2.4.4`. */
export function trialName({ model, source, bootstrap }: Pick<Trial, 'model' | 'source' | 'bootstrap'>): string {
  return `${model} ${ordersName(source, bootstrap)}`;
}

// The study file, which `arclens study run` reads. public/study.schema.json is made from this: `npm run schema`.

import { z } from 'zod';
import { isDimension } from '../../analysis/dimension-names.ts';
import { isEncoding } from '../../base/encoding.ts';
import { MAX_FOLDS, MIN_FOLDS } from '../../corpus/folds.ts';
import { METRICS } from '../../scoring/metrics.ts';
import { PAPER_SYSTEMS } from '../systems.ts';
import {
  PRESETS,
  RECIPES,
  recipeSchema,
  sizesSchema,
  TAG_SOURCES,
  trainingSettingsSchema,
  vectorSettingsSchema,
} from '../training-settings.ts';
import { RELEASE } from '../ud/release.ts';

export const STUDY_FILE_VERSION = 1;

function namesIn<Name extends string>(record: Record<Name, unknown>): Name[] {
  return Object.keys(record) as Name[];
}

function oneOrMore<One extends z.ZodType>(one: One, expected: string): z.ZodUnion<[One, z.ZodArray<One>]> {
  return z.union([one, z.array(one).min(1)], { error: `${expected}, or a list of such` });
}

const name = z.string().trim().min(1).max(200);
const path = z.string().min(1);
const paths = oneOrMore(path, 'expected a path');
const encoding = z
  .string()
  .refine(isEncoding, { error: 'expected an encoding such as "latin1" or "koi8-r"' })
  .optional();

/** What may be said of the whole study, of a treebank, or of a system. The last of these wins. */
const choicesSchema = z
  .object({
    seeds: z.array(trainingSettingsSchema.shape.seed).min(1).describe('each is one run (default: [1])'),
    epochs: trainingSettingsSchema.shape.epochs.describe("passes over the training set (default: the recipe's)"),
    recipe: z.enum(namesIn(RECIPES)).describe('how to train (default: fast)'),
    preset: z.enum(namesIn(PRESETS)).describe("the network's sizes (default: paper)"),
    tags: z.enum(TAG_SOURCES).describe('where the tags of the POS systems come from (default: hmm)'),
    ...sizesSchema.shape,
    ...recipeSchema.shape,
  })
  .partial();
export type StudyChoices = z.infer<typeof choicesSchema>;

const textVectors = z.strictObject({
  text: paths.describe('raw text to train them on'),
  encoding: encoding.describe('of that text (default: utf-8)'),
  ...vectorSettingsSchema.partial().shape,
});

const treebankSchema = z.strictObject({
  name: name.describe('what the treebank is called in the results'),
  train: paths.optional().describe('the training set, or its parts'),
  dev: path.optional().describe('the set that chooses the best epoch, and is scored unless there is a test set'),
  test: z
    .union([path, z.literal(true)], { error: 'expected a path, or true' })
    .optional()
    .describe("the set to score; with ud, true takes the treebank's own"),
  ud: name.optional().describe('in place of train and dev: a Universal Dependencies repository, such as UD_Korean-GSD'),
  release: z
    .string({ error: 'expected a release in quotes, such as "2.10"' })
    .regex(RELEASE, { error: 'expected a release such as "2.10"' })
    .optional()
    .describe('the release of ud, such as "2.0"'),
  folds: z
    .int()
    .min(MIN_FOLDS)
    .max(MAX_FOLDS)
    .optional()
    .describe('cross-validate over all of train, in place of a dev set'),
  vectors: z
    .union([path, textVectors], { error: 'expected a path, or { "text": … }' })
    .optional()
    .describe('word vectors for the EXT systems: a file, or raw text to train them on'),
  tagged: path.optional().describe('for "tags": "file", the dev set with the tags of another tagger'),
  encoding: encoding.describe('of the files in train, dev, test and tagged (default: utf-8)'),
  ...choicesSchema.shape,
});
export type TreebankEntry = z.infer<typeof treebankSchema>;

const SYSTEM_NAMES = PAPER_SYSTEMS.map(({ name }) => name.replace('−', '-'));
const expectedSystem = `expected one of ${SYSTEM_NAMES.join(', ')}`;
const systemName = z.enum([...new Set([...SYSTEM_NAMES, ...PAPER_SYSTEMS.map(({ name }) => name)])], {
  error: expectedSystem,
});

const systemSchema = z.strictObject({
  system: oneOrMore(systemName, expectedSystem),
  label: name.optional().describe('added to its name in brackets, so that it stands beside the plain system'),
  treebanks: z.array(name).min(1).optional().describe('the treebanks to train it on (default: all)'),
  ...choicesSchema.shape,
  tags: oneOrMore(z.enum(TAG_SOURCES), `expected one of ${TAG_SOURCES.join(', ')}`)
    .optional()
    .describe('each source makes a system of its own, such as +POS (gold tags)'),
  charSize: oneOrMore(sizesSchema.shape.charSize, `expected a size from 1 to ${sizesSchema.shape.charSize.maxValue}`)
    .optional()
    .describe('each size makes a system of its own, such as COMBINED (characters 24)'),
});
export type SystemEntry = z.infer<typeof systemSchema>;

const reportSchema = z
  .strictObject({
    by: z
      .array(z.string().refine(isDimension, { error: 'expected a dimension, such as "upos"' }))
      .describe('its dimensions (default: all)'),
    metrics: z.array(z.enum(METRICS)).min(1).describe('its metrics (default: all)'),
    fiveBestEpochs: z.boolean().describe("count each run's five best epochs, not the best alone"),
  })
  .partial();
export type ReportChoices = z.infer<typeof reportSchema>;

export const studyFileSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(STUDY_FILE_VERSION).optional().describe('of this format'),
    name: name.optional().describe("what the dashboard calls the study (default: the file's name)"),
    treebanks: z.array(treebankSchema).min(1),
    systems: z.array(z.union([systemName, systemSchema], { error: expectedSystem })).min(1),
    report: reportSchema.optional().describe('what `study run --report` counts'),
    ...choicesSchema.shape,
  })
  .meta({ title: 'arclens study file', description: 'Treebanks × systems × seeds. Paths are relative to the file.' });
export type StudyFile = z.infer<typeof studyFileSchema>;

/** For editors and other programs. */
export function jsonSchemaText(): string {
  return `${JSON.stringify(z.toJSONSchema(studyFileSchema, { io: 'input', target: 'draft-7' }), null, 2)}\n`;
}

/** The choices among the fields of a study, treebank or system. */
export function choicesIn(entry: StudyChoices): StudyChoices {
  return choicesSchema.parse(entry);
}

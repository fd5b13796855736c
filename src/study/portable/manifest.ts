// What a study's zip or folder says of itself. docs/formats.md describes it for users.
import { z } from 'zod';
import { storedLexiconSchema } from '../../analysis/stored-lexicon.ts';
import { ROLES } from '../outline.ts';

export const FORMAT = 'arclens study';
export const VERSION = 1;

const count = z.int().nonnegative();
const sha256 = z.string().regex(/^[0-9a-f]{64}$/);

/** A file beside the manifest, or in a folder below it. */
const partSchema = z.object({
  location: z.string().refine((path) => path.split(/[/\\]/).every((name) => !/^\.*$|:/.test(name)), {
    error: 'this leads out of the study',
  }),
  bytes: count,
  sha256,
});
export type Part = z.infer<typeof partSchema>;

export const recordSchema = z.object({
  /** Of the job that made it. */
  key: z.string(),
  trainingVersion: count.optional(),
  /** Every training setting. Which there are may differ from one version of arclens to the next. */
  settings: z.looseObject({ features: z.array(z.string()), epochs: count, seed: count }),
  tagSource: z.string().optional(),
  backend: z.string(),
  folds: count.optional(),
  /** The hash of each input, by its part in the run: `train`, `dev`, `test`, `vectors`, `tagged`. */
  data: z.record(z.string(), sha256),
  /** How the vectors were trained, if that was part of the run. */
  vectorSettings: z.record(z.string(), z.number()).optional(),
  history: z.array(z.object({ epoch: count, las: z.number(), loss: z.number(), wordsPerSecond: z.number() })),
});
/** How a run was trained. */
export type RunRecord = z.infer<typeof recordSchema>;

const entrySchema = z.object({
  path: z.string(),
  file: partSchema,
  stated: z
    .object({ role: z.enum(ROLES), treebank: z.string(), system: z.string(), seed: z.int(), matchingOnly: z.boolean() })
    .partial(),
  trained: z.object({ choseEpoch: z.boolean(), goldTags: z.boolean() }).loose().optional(),
  runnersUp: z.array(partSchema).optional(),
  model: partSchema.optional(),
  record: recordSchema.optional(),
  lexicon: storedLexiconSchema.optional(),
  modelLabelled: z.boolean().optional(),
});

/** In `value`, `{ "$file": n }` stands for the nth of `files`, counted from 0. */
const attachmentSchema = z.object({
  kind: z.string(),
  id: z.string(),
  value: z.unknown(),
  files: z.array(partSchema.extend({ name: z.string() })),
});

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  name: z.string(),
  /** Set in a folder that `study run` keeps, and may therefore rewrite. */
  keptByStudyRun: z.boolean().optional(),
  modelLabelled: z.boolean().optional(),
  files: z.array(entrySchema).refine((files) => new Set(files.map(({ path }) => path)).size === files.length, {
    error: 'two of them have one path',
  }),
  attachments: z.array(attachmentSchema).optional(),
});
export type Manifest = z.infer<typeof manifestSchema>;

export function partsOf({ files, attachments = [] }: Manifest): Part[] {
  return [
    ...files.flatMap(({ file, runnersUp = [], model }) => [file, ...runnersUp, ...(model ? [model] : [])]),
    ...attachments.flatMap(({ files }) => files),
  ];
}

import { z } from 'zod';
import { InputError } from '../base/errors.ts';
import { describeIssue, parseJson } from '../base/json.ts';
import { requireKnownVersion } from '../base/version.ts';
import { METRICS } from '../scoring/metrics.ts';
import { REPORT_VERSION } from './report-version.ts';

const count = z.number().int().nonnegative();
const optionalCount = count.optional();

const categorySchema = z.object({
  category: z.string(),
  words: count,
  /** The words that UAS, LAS and HDLAS are taken over, if gold leaves some without a head. */
  attached: optionalCount,
  /** The words that CLAS, MLAS and BLEX are taken over. */
  content: optionalCount,
  /** By relation only: the system's words with that relation. */
  system: optionalCount,
  // The gold words of the category that are right.
  Words: optionalCount,
  UPOS: optionalCount,
  XPOS: optionalCount,
  UFeats: optionalCount,
  AllTags: optionalCount,
  Lemmas: optionalCount,
  UAS: optionalCount,
  LAS: optionalCount,
  CLAS: optionalCount,
  MLAS: optionalCount,
  BLEX: optionalCount,
  HDLAS: optionalCount,
});

const runSchema = z.object({
  name: z.string(),
  treebank: z.string().optional(),
  seed: z.number().optional(),
  /** For the mean of a run's best epochs: how many they are. Every count is then a sum over them. */
  epochs: z.int().positive().optional(),
  metrics: z.record(z.string(), z.object({ correct: count, gold: count, system: count, aligned: optionalCount })),
  /** Metrics whose counts rest on an empty column. */
  notGiven: z.array(z.enum(METRICS)).optional(),
  /** What has to be said wherever this run's figures are shown. */
  notes: z.array(z.string()).optional(),
  /** How it was trained, in a report that `study run` keeps. */
  record: z.looseObject({ key: z.string() }).optional(),
  by: z.record(z.string(), z.array(categorySchema)).default({}),
});

const reportSchema = z.object({
  version: z.number().optional(),
  /** The switches and filters behind the counts, in words. */
  notes: z.array(z.string()).optional(),
  systems: z.array(runSchema).min(1),
});

/** The counts of each run by each single dimension, with none of the text. `eval --format json` prints one. */
export type Report = z.infer<typeof reportSchema>;
export type ReportRun = z.infer<typeof runSchema>;
export type ReportCategory = z.infer<typeof categorySchema>;

export function parseReport(text: string, file: string): Report {
  const json = parseJson(text, file);
  requireKnownVersion(json, REPORT_VERSION, file);
  const { data, error } = reportSchema.safeParse(json);
  if (data) return data;
  throw new InputError(`not an arclens report (${describeIssue(error.issues[0])})`, { file });
}

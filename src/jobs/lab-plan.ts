// The jobs of the tagger lab (Forsbom 2009). Submit one; its files are named below.
import { InputError } from '../base/errors.ts';
import type { RawFormat } from '../corpus/read-raw.ts';
import type { TagRule } from '../study/tag-rules.ts';
import {
  type LabSettings,
  type Orders,
  ordersName,
  PROTOCOL_LABELS,
  type Protocol,
  type SearchSettings,
  type TaggerSettings,
} from '../study/tagger-settings.ts';
import type { Files, Job } from './job.ts';

/** A `LabResult`, for `readLabResult`. */
export const LAB_RESULT = 'result.json';
/** With `model`: the tagger trained on all that there is, for `tagger tag`. */
export const LAB_MODEL = 'final.tagger';
/** What `taggingJob` gives. */
export const LAB_TAGGED = 'tagged';

/**
 * With `runs`, the name of a CoNLL-U file of a protocol's tested sentences. `part` is `gold` or a `trialName`. Where
 * one fold was held out there is also `train`, the other folds. Other commands name a run after its file, so that
 * carries the warning.
 */
export function labRunName(protocol: Protocol, part: string): string {
  return `${protocol === 'paper' ? 'paper-optimistic' : protocol}.${part.replace(' ', '-')}.conllu`;
}

interface Plan {
  /** CoNLL-U or one token a line. A sentence's genre is that of the genre dimension, or else its file's name. */
  source: File[];
  settings: LabSettings;
  /** From `readTagRules`. */
  rules?: TagRule[];
  /** Whether to give each trial's tags as CoNLL-U. Not for a grid. */
  runs?: boolean;
  /** Whether to give `LAB_MODEL`. Not for a grid. */
  model?: boolean;
}

export interface EvaluationPlan extends Plan {
  orders: Orders;
}

export interface BootstrapPlan extends Plan {
  raw: File[];
  rawFormat: RawFormat;
  /** Forms such as `Mr.`, besides those that the source shows. */
  abbreviations?: string[];
  protocols: Protocol[];
  /** How many folds the held-out protocol tests, the last first. Each repeats every step. */
  testedFolds: number;
  /** One of each is one experiment, which also tests the final model. `ALL_ORDERS` for both is the grid. */
  sourceOrders: Orders[];
  bootstrapOrders: Orders[];
}

export interface TrainingPlan {
  source: File[];
  settings: TaggerSettings;
  rules?: TagRule[];
}

export interface TaggingPlan {
  model: File;
  input: File;
  format: RawFormat;
  output: 'conllu' | 'tagged';
  search: SearchSettings;
  morphTable?: File;
  abbreviations?: string[];
}

/** The source's files are `source-0`, `source-1`, …, and the raw text's `raw-0`, … Names are here as they give genres. */
export interface OnSource {
  sourceNames: string[];
  settings: LabSettings;
  rules: TagRule[];
}

/** Without `heldOut`, the whole source is trained on and tested. */
export interface TokeniseTask extends OnSource {
  step: 'tokenise';
  heldOut?: number;
  rawNames: string[];
  rawFormat: RawFormat;
  abbreviations: string[];
}

interface Testing extends OnSource {
  /** What to call the file of trials. */
  part: string;
  runs: boolean;
  model: boolean;
}

export interface CrossValidateTask extends Testing {
  step: 'cross-validate';
  orders: Orders;
}

export interface BootstrapTask extends Testing {
  step: 'bootstrap';
  heldOut?: number;
  sourceOrders: Orders;
  bootstrapOrders: Orders[];
  testsFinal: boolean;
}

export interface CollectTask extends OnSource {
  step: 'collect';
  parts: string[];
  rawNames?: string[];
}

export interface TrainTask {
  step: 'train';
  sourceNames: string[];
  settings: TaggerSettings;
  rules: TagRule[];
}

export interface TagTask extends Required<Pick<TaggingPlan, 'format' | 'output' | 'search' | 'abbreviations'>> {
  step: 'tag';
}

export type LabTask = TokeniseTask | CrossValidateTask | BootstrapTask | CollectTask | TrainTask | TagTask;

/** A result names no folders, so that it can be shared, and a job is the same from wherever it is run. */
const baseName = ({ name }: File): string => name.replace(/^.*[/\\]/, '');

function numbered(kind: string, files: File[]): Files {
  return Object.fromEntries(files.map((file, at) => [`${kind}-${at}`, file]));
}

function onSource<Settings>({
  source,
  settings,
  rules = [],
}: Omit<TrainingPlan, 'settings'> & { settings: Settings }): Omit<OnSource, 'settings'> & { settings: Settings } {
  if (source.length === 0) throw new InputError('give at least one tagged file as the source');
  return { sourceNames: source.map(baseName), settings, rules };
}

function labJob(
  title: string,
  task: LabTask,
  { source }: { source: File[] },
  after: Job[] = [],
  raw: File[] = [],
): Job {
  const files = { ...numbered('source', source), ...numbered('raw', raw) };
  return { title, spec: { kind: 'tagger lab', task }, files, after };
}

/** Gives `LAB_MODEL`. */
export function trainingJob(plan: TrainingPlan): Job {
  return labJob(`Train a tagger, ${ordersName(plan.settings)}`, { step: 'train', ...onSource(plan) }, plan);
}

/** Gives `LAB_TAGGED`. */
export function taggingJob({ model, input, morphTable, format, output, search, abbreviations = [] }: TaggingPlan): Job {
  const task: LabTask = { step: 'tag', format, output, search, abbreviations };
  const files = { model, input, ...(morphTable && { morphTable }) };
  return { title: `Tag ${input.name}`, spec: { kind: 'tagger lab', task }, files, after: [] };
}

/** Cross-validation of the tagger on the source (the paper's Table 2). Its result has one trial. */
export function evaluationJob(plan: EvaluationPlan): Job {
  const { orders, runs = false, model = false } = plan;
  const shared = onSource(plan);
  const task: LabTask = { step: 'cross-validate', ...shared, part: 'part', orders, runs, model };
  const folds = labJob(`Cross-validate ${ordersName(orders)}`, task, plan);
  return labJob('Tagger evaluation', { step: 'collect', ...shared, parts: [task.part] }, plan, [folds]);
}

/**
 * Bootstrapping (section 2.1), with the source-only tagger as the control. The raw text is tokenised once for each
 * test fold, and tagged and counted once for each of `sourceOrders`; each of those is a job in `after`.
 */
export function bootstrapJob(plan: BootstrapPlan): Job {
  const { raw, rawFormat, abbreviations = [], settings, testedFolds, bootstrapOrders } = plan;
  if (raw.length === 0) throw new InputError('give at least one file of raw text');
  if (plan.protocols.length === 0) throw new InputError('choose at least one protocol');
  if (testedFolds < 1 || testedFolds > settings.folds) {
    throw new InputError(`from 1 to ${settings.folds} folds can be tested, not ${testedFolds}`);
  }
  const tested = raw.find((text) =>
    plan.source.some((file) => baseName(file) === baseName(text) && file.size === text.size),
  );
  if (tested && plan.protocols.includes('held-out')) {
    const cause =
      'this file is in the source too, so the fold that is held out would be trained on. Give other raw text.';
    throw new InputError(cause, { file: tested.name });
  }
  const shared = onSource(plan);
  const rawNames = raw.map(baseName);
  const isOne = plan.sourceOrders.length === 1 && bootstrapOrders.length === 1;
  const lastFolds = Array.from({ length: testedFolds }, (_, at) => settings.folds - testedFolds + at);
  const splits: (number | undefined)[] = plan.protocols.includes('held-out') ? lastFolds : [];
  if (plan.protocols.includes('paper')) splits.push(undefined);
  const parts: string[] = [];
  const after = splits.flatMap((heldOut, at) => {
    const label = heldOut === undefined ? PROTOCOL_LABELS.paper : `fold ${heldOut + 1} held out`;
    const reading: LabTask = { step: 'tokenise', ...shared, rules: [], heldOut, rawNames, rawFormat, abbreviations };
    const tokens = labJob(`Tokenise the raw text, ${label}`, reading, plan, [], raw);
    return plan.sourceOrders.map((sourceOrders) => {
      const part = `part-${heldOut ?? 'all'}-${ordersName(sourceOrders)}`;
      parts.push(part);
      const task: LabTask = {
        ...{ step: 'bootstrap', ...shared, part, heldOut, sourceOrders, bootstrapOrders, testsFinal: isOne },
        runs: isOne && plan.runs === true,
        model: isOne && plan.model === true && at === splits.length - 1,
      };
      return labJob(`Bootstrap from ${ordersName(sourceOrders)}, ${label}`, task, plan, [tokens]);
    });
  });
  return labJob(isOne ? 'Bootstrapping' : 'Order grid', { step: 'collect', ...shared, parts, rawNames }, plan, after);
}

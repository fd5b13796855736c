import { readAbbreviations } from '../../corpus/abbreviations.ts';
import type { Job } from '../../jobs/job.ts';
import {
  type BootstrapPlan,
  bootstrapJob,
  type EvaluationPlan,
  evaluationJob,
  type TrainingPlan,
  trainingJob,
} from '../../jobs/lab-plan.ts';
import { readTagRules } from '../../study/tag-rules.ts';
import {
  ALL_ORDERS,
  DEFAULT_LAB_SETTINGS,
  type LabSettings,
  labSettingsSchema,
  learningSchema,
  ordersName,
  taggerSettingsSchema,
} from '../../study/tagger-settings.ts';
import type { Form } from './form.ts';

export const SETTING_LABELS: Record<keyof LabSettings, string> = {
  column: 'Column',
  suffixLength: 'Suffix length',
  rareFrequency: 'Rare frequency',
  maxGuessedTags: 'Guessed tags',
  beam: 'Beam',
  folds: 'Folds',
  folding: 'Folding',
};

export interface Naming {
  /** `Evaluation 2.2`. */
  title: string;
  sourceName: string;
  modelLabelled: boolean;
  /** What sets it apart from the defaults. Its systems' names have these too. */
  remarks: string[];
}

/** An experiment that was asked for. */
export type Request = Naming &
  (
    | { task: 'train'; plan: TrainingPlan }
    | { task: 'evaluate'; plan: EvaluationPlan }
    | { task: 'bootstrap' | 'grid'; plan: BootstrapPlan }
  );

export function jobOf(request: Request): Job {
  if (request.task === 'train') return trainingJob(request.plan);
  return request.task === 'evaluate' ? evaluationJob(request.plan) : bootstrapJob(request.plan);
}

export function nameOf({ title, remarks }: Naming): string {
  return [title, ...remarks].join(', ');
}

function settingRemarks({ task, settings }: Form): string[] {
  const names = (task === 'train' ? learningSchema : labSettingsSchema).keyof().options;
  return names
    .filter((name) => settings[name] !== DEFAULT_LAB_SETTINGS[name])
    .map((name) => `${SETTING_LABELS[name].toLowerCase()} ${settings[name]}`);
}

/** Why the form cannot be run as it stands. */
export function obstacleOf({ task, source, raw, protocols }: Form): string | undefined {
  if (source.length === 0) return 'Choose a tagged corpus.';
  if (task === 'train' || task === 'evaluate') return undefined;
  if (raw.length === 0) return 'Choose some raw text.';
  return protocols.length === 0 ? 'Choose a protocol.' : undefined;
}

/** What a form asks for. A mapping is evaluated after the tagset as it was, so that the two can be compared. */
export async function requestsOf(form: Form): Promise<Request[]> {
  const {
    task,
    source,
    sourceName,
    modelLabelled,
    settings,
    sourceOrders,
    bootstrapOrders,
    raw,
    rawFormat,
    protocols,
  } = form;
  const [mapping] = form.mapping;
  const rules = mapping && (await readTagRules(mapping));
  const remarks = [...settingRemarks(form), ...(mapping ? [`mapped by ${mapping.name}`] : [])];
  const naming = { sourceName, modelLabelled, remarks };
  if (task === 'train') {
    const plan = { source, rules, settings: taggerSettingsSchema.parse({ ...settings, ...sourceOrders }) };
    return [{ task, title: `Tagger ${ordersName(sourceOrders)}`, ...naming, plan }];
  }
  if (task === 'evaluate') {
    const plan = { source, rules, settings, orders: sourceOrders, runs: form.keepsRuns };
    const unmapped = mapping ? await requestsOf({ ...form, mapping: [] }) : [];
    return [...unmapped, { task, title: `Evaluation ${ordersName(sourceOrders)}`, ...naming, plan }];
  }
  const abbreviations = form.abbreviations[0] && (await readAbbreviations(form.abbreviations[0]));
  const testedFolds = Math.min(form.testedFolds, settings.folds);
  const shared = { source, rules, settings, raw, rawFormat, abbreviations, protocols, testedFolds };
  if (task === 'grid') {
    const plan = { ...shared, sourceOrders: ALL_ORDERS, bootstrapOrders: ALL_ORDERS };
    return [{ task, title: 'Order grid', ...naming, plan }];
  }
  const orders = { sourceOrders: [sourceOrders], bootstrapOrders: [bootstrapOrders] };
  const plan = { ...shared, ...orders, runs: form.keepsRuns, model: form.keepsModel };
  return [{ task, title: `Bootstrapping ${ordersName(sourceOrders, bootstrapOrders)}`, ...naming, plan }];
}

import type { EpochResult } from '../../pipeline/events.ts';
import { PAPER_SYSTEMS } from '../../study/systems.ts';
import { type Order, useOrders } from '../jobs/orders.ts';
import { backendOf, historyOf, isUnfinished, progressOf, type TrackedJob, useJobs } from '../jobs/state.ts';
import { useStudy } from '../state/study.ts';
import { scoredAs } from './choices.ts';
import { type OrderedRun, treebankOf } from './runs.ts';

/** A run that was trained for the study, or is yet to be. */
export interface RunRow {
  id: string;
  treebank: string;
  system: string;
  seed: number;
  epochs: number;
  history: EpochResult[];
  backend?: { backend: string; reason?: string };
  folds?: { done: number; count: number };
  /** Without one, no epoch is chosen, and `history` is of the test set. */
  hasDev: boolean;
  model?: File;
  /** While it is unfinished. */
  order?: Order<OrderedRun>;
  job?: TrackedJob;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

function rankOf({ system }: RunRow): number {
  return PAPER_SYSTEMS.findIndex(({ name }) => name === system.split(' ')[0]);
}

/** A run keeps its place when it finishes. */
function compare(a: RunRow, b: RunRow): number {
  return byName(a.treebank, b.treebank) || rankOf(a) - rankOf(b) || byName(a.system, b.system) || a.seed - b.seed;
}

export function useRunRows(): RunRow[] {
  const { id: study, outline } = useStudy();
  const jobs = useJobs((state) => state.jobs);
  const finished = outline.runs.flatMap(({ path, treebank, system, seed, model, record }): RunRow[] => {
    if (!record) return [];
    const { settings, history, backend, folds: count } = record;
    const folds = count === undefined ? undefined : { done: count, count };
    const row = { id: path, treebank, system, seed, epochs: settings.epochs, history, folds, model };
    return [{ ...row, backend: { backend }, hasDev: 'dev' in record.data }];
  });
  const ordered = useOrders<OrderedRun>(study, 'run').map((order): RunRow => {
    const { id, plan, key, needs } = order;
    const { system, settings, folds: count } = plan;
    const job = jobs.get(key);
    const treebank = scoredAs(outline, { ...plan, treebank: treebankOf(outline, plan) });
    const hasDev = plan.files.dev !== undefined;
    const row = {
      id,
      treebank,
      system,
      hasDev,
      ...settings,
      history: historyOf(job),
      backend: backendOf(job),
      order,
      job,
    };
    if (count === undefined) return row;
    const parts = needs.slice(0, count).flatMap((key) => jobs.get(key) ?? []);
    const state = parts.some((part) => part.state === 'running') ? 'running' : 'waiting';
    return {
      ...row,
      backend: parts.map(backendOf).find(Boolean),
      folds: { done: parts.filter(({ state }) => state === 'done').length, count },
      job: job && isUnfinished(job) ? { ...job, state, ...progressOf(parts, count) } : job,
    };
  });
  return [...finished, ...ordered].sort(compare);
}

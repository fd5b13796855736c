import { counted } from '../../base/errors.ts';
import { jobKey } from '../../jobs/job-key.ts';
import { finishedRun, parserJob, type RunPlan } from '../../jobs/plan.ts';
import { runRecord } from '../../jobs/run-record.ts';
import type { Outline } from '../../study/outline.ts';
import type { OrderKind } from '../jobs/order-kinds.ts';
import { dropOrder, ordersOf, placeOrder } from '../jobs/orders.ts';
import { showRemark } from '../state/activity.ts';
import { editStudy, type OpenStudy } from '../state/study.ts';
import { withUndo } from '../state/undo.ts';
import type { Item } from '../storage/item.ts';
import { studyFiles } from '../storage/shelf.ts';

export interface OrderedRun extends RunPlan {
  /** The path of its treebank's gold or training file, which stays the same when the treebank is renamed. */
  anchor: string;
  /** The same for runs that differ only in seed and backend: those that may be averaged. */
  family: string;
}

export function anchorOf({ files }: Outline, treebank: string): string {
  const own = files.filter((row) => row.treebank === treebank);
  return (own.find(({ role }) => role === 'gold') ?? own.find(({ role }) => role === 'train'))?.path ?? '';
}

/** The present name of the treebank that an order was placed for. */
export function treebankOf({ files }: Outline, plan: { anchor: string; treebank: string }): string {
  return files.find(({ path }) => path === plan.anchor)?.treebank || plan.treebank;
}

export const runOrders: OrderKind<OrderedRun> = {
  job: parserJob,
  async finish(study, plan, result) {
    const run = { ...finishedRun(plan, result), record: await runRecord(plan, result) };
    const add = (): Promise<Outline> =>
      editStudy(study, async (editor) => editor.addRun({ ...run, treebank: treebankOf(await editor.outline(), plan) }));
    const remark = ({ length }: Item[]): string => `Replaced ${counted(length, 'earlier run')} of ${plan.system}.`;
    await withUndo(study, remark, add, studyFiles.kind);
  },
};

/** The same for the runs of one system on one evaluation set. */
function lineOf({ anchor, system, folds }: OrderedRun): string {
  return JSON.stringify([anchor, system, folds !== undefined]);
}

/**
 * Orders the runs that the study does not have yet. Unfinished runs of their systems with other settings are withdrawn
 * now; finished ones stay until a new one is done.
 */
export async function trainRuns({ id: study, outline }: OpenStudy, plans: RunPlan[]): Promise<void> {
  let skipped = 0;
  for (const given of plans) {
    const family = await jobKey(parserJob({ ...given, backend: 'wasm', settings: { ...given.settings, seed: 0 } }));
    const plan = { ...given, anchor: anchorOf(outline, given.treebank), family };
    for (const { id, plan: other } of ordersOf<OrderedRun>(study, 'run'))
      if (lineOf(other) === lineOf(plan) && other.family !== family) dropOrder(study, id);
    const key = await jobKey(parserJob(plan));
    const rows = outline.files.filter(({ treebank, system }) => treebank === plan.treebank && system === plan.system);
    if (outline.runs.some(({ path, record }) => record?.key === key && rows.some((row) => row.path === path)))
      skipped++;
    else await placeOrder(study, 'run', `${lineOf(plan)} ${plan.settings.seed}`, plan);
  }
  const text = `Skipped ${counted(skipped, 'run')} that the study already has, with the same data and settings.`;
  if (skipped > 0) showRemark(text);
}

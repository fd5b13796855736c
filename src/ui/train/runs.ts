import { create } from 'zustand';
import type { JobResult } from '../../jobs/job.ts';
import { jobKey } from '../../jobs/job-key.ts';
import { finishedRun, parserJob, type RunPlan } from '../../jobs/plan.ts';
import type { Outline } from '../../study/outline.ts';
import { fileName } from '../export/download.ts';
import { scheduler } from '../jobs/scheduler.ts';
import { isUnfinished, useJobs } from '../jobs/state.ts';
import { dropModels, keepModel, useModels } from '../parse/models.ts';
import { addRun, editStudy, type OpenStudy, showError, useStudies } from '../state/study.ts';
import { SPLIT_STUDY } from './sample-split.ts';

/** A run that was asked for. Its job has the rest. */
export interface TrainingRun {
  study: string;
  /** The path of its treebank's gold file, which stays the same when the treebank is renamed. */
  gold?: string;
  plan: RunPlan;
  /** Its job's key. */
  key: string;
  /** The same for runs that differ only in seed and backend: those that may be averaged. */
  family: string;
  model?: File;
}

export const useRuns = create<{ runs: TrainingRun[] }>(() => ({ runs: [] }));

// Nothing is kept over a reload, so the browser should ask first.
window.addEventListener('beforeunload', (event) => {
  const isWorking = [...useJobs.getState().jobs.values()].some(isUnfinished);
  if (isWorking || useModels.getState().models.length > 0) event.preventDefault();
});

/** The run under its treebank's present name. */
export function renamed(run: TrainingRun, outline?: Outline): TrainingRun {
  const treebank = outline?.files.find(({ path }) => path === run.gold)?.treebank || run.plan.treebank;
  return { ...run, plan: { ...run.plan, treebank } };
}

/** The runs of the same treebank and system that cannot stand beside this one: of its seed, or with other settings. */
function rivalsOf(run: TrainingRun): TrainingRun[] {
  return useRuns.getState().runs.filter((other) => {
    const isSameSystem = other.study === run.study && other.gold === run.gold && other.plan.system === run.plan.system;
    const clashes = other.plan.settings.seed === run.plan.settings.seed || other.family !== run.family;
    return other !== run && isSameSystem && clashes;
  });
}

/** Puts `run` where the first of `earlier` stood, and drops the rest. */
function replace(earlier: TrainingRun[], run: TrainingRun): void {
  useRuns.setState(({ runs }) => ({
    runs: [...runs, ...(earlier.length === 0 ? [run] : [])].flatMap((other) => {
      if (other === earlier[0]) return run;
      return earlier.includes(other) ? [] : other;
    }),
  }));
}

/** Adds a finished run to its study. Only now do the finished runs that it replaces go. */
async function finish(run: TrainingRun, result: JobResult): Promise<void> {
  const outline = useStudies.getState().studies.find(({ id }) => id === run.study)?.outline;
  const { treebank, system, settings } = renamed(run, outline).plan;
  const { seed } = settings;
  const name = seed === 1 ? system : `${system}, seed ${seed}`;
  const saveAs = fileName(`${treebank} ${name}`.replace('+', 'plus ').replace('−', 'minus '), 'model');
  const model = new File([result.files.model], saveAs);
  const rivals = rivalsOf(run);
  dropModels(rivals.map((rival) => rival.model));
  keepModel({ id: run.key, group: run.study === SPLIT_STUDY ? `${treebank} sample` : treebank, name, file: model });
  const staleSeeds = rivals.map(({ plan }) => plan.settings.seed);
  const stale = outline?.runs.filter(
    (each) => each.treebank === treebank && each.system === system && staleSeeds.includes(each.seed),
  );
  try {
    if (stale?.length) await editStudy(run.study, (editor) => editor.removeFiles(stale.map(({ path }) => path)));
    await addRun(run.study, { ...finishedRun(run.plan, result), treebank, model });
  } finally {
    replace([run, ...rivals], { ...run, model });
  }
}

let lastFinish = Promise.resolve();

/** Starts a run. When it is done, it joins the study. */
export async function trainRun({ id: study, outline }: OpenStudy, plan: RunPlan): Promise<void> {
  const gold = outline.files.find(({ role, treebank }) => role === 'gold' && treebank === plan.treebank)?.path;
  const family = await jobKey(parserJob({ ...plan, backend: 'wasm', settings: { ...plan.settings, seed: 0 } }));
  const { key, result } = await scheduler.submit(parserJob(plan));
  const run = { study, gold, plan, key, family };
  const superseded = rivalsOf(run).filter(({ model }) => !model);
  replace(superseded, run);
  for (const { key } of superseded)
    if (!useRuns.getState().runs.some((other) => other.key === key)) scheduler.cancel(key);
  result.then((finished) => {
    // One at a time, so that each sees the study as the last one left it.
    const finishIfWanted = async (): Promise<void> => {
      if (finished && useRuns.getState().runs.includes(run)) await finish(run, finished);
    };
    lastFinish = lastFinish.then(finishIfWanted).catch(showError);
  });
}

import { create } from 'zustand';
import { type Job, predictionName } from '../../jobs/job.ts';
import { parserJob, type RunPlan } from '../../jobs/plan.ts';
import { bestEpochs } from '../../study/best-epochs.ts';
import { splitTreebank } from '../../study/split.ts';
import { DEFAULT_VECTOR_SETTINGS } from '../../study/training-settings.ts';
import { fileName } from '../export/download.ts';
import { scheduler } from '../jobs/scheduler.ts';
import { historyOf, isUnfinished, useJobs } from '../jobs/state.ts';
import { keepModel, useModels } from '../parse/models.ts';
import { addRun, editStudy, importFiles, type OpenStudy, useStudies } from '../state/study.ts';
import { showStudy } from '../state/view.ts';

/** A run that was asked for. Its job has the rest. */
export interface TrainingRun {
  study: string;
  plan: RunPlan;
  /** Its job's key. */
  key: string;
  model?: File;
}

export const useRuns = create<{ runs: TrainingRun[] }>(() => ({ runs: [] }));

// Nothing is kept over a reload, so the browser should ask first.
window.addEventListener('beforeunload', (event) => {
  const isWorking = [...useJobs.getState().jobs.values()].some(isUnfinished);
  if (isWorking || useModels.getState().models.length > 0) event.preventDefault();
});

function cellOf({ study, plan }: TrainingRun): string {
  return JSON.stringify([study, plan.treebank, plan.system, plan.settings.seed]);
}

/** Records a run in the place of an earlier one of its cell, whose job is then of no use. */
function record(run: TrainingRun): void {
  const { runs } = useRuns.getState();
  const earlier = runs.find((other) => cellOf(other) === cellOf(run));
  const now = earlier ? runs.map((other) => (other === earlier ? run : other)) : [...runs, run];
  if (earlier && !now.some(({ key }) => key === earlier.key)) scheduler.cancel(earlier.key);
  useRuns.setState({ runs: now });
}

/** Trains a run, and adds it to the study when it is done. */
export async function trainRun({ id: study }: OpenStudy, plan: RunPlan): Promise<void> {
  const job = parserJob(plan);
  const { key, result } = await scheduler.submit(job);
  const run = { study, plan, key };
  record(run);
  const finished = await result;
  if (!finished || !useRuns.getState().runs.includes(run)) return;
  const { treebank, system, settings, tagSource } = plan;
  const { seed, epochs, features } = settings;
  const best = bestEpochs(historyOf(finished));
  const [file, ...runnersUp] = best.map(({ epoch }) => finished.files[predictionName(epoch)]);
  const trained = { bestEpoch: best[0].epoch, epochs, goldTags: features.includes('pos') && tagSource === 'gold' };
  await addRun(study, { treebank, system, seed, file, runnersUp, trained });
  const model = new File(
    [finished.files.model],
    fileName(job.title.replace('+', 'plus ').replace('−', 'minus '), 'model'),
  );
  const group = study === SPLIT_STUDY ? `${treebank} sample` : treebank;
  keepModel({ id: key, group, name: seed === 1 ? system : `${system}, seed ${seed}`, file: model });
  record({ ...run, model });
}

/** Trains word vectors on raw text, and makes them the treebank's. */
export async function trainVectors({ id }: OpenStudy, treebank: string, texts: File[]): Promise<void> {
  const job: Job = {
    title: `${treebank} vectors from text`,
    spec: { kind: 'train vectors', settings: DEFAULT_VECTOR_SETTINGS },
    files: Object.fromEntries(texts.entries()),
    after: [],
  };
  const finished = await (await scheduler.submit(job)).result;
  if (finished) await setVectors(id, treebank, new File([finished.files.vectors], fileName(treebank, 'vec')));
}

/** Gives a treebank a vector file in the place of any that it had. */
export async function setVectors(study: string, treebank: string, file: File): Promise<void> {
  const path = `${treebank}/${file.name}`;
  const { files } = await importFiles(study, [{ path, file }]);
  for (const row of files.filter((row) => row.role === 'vectors' && row.treebank === treebank && row.path !== path)) {
    await editStudy(study, (editor) => editor.editFile(row.path, { role: 'ignored' }));
  }
  await editStudy(study, (editor) => editor.editFile(path, { role: 'vectors', treebank }));
}

const SPLIT_STUDY = 'sample-split';

/** Opens the sample's treebanks, split 80/20, as a study of their own. */
export async function openSampleSplit({ outline }: OpenStudy): Promise<void> {
  if (!useStudies.getState().studies.some(({ id }) => id === SPLIT_STUDY)) {
    const parts = outline.treebanks.flatMap(({ name, gold }) => (gold ? splitTreebank(name, gold.file) : []));
    await importFiles(SPLIT_STUDY, (await Promise.all(parts)).flat(), 'Sample, split 80/20');
    await editStudy(SPLIT_STUDY, (editor) => editor.markModelLabelled());
  }
  showStudy(SPLIT_STUDY, 'train');
}

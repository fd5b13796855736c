import type { Fold } from '../corpus/folds.ts';
import { bestEpochs } from '../study/best-epochs.ts';
import type { NewRun } from '../study/outline.ts';
import type { BackendChoice, TagSource, TrainingSettings, VectorSettings } from '../study/training-settings.ts';
import { FOLDS_PREDICTION, type Job, type JobResult, predictionName, TEST_PREDICTION } from './job.ts';

export interface RawText {
  files: File[];
  settings: VectorSettings;
}

/** One cell of a study, to be trained. */
export interface RunPlan {
  treebank: string;
  system: string;
  settings: TrainingSettings;
  tagSource: TagSource;
  backend: BackendChoice;
  /** Cross-validate `train` in this many folds. There is then no `dev` or `test`, and `tagged` has the words of `train`. */
  folds?: number;
  /** Text to train the vectors on, in the place of `files.vectors`. */
  rawText?: RawText;
  /**
   * `vectors` is needed for the `ext` feature, and `tagged` for tags from a file. `test` is parsed by the epoch that
   * `dev` chose, or without `dev` by the last.
   */
  files: { train: File; dev?: File; test?: File; vectors?: File; tagged?: File };
}

function usesGoldTags({ settings, tagSource }: RunPlan): boolean {
  return settings.features.includes('pos') && tagSource === 'gold';
}

export function runTitle({ treebank, system, seed }: Pick<NewRun, 'treebank' | 'system' | 'seed'>): string {
  return `${treebank} ${system}${seed === 1 ? '' : `, seed ${seed}`}`;
}

function titleOf(plan: RunPlan): string {
  return runTitle({ ...plan, seed: plan.settings.seed });
}

export function vectorsJob(treebank: string, { files, settings }: RawText): Job {
  const spec = { kind: 'train vectors' as const, settings };
  return { title: `${treebank} vectors from text`, spec, files: Object.fromEntries(files.entries()), after: [] };
}

function trainingJob(plan: RunPlan, fold?: Fold): Job {
  const { treebank, settings, tagSource, backend, rawText, files } = plan;
  const { train, vectors, tagged } = files;
  const keepsLastEpoch = fold || !files.dev ? (true as const) : undefined;
  const [dev, test] = fold ? [] : files.dev ? [files.dev, files.test] : [files.test];
  const learned = { train, ...(dev && { dev }) };
  const sets = { ...learned, ...(test && { test }) };
  const part = fold ? `, fold ${fold.index + 1} of ${fold.count}` : '';
  const after: Job[] = [];
  if (settings.features.includes('pos')) {
    after.push({
      title: `${treebank} tags${part}`,
      spec: { kind: 'tags', source: tagSource, backend: tagSource === 'neural' ? backend : 'wasm', fold },
      files: tagSource === 'file' && tagged ? { ...learned, tagged } : learned,
      after: [],
    });
  }
  if (settings.features.includes('ext') && (vectors || rawText)) {
    after.push({
      title: `${treebank} vectors`,
      spec: { kind: 'select vectors' },
      files: vectors && !rawText ? { ...sets, vectors } : sets,
      after: rawText ? [vectorsJob(treebank, rawText)] : [],
    });
  }
  const spec = { kind: 'parser' as const, settings, backend, goldTags: usesGoldTags(plan), fold, keepsLastEpoch };
  return { title: titleOf(plan) + part, spec, files: sets, after };
}

/**
 * The job that trains a run. A treebank's runs all ask for the same tags and vectors, which are therefore made once.
 * A cross-validation is a job for each fold, and one after them that joins their parses.
 */
export function parserJob(plan: RunPlan): Job {
  const { folds: count } = plan;
  if (count === undefined) return trainingJob(plan);
  const after = Array.from({ length: count }, (_, index) => trainingJob(plan, { index, count }));
  return { title: titleOf(plan), spec: { kind: 'join folds', count }, files: {}, after };
}

/** What the result of `parserJob(plan)` adds to a study. A cross-validation has no model. */
export function finishedRun(plan: RunPlan, { files, events }: JobResult): NewRun {
  const { treebank, system, settings, folds } = plan;
  const tested = plan.files.dev ? TEST_PREDICTION : predictionName(settings.epochs);
  const unseen = files[folds ? FOLDS_PREDICTION : tested];
  const best = bestEpochs(events.filter((event) => event.kind === 'epoch'));
  const [file, ...runnersUp] = unseen ? [unseen] : best.map(({ epoch }) => files[predictionName(epoch)]);
  const trained = { choseEpoch: !unseen && settings.epochs > 1, goldTags: usesGoldTags(plan), ...(folds && { folds }) };
  return { treebank, system, seed: settings.seed, file, runnersUp, trained, model: files.model };
}

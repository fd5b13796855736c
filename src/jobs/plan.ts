import type { BackendChoice, TagSource, TrainingSettings } from '../study/training-settings.ts';
import type { Job } from './job.ts';

/** One cell of a study, to be trained. */
export interface RunPlan {
  treebank: string;
  system: string;
  settings: TrainingSettings;
  tagSource: TagSource;
  backend: BackendChoice;
  /** `vectors` is needed for the `ext` feature, and `tagged` for tags from a file. The best epoch parses `test`. */
  files: { train: File; dev: File; test?: File; vectors?: File; tagged?: File };
}

export function usesGoldTags({ settings, tagSource }: RunPlan): boolean {
  return settings.features.includes('pos') && tagSource === 'gold';
}

/** The job that trains a run. A treebank's runs all ask for the same tags and vectors, which are therefore made once. */
export function parserJob(plan: RunPlan): Job {
  const { treebank, system, settings, tagSource, backend, files } = plan;
  const { train, dev, test, vectors, tagged } = files;
  const sets = { train, dev, ...(test && { test }) };
  const after: Job[] = [];
  if (settings.features.includes('pos')) {
    after.push({
      title: `${treebank} tags`,
      spec: { kind: 'tags', source: tagSource, backend: tagSource === 'neural' ? backend : 'wasm' },
      files: tagSource === 'file' && tagged ? { train, dev, tagged } : { train, dev },
      after: [],
    });
  }
  if (settings.features.includes('ext') && vectors) {
    after.push({
      title: `${treebank} vectors`,
      spec: { kind: 'select vectors' },
      files: { ...sets, vectors },
      after: [],
    });
  }
  const title = `${treebank} ${system}${settings.seed === 1 ? '' : `, seed ${settings.seed}`}`;
  return { title, spec: { kind: 'parser', settings, backend, goldTags: usesGoldTags(plan) }, files: sets, after };
}

// Trained runs and their data, as the files of a study.
import { safeName } from '../study/portable/locations.ts';
import type { PortableFile } from '../study/portable/portable-study.ts';
import type { JobResult } from './job.ts';
import { finishedRun, type RunPlan } from './plan.ts';
import { runRecord } from './run-record.ts';

/** The files that a treebank's runs are scored against, and those that it takes to train more. */
export function treebankFiles({ treebank, folds, files: { train, dev, test, vectors } }: RunPlan): PortableFile[] {
  const place = (name: string, file: File | undefined, role?: 'train' | 'gold' | 'vectors'): PortableFile[] => {
    if (!file) return [];
    const path = `data/${safeName(treebank)}/${name}${/\.gz$/i.test(file.name) ? '.gz' : ''}`;
    return [{ path, file, stated: { ...(role && { role }), treebank } }];
  };
  return [
    ...(folds ? place('gold.conllu', train, 'gold') : place('train.conllu', train, 'train')),
    ...place('dev.conllu', dev, test ? undefined : 'gold'),
    ...place('test.conllu', test, 'gold'),
    ...place(/\.bin(\.gz)?$/i.test(vectors?.name ?? '') ? 'vectors.bin' : 'vectors.vec', vectors, 'vectors'),
  ];
}

/** A run under the names that `plan` gives it. */
export function namedAs({ treebank, system, settings: { seed } }: RunPlan): Pick<PortableFile, 'path' | 'stated'> {
  return {
    path: `trained/${safeName(treebank)}/${safeName(system)}/seed-${seed}.conllu`,
    stated: { role: 'output', treebank, system, seed },
  };
}

export async function portableRun(plan: RunPlan, result: JobResult): Promise<PortableFile> {
  const { file, runnersUp, model, trained } = finishedRun(plan, result);
  return { ...namedAs(plan), file, runnersUp, model, trained, record: await runRecord(plan, result) };
}

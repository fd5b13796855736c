import { fileKey } from '../study/file-key.ts';
import type { RunRecord } from '../study/portable/manifest.ts';
import { TRAINING_VERSION } from '../study/training-version.ts';
import type { JobResult } from './job.ts';
import { jobKey } from './job-key.ts';
import { parserJob, type RunPlan } from './plan.ts';

/** The files that a run learns from or is scored on, by their part in it. */
function inputsOf({ settings: { features }, tagSource, folds, rawText, files }: RunPlan): [string, File][] {
  const { train, dev, test, vectors, tagged } = files;
  const texts = (rawText?.files ?? []).map((file, at) => [`text ${at + 1}`, file]);
  const used: Record<string, File | undefined> = {
    train,
    ...(!folds && { dev, test }),
    ...(features.includes('ext') && (rawText ? Object.fromEntries(texts) : { vectors })),
    ...(features.includes('pos') && tagSource === 'file' && { tagged }),
  };
  return Object.entries(used).flatMap(([part, file]) => (file ? [[part, file]] : []));
}

/** The settings, seed and data behind the result of `parserJob(plan)`. */
export async function runRecord(plan: RunPlan, { events }: JobResult): Promise<RunRecord> {
  const { settings, tagSource, backend, folds, rawText } = plan;
  const data: RunRecord['data'] = {};
  for (const [part, file] of inputsOf(plan)) data[part] = await fileKey(file, part === 'vectors');
  return {
    key: await jobKey(parserJob(plan)),
    trainingVersion: TRAINING_VERSION,
    settings,
    tagSource: settings.features.includes('pos') ? tagSource : undefined,
    backend: events.findLast((event) => event.kind === 'backend')?.backend ?? backend,
    folds,
    data,
    vectorSettings: settings.features.includes('ext') ? rawText?.settings : undefined,
    history: events.filter((event) => event.kind === 'epoch').map(({ kind, ...epoch }) => epoch),
  };
}

import { create } from 'zustand';
import { messageOf } from '../../base/errors.ts';
import { Scheduler } from '../../jobs/scheduler.ts';
import type { AnnotateOptions } from '../../pipeline/annotate.ts';
import { asUtf8 } from '../data/encoding/as-utf8.ts';
import { stemOf } from '../export/download.ts';
import type { TrackedJob } from '../jobs/state.ts';
import { workerPool } from '../jobs/worker-pool.ts';
import { showError } from '../state/activity.ts';
import type { ModelSource } from './worker.ts';

interface Annotation {
  task: AnnotateOptions;
  modelId?: string;
  isWorking: boolean;
  job?: TrackedJob;
  result?: File;
  /** Why the job could not be started. */
  error?: string;
}

/** The file that is being annotated, or last was. It outlasts a visit to another view. */
export const useAnnotation = create<Annotation>(() => ({ task: {}, isWorking: false }));

export function changeTask(change: AnnotateOptions): void {
  useAnnotation.setState(({ task }) => ({ task: { ...task, ...change } }));
}

/** Not the scheduler of training: a file should not wait behind that, and no copy of it should be stored. */
const scheduler: Scheduler = new Scheduler({ get: () => undefined, set: () => undefined }, workerPool, (status) =>
  useAnnotation.setState({ job: { ...status, cancel: () => scheduler.cancel(status.key) } }),
);

export async function annotate(model: ModelSource, chosen: File): Promise<void> {
  if (useAnnotation.getState().isWorking)
    return showError(`${chosen.name} was left, as another file is being annotated.`);
  useAnnotation.setState({ isWorking: true, job: undefined, result: undefined, error: undefined });
  try {
    const [input] = await asUtf8([chosen]);
    if (!input) return;
    const { result } = await scheduler.submit({
      title: `${input.name} with ${model.name}`,
      spec: { kind: 'annotate', task: useAnnotation.getState().task },
      files: { input, model: await model.file() },
      after: [],
    });
    const made = (await result)?.files.annotated;
    const name = `${stemOf(input.name)}.parsed.conllu`;
    useAnnotation.setState({ result: made && new File([made], name) });
  } catch (error) {
    useAnnotation.setState({ error: messageOf(error) });
  } finally {
    useAnnotation.setState({ isWorking: false });
  }
}

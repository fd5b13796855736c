import { InputError, messageOf } from '../base/errors.ts';
import { printable } from '../base/printable.ts';
import { runJob } from '../jobs/run-job.ts';
import { startWasm } from '../neural/backend.ts';
import type { WorkEvent } from '../pipeline/events.ts';
import { unpackFiles } from './job-messages.ts';
import { withProgress } from './progress.ts';
import { storeIn } from './run-jobs.ts';
import { readArray } from './slurm-arrays.ts';

/** Does the job of one element of a job array, from its checkpoint if it was begun before. */
export async function runTask(out: string, array: string): Promise<void> {
  const task = (await readArray(out, array)).at(Number(process.env.SLURM_ARRAY_TASK_ID ?? Number.POSITIVE_INFINITY));
  if (!task) throw new InputError('this command is for the jobs that `study run --slurm` submits');
  const { key, title, spec, after } = task;
  const store = storeIn(out);
  console.error(printable(title));
  if (await store.get(key)) return;
  try {
    const files = await unpackFiles(task.files);
    for (const needed of after) {
      const result = await store.get(needed.key);
      if (!result) throw new Error(`It needs “${needed.title}”, which has not finished.`);
      Object.assign(files, result.files);
    }
    await startWasm();
    const checkpoints = await store.checkpoints(key);
    const events: WorkEvent[] = [];
    const made = await withProgress(title, (show) => {
      const report = (event: WorkEvent): void => {
        if (event.kind !== 'progress') events.push(event);
        show(event);
      };
      return runJob(spec, files, report, checkpoints);
    });
    await store.set(key, { files: made, events });
  } catch (error) {
    throw new InputError(printable(`${title}: ${messageOf(error)}`));
  }
}

import type { Report } from '../pipeline/events.ts';
import type { Files } from './job.ts';
import type { LabTask } from './lab-plan.ts';

export type { LabTask };

export async function runLabTask(task: LabTask, _files: Files, _report: Report): Promise<Files> {
  throw new Error(`The step “${task.step}” cannot be run yet.`);
}

import type { Report } from '../pipeline/events.ts';
import type { Files } from './job.ts';

export type LabTask = never;

export async function runLabTask(task: LabTask, _files: Files, _report: Report): Promise<Files> {
  return task;
}

import type { Report } from '../pipeline/events.ts';
import type { Files } from './job.ts';

export type AnnotateTask = never;

export async function runAnnotateTask(task: AnnotateTask, _files: Files, _report: Report): Promise<Files> {
  return task;
}

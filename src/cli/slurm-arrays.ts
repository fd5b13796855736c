// What is handed to Slurm: each job array is a file in the work folder, and has that file's name in the queue.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { JobSpec } from '../jobs/job.ts';
import { refuseFile, writeWhole } from './files.ts';
import { WORK } from './folder-lock.ts';
import type { SentFiles } from './job-messages.ts';

export interface Task {
  key: string;
  title: string;
  spec: JobSpec;
  files: SentFiles;
  after: { key: string; title: string }[];
}

export function slurmFolder(out: string): string {
  return join(out, WORK, 'slurm');
}

export function writeArray(out: string, name: string, tasks: Task[]): Promise<void> {
  return writeWhole(join(slurmFolder(out), name), [JSON.stringify(tasks)]);
}

export async function readArray(out: string, name: string): Promise<Task[]> {
  const location = join(slurmFolder(out), name);
  return JSON.parse(await readFile(location, 'utf8').catch(refuseFile(location)));
}

// Slurm does the queueing and the placing. This only submits what is neither finished nor in the queue.
import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { counted, InputError, quote } from '../base/errors.ts';
import { printable } from '../base/printable.ts';
import type { Job } from '../jobs/job.ts';
import { jobKey } from '../jobs/job-key.ts';
import { refuseFile, writeWhole } from './files.ts';
import { packFiles } from './job-messages.ts';
import { storeIn } from './run-jobs.ts';
import { readArray, slurmFolder, type Task, writeArray } from './slurm-arrays.ts';

/** Slurm's default MaxArraySize is 1001. */
const MAX_ARRAY = 1000;
const LOGS = 'logs';
/** Every job runs this with its command as arguments, so no path or name is ever read by a shell. */
const SCRIPT = 'run.sh';
const OWN_OPTION = /^(-[aJdD]|--(array|job-name|dependency|chdir|wrap)(=|$))/;
const CLUSTER_OPTION = /^(-M|--clusters?(=|$))/;

export function checkSbatchOptions(passed: string[]): void {
  const own = passed.find((option) => OWN_OPTION.test(option));
  if (own) throw new InputError(`${quote(own)} cannot be passed to sbatch, since arclens sets that option itself`);
  if (passed.some((option) => CLUSTER_OPTION.test(option))) {
    throw new InputError('name the cluster in the variable SLURM_CLUSTERS, which squeue reads too');
  }
  if (passed[0]?.startsWith('-') === false) throw new InputError(`${quote(passed[0])} is no option of sbatch`);
}

async function ask(program: 'sbatch' | 'squeue', options: string[]): Promise<string> {
  // A user's SQUEUE_PARTITION or SQUEUE_STATES would hide jobs, which would then be submitted twice.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('SQUEUE_')));
  const { stdout, stderr } = await promisify(execFile)(program, options, { env, maxBuffer: 1 << 28 }).catch((error) => {
    if (error.code === 'ENOENT') throw new InputError(`--slurm needs ${program}, which is not on the PATH`);
    throw new InputError(`${program} failed: ${error.stderr?.trim() || error.message}`);
  });
  process.stderr.write(stderr);
  return stdout;
}

/** This folder's jobs that wait or run, by key: the ids of their array elements, such as `815_3`. */
async function readQueue(out: string): Promise<Map<string, string>> {
  const listing = await ask('squeue', ['--me', '--all', '--array', '--noheader', '--format=%F %K %j']);
  const own = await readdir(slurmFolder(out));
  const arrays = new Map<string, Task[]>();
  const queued = new Map<string, string>();
  for (const [id, index, name] of listing.split('\n').map((line) => line.split(' '))) {
    if (!name?.startsWith('arclens-') || !own.includes(name)) continue;
    const tasks = arrays.get(name) ?? (await readArray(out, name));
    arrays.set(name, tasks);
    queued.set(tasks[Number(index)].key, `${id}_${index}`);
  }
  return queued;
}

/** What has yet to be submitted for these jobs, each task after those that it needs. */
async function tasksFor(jobs: Job[], out: string, queued: Map<string, string>): Promise<Map<string, Task>> {
  const tasks = new Map<string, Task>();
  const visit = async (job: Job): Promise<Task['after'][number]> => {
    const { title, spec } = job;
    const key = await jobKey(job);
    if (!tasks.has(key) && !queued.has(key) && !(await storeIn(out).get(key))) {
      const after: Task['after'] = [];
      for (const needed of job.after) after.push(await visit(needed));
      tasks.set(key, { key, title, spec, files: await packFiles(job.files), after });
    }
    return { key, title };
  };
  for (const job of jobs) await visit(job);
  return tasks;
}

/** Slurm has one list of dependencies for a whole array, so tasks share an array if they wait for the same jobs. */
function groupByWait(tasks: Map<string, Task>, queued: Map<string, string>): { waits: string[]; tasks: Task[] }[] {
  const groups = new Map<string, { waits: string[]; tasks: Task[] }>();
  for (const task of tasks.values()) {
    const waits = task.after.map(({ key }) => key).filter((key) => tasks.has(key) || queued.has(key));
    const group = groups.get(`${waits}`) ?? { waits, tasks: [] };
    groups.set(`${waits}`, group);
    group.tasks.push(task);
  }
  return [...groups.values()];
}

/** Submits `jobs`, and one more that runs arclens with the arguments `collecting` once they have all ended. */
export async function submitToSlurm(jobs: Job[], out: string, passed: string[], collecting: string[]): Promise<void> {
  const folder = slurmFolder(out);
  await mkdir(join(folder, LOGS), { recursive: true }).catch(refuseFile(folder));
  await writeWhole(join(folder, SCRIPT), ['#!/bin/sh\nexec "$@"\n']);
  const arclens = [join(folder, SCRIPT), process.execPath, await realpath(process.argv[1])];
  const submit = async (name: string, options: string[], command: string[]): Promise<string> => {
    const own = ['--parsable', `--job-name=${name}`, `--chdir=${folder}`, '--kill-on-invalid-dep=yes', ...options];
    const answer = await ask('sbatch', [...own, ...passed, ...arclens, ...command]);
    const id = /^\d+(?=;|$)/m.exec(answer)?.[0];
    if (id === undefined) throw new InputError(`sbatch submitted nothing${answer && `: ${quote(answer)}`}`);
    return id;
  };
  // The queue comes first: a job that leaves it meanwhile is then found in the store.
  const queued = await readQueue(out);
  const earlier = queued.size;
  const tasks = await tasksFor(jobs, out, queued);
  for (const { waits, tasks: group } of groupByWait(tasks, queued)) {
    for (let start = 0; start < group.length; start += MAX_ARRAY) {
      const array = group.slice(start, start + MAX_ARRAY);
      const name = `arclens-${randomUUID().slice(0, 8)}`;
      await writeArray(out, name, array);
      const options = [`--array=0-${array.length - 1}`, `--output=${LOGS}/%A_%a.log`];
      if (waits.length > 0) options.push(`--dependency=afterok:${waits.map((key) => queued.get(key)).join(':')}`);
      const id = await submit(name, options, ['study', 'task', out, name]);
      for (const [index, { key, title }] of array.entries()) {
        queued.set(key, `${id}_${index}`);
        console.log(`${id}_${index}\t${printable(title)}`);
      }
    }
  }
  if (tasks.size > 0) {
    const arrays = new Set(Array.from(queued.values(), (id) => id.split('_')[0]));
    const options = [`--output=${LOGS}/%j.log`, `--dependency=afterany:${[...arrays].join(':')},singleton`];
    // With `singleton`, jobs of one name take turns, as those that collect into one folder must.
    const name = `arclens-collect-${createHash('sha256').update(out).digest('hex').slice(0, 8)}`;
    console.log(`${await submit(name, options, collecting)}\tcollect the results`);
  }
  const waiting = earlier > 0 ? `; the queue already had ${earlier}` : '';
  console.error(`Submitted ${counted(tasks.size, 'job')}${waiting}. Logs go to ${join(folder, LOGS)}.`);
}

import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { tableToCsv } from '../analysis/export/csv.ts';
import { InputError } from '../base/errors.ts';
import { inUtf8 } from '../base/lines.ts';
import type { Files, Job } from '../jobs/job.ts';
import { bootstrapJob, evaluationJob, LAB_RESULT } from '../jobs/lab-plan.ts';
import { type LabResult, readLabResult } from '../study/lab-result.ts';
import { protocolsOf } from '../study/lab-tables.ts';
import { ALL_ORDERS, labSettingsSchema, ordersSchema, PROTOCOLS } from '../study/tagger-settings.ts';
import { diskFile } from './disk-file.ts';
import { type EncodingOptions, encodingOf } from './encodings.ts';
import { FAILED } from './faults.ts';
import { withFolderLock } from './folder-lock.ts';
import { openInput } from './inputs.ts';
import { withScheduler } from './run-jobs.ts';
import { withScratch } from './scratch.ts';
import type { BootstrapOptions, EvaluateOptions } from './tagger-lab.ts';
import { readListed, readRules } from './tagger-options.ts';
import { keep } from './tagger-output.ts';
import { everySetting, printEvaluations, printResult } from './tagger-report.ts';

async function openFiles(paths: string[], options: EncodingOptions): Promise<File[]> {
  if (paths.includes('-'))
    throw new InputError('an experiment reads its files many times, so none can be standard input (-)');
  const twice = paths.find((path, at) => paths.indexOf(path) < at);
  if (twice !== undefined) throw new InputError('this file is named twice', { file: twice });
  const open = async (path: string): Promise<File> =>
    encodingOf(path, options) ? inUtf8(await openInput(path, options)) : diskFile(path);
  return Promise.all(paths.map(open));
}

const firstStep = (job: Job): Job => (job.after.length > 0 ? firstStep(job.after[0]) : job);

/** The files of each job. If one fails, the cause has been printed and the exit status is set. */
function runJobs(jobs: Job[], folder: string, slots?: number): Promise<Files[] | undefined> {
  return withFolderLock(folder, () =>
    withScheduler(folder, slots, async (scheduler) => {
      const run = async (job: Job): Promise<Files | undefined> => (await (await scheduler.submit(job)).result)?.files;
      // The first step reads every input. Alone, it tells of a bad one once.
      const isReadable = await run(firstStep(jobs[0]));
      const made = isReadable ? (await Promise.all(jobs.map(run))).filter((files) => files !== undefined) : [];
      if (made.length === jobs.length) return made;
      process.exitCode = FAILED;
      return undefined;
    }),
  );
}

async function resultOf(files: Files): Promise<LabResult> {
  return readLabResult(await files[LAB_RESULT].text(), LAB_RESULT);
}

export async function evaluate(paths: string[], options: EvaluateOptions): Promise<void> {
  const { map: maps = [], out } = options;
  const names = ['original', ...maps.map((path) => basename(path).replace(/(?<=.)\.\w+$/, ''))];
  if (new Set(names).size < names.length)
    throw new InputError('give each mapping a file name of its own, other than "original"');
  const shared = {
    source: await openFiles(paths, options),
    settings: labSettingsSchema.parse(options),
    orders: ordersSchema.parse(options),
    runs: out !== undefined,
  };
  const jobs = (await Promise.all([undefined, ...maps].map((path) => readRules(path, options)))).map((rules) =>
    evaluationJob({ ...shared, rules }),
  );
  const folder = out ?? (await mkdtemp(join(tmpdir(), 'arclens-')));
  const finish = async (): Promise<void> => {
    const made = await runJobs(jobs, folder, options.jobs);
    if (!made) return;
    for (const [at, files] of made.entries()) {
      if (out !== undefined) await keep(files, at === 0 ? out : join(out, `mapped-${names[at]}`), [...paths, ...maps]);
    }
    const results = await Promise.all(made.map(resultOf));
    await printEvaluations(
      results.map((result, at) => ({ name: `${names[at]} tagset`, result })),
      options.format,
    );
  };
  await (out === undefined ? withScratch(folder, finish) : finish());
}

export async function runBootstrap(paths: string[], options: BootstrapOptions): Promise<void> {
  const { out, grid, protocol, rawFormat, testedFolds, tagOrder, emissionOrder } = options;
  const { bootstrapTagOrder = tagOrder, bootstrapEmissionOrder = emissionOrder } = options;
  const job = bootstrapJob({
    source: await openFiles(paths, options),
    raw: await openFiles(options.raw, options),
    settings: labSettingsSchema.parse(options),
    rules: await readRules(options.map, options),
    abbreviations: await readListed(options.abbreviations, options),
    protocols: PROTOCOLS.filter((each) => protocol === 'both' || protocol === each),
    sourceOrders: grid ? ALL_ORDERS : [{ tagOrder, emissionOrder }],
    bootstrapOrders: grid ? ALL_ORDERS : [{ tagOrder: bootstrapTagOrder, emissionOrder: bootstrapEmissionOrder }],
    ...{ rawFormat, testedFolds, runs: true, model: true },
  });
  const [made] = (await runJobs([job], out, options.jobs)) ?? [];
  if (!made) return;
  const result = await resultOf(made);
  const tables = protocolsOf(result).map(
    (each) => new File([tableToCsv(everySetting(result, each))], `${each}.settings.csv`),
  );
  const files = { ...made, ...Object.fromEntries(tables.map((file) => [file.name, file])) };
  await keep(files, out, [...paths, ...options.raw, options.map, options.abbreviations]);
  await printResult(result, options.format);
}

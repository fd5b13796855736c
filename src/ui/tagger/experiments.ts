import { readText } from '../../base/lines.ts';
import type { Job } from '../../jobs/job.ts';
import { jobKey } from '../../jobs/job-key.ts';
import { LAB_MODEL, LAB_RESULT } from '../../jobs/lab-plan.ts';
import { fileKey } from '../../study/file-key.ts';
import { type LabResult, readLabResult } from '../../study/lab-result.ts';
import { fileName } from '../export/download.ts';
import type { OrderKind } from '../jobs/order-kinds.ts';
import { placeOrder } from '../jobs/orders.ts';
import { noticesOf, useJobs } from '../jobs/state.ts';
import { fetchFile } from '../state/fetch-file.ts';
import { setView } from '../state/view.ts';
import { Shelf } from '../storage/shelf.ts';
import { type JoinedRun, joinStudy } from './join-study.ts';
import { jobOf, type Naming, nameOf, type Request } from './requests.ts';

/** A finished experiment, a trained tagger, or a file of either that was opened. */
export interface Experiment extends Naming {
  /** A `LabResult`. */
  result?: File;
  model?: File;
  runs: JoinedRun[];
  /** What the readers said of its inputs. */
  notices: string[];
}

/** By their jobs' keys. */
export const experiments = new Shelf<Experiment>('tagger experiment');

/** The id of the experiment that comes with the page. */
export const BROWN_GRID = 'brown';

export function showExperiment(id: string): void {
  setView({ params: { experiment: id, settings: '' } });
}

/** A job and all that it needs, those that come first first. */
export function stepsOf(job: Job): Job[] {
  return [...new Set([...job.after.flatMap(stepsOf), job])];
}

async function noticesOfSteps(job: Job): Promise<string[]> {
  const keys = await Promise.all(stepsOf(job).map(jobKey));
  return [...new Set(keys.flatMap((key) => noticesOf(useJobs.getState().jobs.get(key))))];
}

const results = new WeakMap<File, Promise<LabResult>>();

/** The same promise each time, as React's `use` needs. */
export function resultIn(file: File): Promise<LabResult> {
  const result = results.get(file) ?? readText(file).then((text) => readLabResult(text, file.name));
  results.set(file, result);
  return result;
}

let brown: Promise<LabResult> | undefined;

export function brownResult(): Promise<LabResult> {
  brown ??= fetchFile('./tagger/brown-grid.json').then(resultIn);
  return brown;
}

export const taggerOrders: OrderKind<Request> = {
  job: jobOf,
  async finish(study, request, { files }) {
    const { task, plan, ...naming } = request;
    const job = jobOf(request);
    const named = (file: File | undefined, extension: string): File | undefined =>
      file && new File([file], fileName(`${naming.sourceName} ${nameOf(request)}`, extension));
    const result = named(files[LAB_RESULT], 'json');
    const model = named(files[LAB_MODEL], 'tagger');
    const runs = result ? await joinStudy(study, request, await resultIn(result), files) : [];
    const experiment = { ...naming, result, model, runs, notices: await noticesOfSteps(job) };
    experiments.put(study, await jobKey(job), experiment);
  },
};

/** Starts it, or tries it again. One that is called as another is gets a number, and so do its systems. */
export async function startExperiment(study: string, request: Request, others: Map<string, Naming>): Promise<void> {
  const id = await jobKey(jobOf(request));
  const isTaken = (remarks: string[]): boolean =>
    [...others].some(
      ([key, other]) =>
        key !== id && other.sourceName === request.sourceName && nameOf(other) === nameOf({ ...request, remarks }),
    );
  let { remarks } = request;
  for (let number = 2; isTaken(remarks); number++) remarks = [...request.remarks, `no. ${number}`];
  await placeOrder(study, 'tagger', id, { ...request, remarks });
  showExperiment(id);
}

/** A result that was saved, or a tagger, which is a zip. */
export async function openExperiment(study: string, file: File): Promise<void> {
  const isModel = (await file.slice(0, 2).text()) === 'PK';
  if (!isModel) await resultIn(file);
  const id = await fileKey(file);
  const naming = { title: file.name, sourceName: '', modelLabelled: false, remarks: [] };
  const contents = isModel ? { model: file } : { result: file };
  experiments.put(study, id, { ...naming, runs: [], notices: [], ...contents });
  showExperiment(id);
}

import type { RunPlan } from '../../jobs/plan.ts';
import { writeStudyFile } from '../../study/study-file/write-study-file.ts';
import { download, fileName } from '../export/download.ts';
import { showRemark } from '../state/activity.ts';
import { withZipWorker } from '../storage/zip-worker.ts';

/** Saves a zip of the study file for these runs and the data that it names, and says how to run it. */
export async function saveStudyFile(name: string, runs: RunPlan[]): Promise<void> {
  const { files, leftOut } = writeStudyFile(name, runs);
  const zip = await withZipWorker('Writing the zip', (worker) => worker.zipFiles(files));
  download(new File([zip], fileName(`${name} to run`, 'zip'), { type: zip.type }));
  const vectors = leftOut.length > 0 ? `, put the vectors that are too large for it at ${leftOut.join(' and ')},` : '';
  const text = `Unpack the zip${vectors} and run “arclens study run study.json --out results”. Then drop that folder here.`;
  showRemark(text);
}

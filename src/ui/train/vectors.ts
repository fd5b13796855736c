import { InputError } from '../../base/errors.ts';
import { vectorsJob } from '../../jobs/plan.ts';
import { DEFAULT_VECTOR_SETTINGS } from '../../study/training-settings.ts';
import { fileName } from '../export/download.ts';
import { scheduler } from '../jobs/scheduler.ts';
import { editStudy, importFiles, type OpenStudy } from '../state/study.ts';

/** Trains word vectors on raw text, and makes them the treebank's. */
export async function trainVectors({ id }: OpenStudy, treebank: string, texts: File[]): Promise<void> {
  const job = vectorsJob(treebank, { files: texts, settings: DEFAULT_VECTOR_SETTINGS });
  const finished = await (await scheduler.submit(job)).result;
  if (finished) await setVectors(id, treebank, new File([finished.files.vectors], fileName(treebank, 'vec')));
}

/** Gives a treebank a vector file in the place of any that it had. If the file is no such thing, those stay. */
export async function setVectors(study: string, treebank: string, file: File): Promise<void> {
  const path = `${treebank}/${file.name}`;
  const { files } = await importFiles(study, [{ path, file }]);
  const added = files.filter((row) => row.path === path || row.path.startsWith(`${path}/`));
  const chosen = added.find(({ role }) => role === 'vectors');
  if (!chosen) {
    await editStudy(study, (editor) => editor.removeFiles(added.map((row) => row.path)));
    throw new InputError(added[0]?.problem?.message ?? `${file.name} holds no word vectors.`);
  }
  for (const row of files.filter((row) => row.role === 'vectors' && row.treebank === treebank && row !== chosen)) {
    await editStudy(study, (editor) => editor.editFile(row.path, { role: 'ignored' }));
  }
  await editStudy(study, (editor) => editor.editFile(chosen.path, { role: 'vectors', treebank }));
}

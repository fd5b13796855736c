import { staysBehind } from '../../study/portable/portable-study.ts';
import { download, fileName } from '../export/download.ts';
import { showRemark } from '../state/activity.ts';
import { editStudy } from '../state/study.ts';
import { BUILT_IN } from './item.ts';
import { itemsOf } from './kept.ts';
import { aboutOf, isAttachment, studyFiles } from './shelf.ts';
import { withZipWorker } from './zip-worker.ts';

/** Saves a study as one zip, with any changes that could not be stored. */
export async function exportStudy(id: string): Promise<void> {
  let files = [...studyFiles.of(id).values()];
  if (BUILT_IN.has(id)) {
    await editStudy(id, async (editor) => {
      files = await editor.portableFiles();
      return editor.outline();
    });
  }
  const attachments = itemsOf(id).flatMap(({ study: _, ...item }) => (isAttachment(item.kind) ? item : []));
  const study = { name: BUILT_IN.get(id) ?? '', ...aboutOf(id), files, attachments };
  const zip = await withZipWorker('Writing the zip', (worker) => worker.writeStudyZip(study));
  download(new File([zip], fileName(study.name, 'zip'), { type: zip.type }));
  const left = files.filter(staysBehind).map(({ path }) => path);
  if (left.length > 0) showRemark(`Too large for the zip: ${left.join(', ')}.`);
}

import { splitTreebank } from '../../study/split.ts';
import { openStudy, startStudy } from '../state/opening.ts';
import { importFiles, openStudyOf } from '../state/study.ts';
import { showStudy } from '../state/view.ts';
import { SAMPLE, SPLIT_STUDY } from '../storage/item.ts';
import { loadKept } from '../storage/kept.ts';
import { aboutOf, studyFiles } from '../storage/shelf.ts';

/** Opens the sample's treebanks, split 80/20, as a study of their own. */
export async function openSampleSplit(): Promise<void> {
  await loadKept();
  if (!aboutOf(SPLIT_STUDY)) await startStudy('Sample, split 80/20', SPLIT_STUDY, { modelLabelled: true });
  if (studyFiles.of(SPLIT_STUDY).size === 0) {
    await openStudy(SAMPLE);
    const treebanks = openStudyOf(SAMPLE)?.outline.treebanks ?? [];
    const parts = treebanks.flatMap(({ name, gold }) => (gold ? splitTreebank(name, gold.file) : []));
    await importFiles(SPLIT_STUDY, (await Promise.all(parts)).flat());
  }
  showStudy(SPLIT_STUDY, 'train');
}

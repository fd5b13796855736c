import { splitTreebank } from '../../study/split.ts';
import { editStudy, importFiles, type OpenStudy, useStudies } from '../state/study.ts';
import { showStudy } from '../state/view.ts';

export const SPLIT_STUDY = 'sample-split';

/** Opens the sample's treebanks, split 80/20, as a study of their own. */
export async function openSampleSplit({ outline }: OpenStudy): Promise<void> {
  if (!useStudies.getState().studies.some(({ id }) => id === SPLIT_STUDY)) {
    const parts = outline.treebanks.flatMap(({ name, gold }) => (gold ? splitTreebank(name, gold.file) : []));
    await importFiles(SPLIT_STUDY, (await Promise.all(parts)).flat(), 'Sample, split 80/20');
    await editStudy(SPLIT_STUDY, (editor) => editor.markModelLabelled());
  }
  showStudy(SPLIT_STUDY, 'train');
}

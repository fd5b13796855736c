import type { ImportedFile } from '../../study/outline.ts';
import type { Item } from '../storage/item.ts';
import { studyFiles } from '../storage/shelf.ts';
import { withRetry } from './activity.ts';
import { importFiles } from './study.ts';
import { withUndo } from './undo.ts';

/** Adds the user's files to a study. If they replace others, `remark` is shown with an Undo. */
export function importUndoably(
  study: string,
  files: ImportedFile[],
  remark: string | ((replaced: Item[]) => string),
): Promise<void> {
  // Undo is within each try, or it would also take back whatever was done while the retry was on offer.
  return withRetry(() => withUndo(study, remark, () => importFiles(study, files), studyFiles.kind));
}

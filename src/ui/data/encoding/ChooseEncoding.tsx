import type { ReactNode } from 'react';
import { showError } from '../../state/activity.ts';
import { importUndoably } from '../../state/importing.ts';
import { useStudy } from '../../state/study.ts';
import { studyFiles } from '../../storage/shelf.ts';
import { askEncoding } from './question.ts';

/** For a file of the study that is not UTF-8. Each is asked about on its own, as each may come from another tool. */
export function ChooseEncoding({ path }: { path: string }): ReactNode {
  const { id } = useStudy();
  const file = studyFiles.of(id).get(path)?.file;
  if (!file) return null;
  const choose = async (): Promise<void> => {
    const encoding = await askEncoding([file]);
    if (encoding) await importUndoably(id, [{ path, file, encoding }], `Read ${path} as ${encoding}.`);
  };
  return (
    <button type="button" className="button" onClick={() => choose().catch(showError)}>
      Name its encoding
    </button>
  );
}

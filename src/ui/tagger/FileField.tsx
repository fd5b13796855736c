import { type ReactNode, useId, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { counted } from '../../base/errors.ts';
import type { ImportedFile } from '../../study/outline.ts';
import { Chip } from '../controls/Chip.tsx';
import { droppedFiles, pickedFiles } from '../data/dropped.ts';
import { asUtf8 } from '../data/encoding/as-utf8.ts';
import { showError } from '../state/activity.ts';

interface FileFieldProps {
  label: string;
  /** What to give it, shown while it is empty. */
  hint: string;
  files: File[];
  multiple?: boolean;
  /** Files that were picked or dropped, by their paths. */
  onAdd(files: ImportedFile[]): void;
  onRemove(file: File): void;
}

/** Takes text files from a dialog or a drop, and lists them. */
export function FileField({ label, hint, files, multiple, onAdd, onRemove }: FileFieldProps): ReactNode {
  const id = useId();
  const [isOver, setOver] = useState(false);
  const add = async (added: ImportedFile[]): Promise<void> => {
    if (!multiple && added.length > 1) return showError(`${label} takes one file, not ${added.length}.`);
    const sorted = added.toSorted((one, other) => (one.path < other.path ? -1 : 1));
    const decoded = await asUtf8(sorted.map(({ file }) => file));
    if (decoded.length > 0) onAdd(decoded.map((file, at) => ({ path: sorted[at].path, file })));
  };
  return (
    <fieldset
      className={isOver ? 'file-field over' : 'file-field'}
      aria-labelledby={id}
      data-takes-files
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        setOver(false);
        droppedFiles(event.dataTransfer).then(add).catch(showError);
      }}
    >
      <div className="file-field-head">
        <h3 id={id}>{label}</h3>
        {files.length > 1 && <span className="muted small">{counted(files.length, 'file')}</span>}
        <FileTrigger allowsMultiple={multiple} onSelect={(picked) => add(pickedFiles(picked)).catch(showError)}>
          <Button className="button" aria-label={`Choose ${label.toLowerCase()}`}>
            Choose
          </Button>
        </FileTrigger>
      </div>
      {files.length === 0 ? (
        <p className="muted small">{hint}</p>
      ) : (
        <div className="file-chips">
          {files.map((file) => (
            <Chip key={file.name} text={file.name} onRemove={() => onRemove(file)} />
          ))}
        </div>
      )}
    </fieldset>
  );
}

/** For a field of one file. */
export function oneFile(
  files: File[],
  set: (files: File[]) => void,
): Pick<FileFieldProps, 'files' | 'onAdd' | 'onRemove'> {
  return { files, onAdd: ([{ file }]) => set([file]), onRemove: () => set([]) };
}

/** A file takes the place of an earlier one of its name. Two of one name in one drop are named by their paths. */
export function withFiles(earlier: File[], added: ImportedFile[]): File[] {
  const named = added.map(({ path, file }) =>
    added.some((other) => other.file !== file && other.file.name === file.name)
      ? new File([file], path.replaceAll('/', '-'))
      : file,
  );
  return [...earlier.filter(({ name }) => !named.some((file) => file.name === name)), ...named];
}

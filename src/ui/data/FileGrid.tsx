import { sum } from 'd3';
import type { ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { counted } from '../../base/errors.ts';
import { type Assignment, type FileRow, ROLES, type Role } from '../../study/outline.ts';
import { Select } from '../controls/fields.tsx';
import { Icon } from '../controls/Icon.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Scroll } from '../controls/Scroll.tsx';
import { showError } from '../state/activity.ts';
import { importUndoably } from '../state/importing.ts';
import { editStudy, useStudy } from '../state/study.ts';
import { withUndo } from '../state/undo.ts';
import { BUILT_IN } from '../storage/item.ts';
import { studyFiles } from '../storage/shelf.ts';
import { bytesText } from './bytes-text.ts';
import { Entry } from './Entry.tsx';

const ROLE_LABELS: Record<Role, string> = {
  train: 'Training',
  gold: 'Gold',
  output: 'Output',
  vectors: 'Word vectors',
  report: 'Report',
  ignored: 'Ignored',
};
const ROLE_OPTIONS = ROLES.map((value) => ({ value, label: ROLE_LABELS[value] }));
const TREEBANK_NAMES = 'treebank-names';

/** What was guessed for each file, to be corrected. */
export function FileGrid(): ReactNode {
  const { id, outline } = useStudy();
  const { files, treebanks } = outline;
  const remove = (path: string): unknown =>
    withUndo(id, `Removed ${path}.`, () => editStudy(id, (editor) => editor.removeFiles([path])), studyFiles.kind);
  const replace = (path: string, file: File): unknown =>
    importUndoably(id, [{ path, file }], `Replaced the earlier ${path}.`).catch(showError);
  const total = bytesText(sum(files, ({ bytes }) => bytes));
  return (
    <Panel title="Files" actions={<span className="muted">{`${counted(files.length, 'file')}, ${total}`}</span>}>
      <Scroll label="Files and their roles">
        <fieldset disabled={BUILT_IN.has(id)}>
          <table className="table file-grid">
            <thead>
              <tr>
                {['File', 'Role', 'Treebank', 'System', 'Seed'].map((title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ))}
                <th scope="col" className="number">
                  Words
                </th>
                <th scope="col">Status</th>
                <th scope="col">
                  <span className="visually-hidden">Replace or remove</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {files.map((file) => (
                <FileLine
                  key={file.path}
                  file={file}
                  onEdit={(change) => editStudy(id, (editor) => editor.editFile(file.path, change))}
                  onReplace={(corrected) => replace(file.path, corrected)}
                  onRemove={() => remove(file.path)}
                />
              ))}
            </tbody>
          </table>
        </fieldset>
      </Scroll>
      <datalist id={TREEBANK_NAMES}>
        {treebanks.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {!BUILT_IN.has(id) && (
        <p className="caption">Roles and names are guessed from the paths and the text. Edit any that is wrong.</p>
      )}
    </Panel>
  );
}

interface FileLineProps {
  file: FileRow;
  onEdit(change: Partial<Assignment>): void;
  onReplace(corrected: File): void;
  onRemove(): void;
}

function FileLine({ file, onEdit, onReplace, onRemove }: FileLineProps): ReactNode {
  const { path, role, treebank, system, seed, words } = file;
  return (
    <tr>
      <th scope="row">{path}</th>
      <td>
        <Select
          hideLabel
          label={`Role of ${path}`}
          value={role}
          options={ROLE_OPTIONS}
          onChange={(role) => onEdit({ role })}
        />
      </td>
      <td>
        {role !== 'ignored' && role !== 'report' && (
          <Entry
            label={`Treebank of ${path}`}
            list={TREEBANK_NAMES}
            value={treebank}
            onCommit={(treebank) => onEdit({ treebank })}
          />
        )}
      </td>
      <td>
        {role === 'output' && (
          <Entry label={`System of ${path}`} value={system} onCommit={(system) => onEdit({ system })} />
        )}
      </td>
      <td>
        {role === 'output' && (
          <Entry
            label={`Seed of ${path}`}
            type="number"
            value={String(seed)}
            onCommit={(seed) => onEdit({ seed: Number(seed) })}
          />
        )}
      </td>
      <td className="number">{words?.toLocaleString('en')}</td>
      <td className="status">
        <Status file={file} onEdit={onEdit} />
      </td>
      <td className="actions">
        <FileTrigger onSelect={(picked) => picked?.[0] && onReplace(picked[0])}>
          <Button className="button quiet" aria-label={`Replace ${path}`}>
            <span title="Replace it with a corrected file">
              <Icon name="upload" />
            </span>
          </Button>
        </FileTrigger>
        <IconButton icon="close" label={`Remove ${path}`} onClick={onRemove} />
      </td>
    </tr>
  );
}

function Status({ file, onEdit }: Pick<FileLineProps, 'file' | 'onEdit'>): ReactNode {
  if (file.problem) return <span className="not-used">Not used: see Notices</span>;
  if (file.role === 'ignored' || !file.matchingOnly) {
    return <span className="muted">{file.remark ?? (file.role === 'ignored' ? '' : 'In use')}</span>;
  }
  return (
    <>
      Matching sentences only{' '}
      <button type="button" className="link" onClick={() => onEdit({ matchingOnly: false })}>
        Undo
      </button>
    </>
  );
}

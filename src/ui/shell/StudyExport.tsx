import type { ReactNode } from 'react';
import { Icon } from '../controls/Icon.tsx';
import { Menu } from '../controls/Menu.tsx';
import { download, fileName } from '../export/download.ts';
import { useDataNotes, useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';

/** What is exported of the study as a whole; a report is within the filters. Each panel exports its own figure. */
export function StudyExport(): ReactNode {
  const { id, name, source, outline } = useStudy();
  const scope = useScope();
  const dataNotes = useDataNotes()(scope.treebanks);
  const saveReport = async (): Promise<void> => {
    const report = await source.report(scope);
    const json = JSON.stringify({ ...report, notes: [...(report.notes ?? []), ...dataNotes] });
    download(new File([json], fileName(`${name} report`, 'json'), { type: 'application/json' }));
  };
  const saveZip = async (): Promise<void> => (await import('../storage/export-study.ts')).exportStudy(id);
  const actions = [
    { label: 'Study (zip: files, runs and models)', run: saveZip },
    ...(outline.contents.systems.length > 0 ? [{ label: 'Report (JSON: every count, no text)', run: saveReport }] : []),
  ];
  return (
    <Menu label="Export the study" actions={actions}>
      <Icon name="download" />
      <span className="wide-only">Export</span>
    </Menu>
  );
}

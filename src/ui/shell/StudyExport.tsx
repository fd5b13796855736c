import type { ReactNode } from 'react';
import { Icon } from '../controls/Icon.tsx';
import { Menu } from '../controls/Menu.tsx';
import { download, fileName } from '../export/download.ts';
import { useDataNotes, useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';

/** What is exported of the study as a whole, within the filters. Each panel exports its own figure. */
export function StudyExport(): ReactNode {
  const { name, source } = useStudy();
  const scope = useScope();
  const dataNotes = useDataNotes()(scope.treebanks);
  const saveReport = async (): Promise<void> => {
    const report = await source.report(scope);
    const json = JSON.stringify({ ...report, notes: [...(report.notes ?? []), ...dataNotes] });
    download(new File([json], fileName(`${name} report`, 'json'), { type: 'application/json' }));
  };
  return (
    <Menu label="Export the study" actions={[{ label: 'Report (JSON: every count, no text)', run: saveReport }]}>
      <Icon name="download" />
      <span className="wide-only">Export</span>
    </Menu>
  );
}

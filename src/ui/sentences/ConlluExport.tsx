import type { ReactNode } from 'react';
import type { Scope } from '../../analysis/source.ts';
import { download } from '../export/download.ts';
import { ExportMenu } from '../export/ExportMenu.tsx';
import { useDataNotes } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { settingsOf } from './settings.ts';

/** The sentences within the filters, from gold or from a system, under one comment that says how they were chosen. */
export function ConlluExport({ scope, systems }: { scope: Scope; systems: string[] }): ReactNode {
  const { source } = useStudy();
  const { treebanks = [] } = scope;
  const settings = [
    `treebanks: ${treebanks.join(', ')}`,
    `systems: ${systems.join(', ')}`,
    ...settingsOf(scope),
    ...useDataNotes()(treebanks),
  ];
  const comment = `# selection = ${settings.join('; ').replace(/\p{Cc}/gu, ' ')}\n`;
  const actions = [undefined, ...systems].map((system) => ({
    label: system === undefined ? 'CoNLL-U: gold' : `CoNLL-U: output of ${system}`,
    run: async () => {
      const file = await source.conllu({ ...scope, system });
      download(new File([comment, file], file.name, { type: file.type }));
    },
  }));
  return <ExportMenu of="sentences" actions={actions} />;
}

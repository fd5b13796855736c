import { type ReactNode, useMemo } from 'react';
import type { Table } from '../../analysis/export/table.ts';
import { complexityTable, pruningText, treeTable } from '../../analysis/regression/describe.ts';
import { regressionTree } from '../../analysis/regression/regression-tree.ts';
import { gridObservations } from '../../study/grid-tables.ts';
import { ACCURACY_NAMES, labNotes } from '../../study/lab-tables.ts';
import { PROTOCOL_LABELS } from '../../study/tagger-settings.ts';
import { Segmented } from '../controls/fields.tsx';
import { useChoice } from '../state/view.ts';
import type { GridFace } from './choices.tsx';
import { LabPanel } from './LabPanel.tsx';
import { useSelection } from './selection.ts';
import { TreeChart } from './TreeChart.tsx';

const PARTS = [
  { value: 'tree', label: 'Tree' },
  { value: 'pruning', label: 'Pruning' },
] as const;

/** The paper's Figures 1 and 2. */
export function GridTree({ result, protocol, accuracy }: GridFace): ReactNode {
  const selection = useSelection();
  const [part, setPart] = useChoice('tree', ['tree', 'pruning'] as const);
  const tree = useMemo(
    () => regressionTree(gridObservations(result, protocol, accuracy)),
    [result, protocol, accuracy],
  );
  if (tree.table.response.length === 0) return null;
  const subject = `${ACCURACY_NAMES[accuracy]}, ${PROTOCOL_LABELS[protocol]}`;
  const noted = (table: Table): Table => ({ ...table, settings: [...table.settings, ...labNotes(result, [protocol])] });
  const controls = <Segmented label="Part of the tree" value={part} options={PARTS} onChange={setPart} />;
  if (part === 'pruning') {
    const table = complexityTable(tree, `Pruning the tree of ${subject}`);
    return (
      <LabPanel
        controls={controls}
        table={noted(table)}
        maxHeight={480}
        caption={[pruningText(tree), ...table.settings]}
      />
    );
  }
  return (
    <LabPanel
      controls={controls}
      table={noted(treeTable(tree, `Regression tree of ${subject}`))}
      chart={
        <TreeChart
          tree={tree}
          axis={`${ACCURACY_NAMES[accuracy]}, %`}
          selected={selection.rule}
          onSelect={({ rule }) => selection.toggle(rule)}
        />
      }
      caption={[
        'click a node to select its settings',
        'S is the source, B the bootstrap corpus, E the emission order and T the tag order',
        'a dot is a setting',
        pruningText(tree),
      ]}
    />
  );
}

import './trees.css';
import { type ReactNode, useRef } from 'react';
import type { SentenceTrees, Tree } from '../../analysis/trees/sentence-trees.ts';
import { treesToTikz } from '../../analysis/trees/tikz.ts';
import { SystemName } from '../charts/SystemName.tsx';
import { Segmented } from '../controls/fields.tsx';
import type { MenuAction } from '../controls/Menu.tsx';
import { Panel } from '../controls/Panel.tsx';
import { download, fileName } from '../export/download.ts';
import { ExportMenu, imageExports } from '../export/ExportMenu.tsx';
import { useChoice } from '../state/view.ts';
import { keysOf, Legend } from './Legend.tsx';
import { TreeFigure } from './TreeFigure.tsx';
import { type Layout, useDrawing } from './use-drawing.ts';

interface TreePanelProps {
  /** Keep it the same object from one render to the next, or it is laid out again. */
  sentence: SentenceTrees;
  title: string;
  /** The settings behind the trees, for exports to state. */
  notes: string[];
  /** Positions to highlight and to scroll to, and what the legend calls them. */
  marked?: { positions: number[]; meaning: string };
  /** Controls to put before the panel's own. */
  actions?: ReactNode;
  /** Shown above the trees. */
  children?: ReactNode;
  /** Shown below them. */
  footer?: ReactNode;
  /** To offer after the panel's own. */
  exports?: MenuAction[];
  /** The position to scroll to, in the place of a marked one. */
  focus?: number;
}

const LAYOUTS: { value: Layout; label: string }[] = [
  { value: 'arcs', label: 'Arcs' },
  { value: 'top-down', label: 'Top-down' },
];
const NO_POSITIONS: number[] = [];

/** One sentence's trees, with their legend, layouts and exports. */
export function TreePanel(props: TreePanelProps): ReactNode {
  const { sentence, title, notes, marked, actions, children, footer, focus } = props;
  const [layout, setLayout] = useChoice<Layout>('layout', ['arcs', 'top-down']);
  const drawing = useDrawing(sentence, layout);
  const figure = useRef<SVGSVGElement>(null);
  const legend = useRef<HTMLUListElement>(null);
  const keys = keysOf(sentence, marked?.positions.length ? marked.meaning : undefined);
  const saveTikz = (): void =>
    download(new File([treesToTikz(sentence, notes)], fileName(title, 'tex'), { type: 'application/x-tex' }));
  const exports = [
    ...imageExports(() => figure.current, { title, notes, legend: () => legend.current }),
    { label: 'tikz-dependency', run: saveTikz },
    ...(props.exports ?? []),
  ];
  const nameOf = (tree: Tree): ReactNode => (tree === sentence.gold ? tree.name : <SystemName name={tree.name} />);
  const controls = (
    <>
      {actions}
      <Segmented label="Layout" value={layout} options={LAYOUTS} onChange={setLayout} />
      <ExportMenu of="trees" actions={exports} />
    </>
  );
  return (
    <div className="tree-panel">
      <Panel title={title} actions={controls}>
        {children}
        <Legend ref={legend} keys={keys} />
        <TreeFigure
          key={title}
          ref={figure}
          sentence={sentence}
          drawing={drawing}
          marked={marked?.positions ?? NO_POSITIONS}
          nameOf={nameOf}
          focus={focus}
        />
        {footer}
      </Panel>
    </div>
  );
}

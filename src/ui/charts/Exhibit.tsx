import { memo, type ReactNode, useRef, useState } from 'react';
import { describeFilter } from '../../analysis/filter.ts';
import type { Basis } from '../../analysis/results.ts';
import type { Scope } from '../../analysis/source.ts';
import { Answered } from '../controls/Answered.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Empty } from '../controls/states.tsx';
import { ExportMenu, imageExports, tableExports } from '../export/ExportMenu.tsx';
import { Explained } from '../help/Term.tsx';
import type { Answer } from '../state/answer.ts';
import { useDataNotes } from '../state/scope.ts';
import { DataTable, type DataTableProps } from './DataTable.tsx';

/** A result made ready to show. The table's `settings` are its own; those of the scope are added to them. */
export interface Presentation extends DataTableProps {
  /** Shown first, with the table behind it. */
  chart?: ReactNode;
  /** Shown above the chart or table. */
  lead?: ReactNode;
  /** How to read it, a phrase each. The result's own notes follow. */
  caption: (string | false)[];
  /** Shown if the table has no rows. */
  empty?: ReactNode;
}

interface ExhibitProps<Value, Query> {
  /** Until there is a table to take the title from. */
  title: string;
  controls?: ReactNode;
  answer: Answer<Value, Query>;
  present(value: Value, query: Query): Presentation;
}

const TABLE_HEIGHT = 480;
const KeptTable = memo(DataTable);

/** A panel with one of the study's results, and what that rests on. */
export function Exhibit<Value extends Basis, Query extends Scope>(props: ExhibitProps<Value, Query>): ReactNode {
  const { controls, answer, present } = props;
  const dataNotes = useDataNotes();
  // While a new result is on its way the old picture is kept as it is, and so is not drawn again.
  const kept = useRef<{ value: Value; query: Query; presentation: Presentation }>(undefined);
  if (!answer.stale)
    kept.current = answer.last && { ...answer.last, presentation: present(answer.last.value, answer.last.query) };
  const last = kept.current;
  const basis = last && [
    `treebanks: ${last.value.treebanks.join(', ')}`,
    ...(last.query.filters ?? []).map((filter) => `only ${describeFilter(filter)}`),
    ...last.value.notes,
    ...dataNotes(last.value.treebanks),
  ];
  return (
    <ResultPanel
      title={props.title}
      controls={controls}
      presentation={last?.presentation}
      basis={basis}
      notes={last?.value.notes}
      around={(body) => <Answered answer={answer}>{() => body}</Answered>}
    />
  );
}

interface ResultPanelProps {
  /** Until there is a table to take the title from. */
  title?: string;
  controls?: ReactNode;
  presentation?: Presentation;
  /** What exports say besides the table's own settings. */
  basis?: string[];
  /** They follow the caption. */
  notes?: string[];
  around?(body: ReactNode): ReactNode;
}

/** A chart, the table behind it, a caption, and the exports of both. */
export function ResultPanel(props: ResultPanelProps): ReactNode {
  const { controls, presentation, basis = [], notes = [], around = (body: ReactNode): ReactNode => body } = props;
  const [asTable, setAsTable] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  if (!presentation) {
    return (
      <Panel title={props.title ?? ''} actions={controls}>
        {around(null)}
      </Panel>
    );
  }

  const { chart, lead, caption, empty, ...tabular } = presentation;
  const { title, rows } = tabular.table;
  const settings = [...new Set([...tabular.table.settings, ...basis])];
  const figure = (): SVGSVGElement | null | undefined => body.current?.querySelector('svg.figure');
  const exports = [
    ...(chart && !asTable ? imageExports(figure, { title, notes: [`Settings: ${settings.join('; ')}`] }) : []),
    ...tableExports(() => ({ ...tabular.table, settings })),
  ];
  const tools = rows.length > 0 && (
    <span className="tools">
      {chart && (
        <IconButton
          icon="table"
          label={`Table of ${title}`}
          title="Show the table"
          aria-pressed={asTable}
          onClick={() => setAsTable(!asTable)}
        />
      )}
      <ExportMenu of={title} actions={exports} />
    </span>
  );

  return (
    <Panel
      title={title}
      actions={
        [controls, tools].some(Boolean) && (
          <>
            {controls}
            {tools}
          </>
        )
      }
    >
      {around(
        rows.length === 0 ? (
          (empty ?? <Nothing notes={notes} />)
        ) : (
          <div ref={body}>
            {lead}
            {chart && !asTable ? chart : <KeptTable maxHeight={chart ? TABLE_HEIGHT : undefined} {...tabular} />}
            <p className="caption">
              <Explained>{asSentence(caption)}</Explained> <span className="basis">{noteText(notes)}</span>
            </p>
          </div>
        ),
      )}
    </Panel>
  );
}

function asSentence(phrases: (string | false)[]): string {
  const text = phrases.filter(Boolean).join('; ');
  return text && `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** A note may start with a name, which must keep its case. */
function noteText(notes: string[]): string {
  return notes.length === 0 ? '' : asSentence([`note: ${notes.join('; ')}`]);
}

function Nothing({ notes }: { notes: string[] }): ReactNode {
  return (
    <Empty title="No words to count">Remove a filter, or choose other systems or treebanks. {noteText(notes)}</Empty>
  );
}

import '../sentences/sentences.css';
import { type ReactNode, useMemo, useState } from 'react';
import type { Annotation, Suspect, SuspectList, SuspectRef } from '../../analysis/results.ts';
import type { Source } from '../../analysis/source.ts';
import { counted } from '../../base/errors.ts';
import { Answered } from '../controls/Answered.tsx';
import { type Option, Segmented } from '../controls/fields.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Empty } from '../controls/states.tsx';
import { ExportMenu, tableExports } from '../export/ExportMenu.tsx';
import { OpenSentence } from '../sentences/OpenSentence.tsx';
import { NEIGHBOURS, PagedList, pageAround, rowIn } from '../sentences/PagedList.tsx';
import { Snippet } from '../sentences/Snippet.tsx';
import { Stepper } from '../sentences/Stepper.tsx';
import { SeedSelect } from '../sentences/seed.tsx';
import { settingsOf } from '../sentences/settings.ts';
import { useAnswer } from '../state/answer.ts';
import { useDataNotes, useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { setView, useChoice, useView } from '../state/view.ts';
import { readRef, refOf, writeRef } from './reference.ts';
import { suspectTable } from './suspect-table.ts';

type SuspectQuery = Parameters<Source['suspects']>[0];

const COLUMNS: Option<'all' | 'arc' | 'upos'>[] = [
  { value: 'all', label: 'All' },
  { value: 'arc', label: 'Heads and labels' },
  { value: 'upos', label: 'Tags' },
];
const ROW_HEIGHT = 93;

function open(suspect: Suspect): void {
  setView({ params: { suspect: writeRef(refOf(suspect)) } }, { replace: true });
}

export default function Suspects(): ReactNode {
  const scope = useScope();
  const [column] = useChoice('suspects', ['all', 'arc', 'upos']);
  const query = { ...scope, column: column === 'all' ? undefined : column };
  const wanted = readRef(useView((state) => state.params.suspect));
  const answer = useAnswer('suspects', { ...query, around: wanted, limit: NEIGHBOURS });
  return (
    <div className="browser-view">
      <div className="row">
        <p className="muted introduction">
          Where systems agree with each other against gold, gold may be the one that is wrong. Systems share mistakes
          too, so judge each case by its tree.
        </p>
        <SeedSelect />
        <Segmented
          label="Kind of suspect"
          value={column}
          options={COLUMNS}
          onChange={(suspects) => setView({ params: { suspects, suspect: '' } })}
        />
      </div>
      <Answered answer={answer}>
        {(list, asked) =>
          list.total === 0 ? (
            <Empty title="No suspects">
              It takes at least two runs that give the same answer where gold gives another. Switch on more systems, or
              remove a filter.
            </Empty>
          ) : (
            <SuspectBrowser near={list} query={asked} wanted={wanted} />
          )
        }
      </Answered>
    </div>
  );
}

interface SuspectBrowserProps {
  /** The answer to `query`: the rows around the open suspect, or the first rows. */
  near: SuspectList;
  query: SuspectQuery;
  /** The suspect that the address names. It may be a step ahead of `query`. */
  wanted?: SuspectRef;
}

function SuspectBrowser({ near, query: { around, limit: _, ...query }, wanted }: SuspectBrowserProps): ReactNode {
  const { source } = useStudy();
  const dataNotes = useDataNotes();
  const { total } = near;
  const [page, setPage] = useState(pageAround(near.offset));
  const inSight = useAnswer('suspects', { ...query, ...page }).last?.value;
  const select = async (offset: number): Promise<void> =>
    open(rowIn(offset, near, inSight) ?? (await source.suspects({ ...query, offset, limit: 1 })).rows[0]);

  const places = [wanted, around].map((ref) =>
    near.rows.findIndex((row) => ref && writeRef(refOf(row)) === writeRef(ref)),
  );
  const at = places.find((place) => place >= 0) ?? 0;
  const suspect = near.rows[at];
  const selected = near.offset + at;
  const opened = useMemo(
    () => ({
      treebank: suspect.treebank,
      sentence: suspect.sentence,
      place: `${suspect.file}:${suspect.line}`,
      marked: { positions: [suspect.id - 1], meaning: 'suspect' },
      remark: <Change suspect={suspect} />,
    }),
    [suspect],
  );
  const exports = tableExports(async () => {
    const { rows } = await source.suspects({ ...query, limit: total });
    return suspectTable(rows, [
      `systems: ${query.systems?.join(', ')}`,
      ...(query.column ? [query.column === 'arc' ? 'arcs only' : 'tags only'] : []),
      ...settingsOf(query),
      ...dataNotes(query.treebanks ?? []),
    ]);
  });
  return (
    <div className="browser">
      <Panel title={counted(total, 'suspect')} actions={<ExportMenu of="suspects" actions={exports} />}>
        <p className="muted small">The strongest agreement first</p>
        <PagedList
          key={JSON.stringify(query)}
          label="Suspects"
          total={total}
          rowHeight={ROW_HEIGHT}
          selected={selected}
          row={(index) => {
            const row = rowIn(index, near, inSight);
            return row && <Row suspect={row} showTreebank={query.treebanks?.length !== 1} />;
          }}
          onSelect={select}
          onPage={setPage}
        />
      </Panel>
      <OpenSentence
        opened={opened}
        actions={<Stepper noun="suspect" at={selected} total={total} onSelect={select} />}
      />
    </div>
  );
}

function Row({ suspect, showTreebank }: { suspect: Suspect; showTreebank: boolean }): ReactNode {
  const { treebank, name, line, votes, voters, systems, forms, id } = suspect;
  return (
    <>
      <div className="row-head muted small">
        {showTreebank && <span className="badge">{treebank}</span>}
        <span className="row-name">
          <bdi>{name}</bdi>
        </span>
        <span className="row-figures number" title={systems.join(', ')}>
          line {line} · {votes} of {voters}
        </span>
      </div>
      <Change suspect={suspect} />
      <Snippet forms={forms} marked={[id]} wrong={[]} />
    </>
  );
}

/** The word, with what gold says of it and what the systems say. */
function Change({ suspect: { form, kind, gold, proposed } }: { suspect: Suspect }): ReactNode {
  const said = ({ upos, deprel, head, headForm }: Annotation): ReactNode => {
    if (kind === 'tag') return upos;
    if (kind === 'label' || head === 0) return deprel;
    return (
      <>
        {deprel} of <bdi>{headForm}</bdi>
      </>
    );
  };
  return (
    <p className="change">
      <strong>
        <bdi>{form}</bdi>
      </strong>{' '}
      <span className="muted">
        <span className="visually-hidden">gold:</span> {said(gold)}
      </span>{' '}
      → <span className="visually-hidden">systems:</span> {said(proposed)}
    </p>
  );
}

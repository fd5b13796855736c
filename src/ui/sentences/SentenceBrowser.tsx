import { extent } from 'd3';
import { type ReactNode, useMemo, useState } from 'react';
import type { SentenceList, SentenceRef, SentenceRow } from '../../analysis/results.ts';
import type { SentenceQuery } from '../../analysis/source.ts';
import { counted } from '../../base/errors.ts';
import { Swatch } from '../charts/Marker.tsx';
import { Panel } from '../controls/Panel.tsx';
import { useAnswer } from '../state/answer.ts';
import { useSystemIndex } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { type Opened, OpenSentence } from './OpenSentence.tsx';
import { PagedList, pageAround, rowIn } from './PagedList.tsx';
import { Snippet } from './Snippet.tsx';
import { Stepper } from './Stepper.tsx';

const ROW_HEIGHT = 73;
/** With more systems than this, a row gives their errors as a range. */
const SYSTEMS_IN_A_ROW = 3;

interface SentenceBrowserProps {
  /** The answer to `query`: the rows around the open sentence, or the first rows. */
  near: SentenceList;
  query: SentenceQuery;
  /** The sentence that the address names. It may be a step ahead of `query`. */
  wanted?: SentenceRef;
  onOpen(sentence: SentenceRef): void;
  actions: ReactNode;
}

export function SentenceBrowser({ near, query, wanted, onOpen, actions }: SentenceBrowserProps): ReactNode {
  const { source } = useStudy();
  const { around, limit: _, ...listQuery } = query;
  const [page, setPage] = useState(pageAround(near.offset));
  const inSight = useAnswer('sentences', { ...listQuery, ...page }).last?.value;
  const select = async (index: number): Promise<void> =>
    onOpen(rowIn(index, near, inSight) ?? (await source.sentences({ ...listQuery, offset: index, limit: 1 })).rows[0]);

  const placeOf = (ref?: SentenceRef): number =>
    near.rows.findIndex(({ treebank, sentence }) => treebank === ref?.treebank && sentence === ref.sentence);
  const at = [wanted, around].map(placeOf).find((place) => place >= 0) ?? 0;
  const row = near.rows[at];
  const selected = near.offset + at;
  const opened = useMemo((): Opened => {
    const { treebank, sentence, line, marked } = row;
    const positions = marked.map((id) => id - 1);
    const tags = query.metric === 'XPOS' ? 'xpos' : 'upos';
    return { treebank, sentence, tags, place: `line ${line}`, marked: { positions, meaning: 'in the filter' } };
  }, [row, query.metric]);

  return (
    <div className="browser">
      <Panel title={counted(near.total, 'sentence')} actions={actions}>
        <p className="muted small">
          {counted(near.words, 'word')}; {query.metric} errors underlined
        </p>
        <PagedList
          key={JSON.stringify(listQuery)}
          label="Sentences"
          total={near.total}
          rowHeight={ROW_HEIGHT}
          selected={selected}
          row={(index) => {
            const row = rowIn(index, near, inSight);
            return row && <Row row={row} systems={near.systems} query={query} />;
          }}
          onSelect={select}
          onPage={setPage}
        />
      </Panel>
      <OpenSentence
        opened={opened}
        actions={<Stepper noun="sentence" at={selected} total={near.total} onSelect={select} />}
      />
    </div>
  );
}

function Row({ row, systems, query }: { row: SentenceRow; systems: string[]; query: SentenceQuery }): ReactNode {
  const indexOf = useSystemIndex();
  const counts = systems.flatMap((system, at) => (row.wrong[at] ? [{ system, errors: row.wrong[at].length }] : []));
  const inWords = counts.map(({ system, errors }) => `${system}: ${counted(errors, 'error')}`).join('\n');
  const [fewest = 0, most = 0] = extent(counts, ({ errors }) => errors);
  let figures: ReactNode = `${fewest < most ? `${fewest}–` : ''}${counted(most, 'error')}`;
  if (query.sort === 'disagreement') figures = `${row.disagreement} disputed`;
  else if (systems.length <= SYSTEMS_IN_A_ROW) {
    figures = counts.map(({ system, errors }) => (
      <span key={system}>
        <Swatch index={indexOf(system)} />
        <span className="visually-hidden">Errors of {system}:</span>
        {errors}
      </span>
    ));
  }
  return (
    <>
      <div className="row-head muted small">
        {query.treebanks?.length !== 1 && <span className="badge">{row.treebank}</span>}
        <span className="row-name">
          <bdi>{row.name}</bdi>
        </span>
        <span className="row-figures number" title={inWords}>
          {figures}
        </span>
      </div>
      <Snippet forms={row.forms} marked={row.marked} wrong={row.wrong.flatMap((ids) => ids ?? [])} />
    </>
  );
}

import { type ReactNode, useState } from 'react';
import type { SentenceList, SentenceRow } from '../../analysis/results.ts';
import type { WordQuery } from '../../analysis/source.ts';
import { counted } from '../../base/errors.ts';
import { Answered } from '../controls/Answered.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Empty } from '../controls/states.tsx';
import { writeRef } from '../sentences/reference.ts';
import { Snippet } from '../sentences/Snippet.tsx';
import { useAnswer } from '../state/answer.ts';
import { useDataNotes } from '../state/scope.ts';
import { addressOf } from '../state/view.ts';

const PAGE = 5;

/** The sentences in which `winner` has fewer errors than `loser`, by the widest margin first. */
export function Wins({ query, winner, loser }: { query: WordQuery; winner: string; loser: string }): ReactNode {
  const [offset, setOffset] = useState(0);
  const answer = useAnswer('sentences', { ...query, systems: [winner, loser], sort: 'wins', offset, limit: PAGE });
  const notes = useDataNotes()(query.treebanks ?? []);
  const total = answer.last?.value.total ?? 0;
  const pager = total > PAGE && (
    <>
      <span className="muted number">{`${offset + 1}–${Math.min(offset + PAGE, total)}`}</span>
      <button type="button" className="button" disabled={offset === 0} onClick={() => setOffset(offset - PAGE)}>
        Previous
      </button>
      <button
        type="button"
        className="button"
        disabled={offset + PAGE >= total}
        onClick={() => setOffset(offset + PAGE)}
      >
        Next
      </button>
    </>
  );
  const list = ({ rows }: SentenceList): ReactNode =>
    rows.length === 0 ? (
      <Empty title={`${winner} never has fewer errors than ${loser}`} />
    ) : (
      <>
        <ol className="wins">
          {rows.map((row) => (
            <Win key={writeRef(row)} row={row} />
          ))}
        </ol>
        <p className="caption">
          {[`Widest margin first; marked words are those that only ${winner} has right`, ...notes].join('; ')}.
        </p>
      </>
    );
  return (
    <Panel
      title={answer.last ? `${winner} wins ${counted(total, 'sentence')}` : `Where ${winner} wins`}
      actions={pager}
    >
      <Answered answer={answer}>{list}</Answered>
    </Panel>
  );
}

function Win({ row }: { row: SentenceRow }): ReactNode {
  const [own, other] = row.wrong.map((ids) => ids ?? []);
  return (
    <li>
      <a href={addressOf({ view: 'sentences', params: { sentence: writeRef(row) } })}>
        <div className="win-head muted small">
          <span className="badge">{row.treebank}</span>
          <span>{row.name}</span>
          <span className="number">{`${counted(own.length, 'error')} against ${other.length}`}</span>
        </div>
        <Snippet forms={row.forms} marked={other.filter((id) => !own.includes(id))} wrong={[]} />
      </a>
    </li>
  );
}

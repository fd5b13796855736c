import { type ReactNode, useState } from 'react';
import { Check } from '../controls/fields.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Note } from '../controls/states.tsx';
import { editStudy, useStudy } from '../state/study.ts';
import { setView, useView } from '../state/view.ts';
import { ChooseEncoding } from './encoding/ChooseEncoding.tsx';
import { noticesOf, type StudyNotice } from './notices.ts';

const SHOWN_AT_FIRST = 5;

export function NoticeList(): ReactNode {
  const notices = noticesOf(useStudy().outline);
  const [all, setAll] = useState(false);
  if (notices.length === 0) return null;
  // One with a cure is never folded away.
  const shown = notices.filter(({ remedy }, at) => all || remedy || at < SHOWN_AT_FIRST);
  const showAll = shown.length < notices.length && (
    <button type="button" className="link" onClick={() => setAll(true)}>
      Show all {notices.length}
    </button>
  );
  return (
    <Panel title="Notices" actions={showAll}>
      <div className="notices">
        {shown.map((notice) => (
          <Note key={JSON.stringify(notice)} tone={notice.unused ? 'error' : 'warning'} action={<Remedy {...notice} />}>
            {notice.text}
          </Note>
        ))}
      </div>
    </Panel>
  );
}

function Remedy({ remedy, unused }: StudyNotice): ReactNode {
  const { id } = useStudy();
  const switches = useView((state) => state.switches);
  if (remedy === 'ignoreCase') {
    return (
      <Check
        checked={switches.ignoreCase ?? false}
        onChange={(on) => setView({ switches: { ...switches, ignoreCase: on || undefined } })}
      >
        Ignore the case of relations
      </Check>
    );
  }
  if (remedy === undefined || unused === undefined) return null;
  if (remedy === 'encoding') return <ChooseEncoding path={unused} />;
  const scoreMatching = (): unknown => editStudy(id, (editor) => editor.editFile(unused, { matchingOnly: true }));
  return (
    <button type="button" className="button" onClick={scoreMatching}>
      Score the matching sentences only
    </button>
  );
}

import type { ReactNode } from 'react';
import { Icon } from '../controls/Icon.tsx';
import { Note, TryAgain } from '../controls/states.tsx';
import { JobTray } from '../jobs/JobTray.tsx';
import { useStudies } from '../state/study.ts';
import { save, useKept } from '../storage/kept.ts';

/** What is going on, and what has just happened, in a corner of the page. */
export function Activity(): ReactNode {
  const { progress, error, retry, remark } = useStudies();
  const { isSaving, unsaved, unreadable } = useKept();
  const answers = (
    <>
      {remark?.undo && <Action label="Undo" run={remark.undo} />}
      <Dismiss message="remark" />
    </>
  );
  return (
    <aside className="corner" aria-label="Activity">
      {unreadable && !unsaved && <Note tone="error">{unreadable} No stored study can be opened.</Note>}
      {unsaved && (
        <Note tone="error" action={<TryAgain run={save} />}>
          <strong>The latest changes are not saved.</strong> {unsaved} What was stored before is whole. Export the study
          before you close this tab, or delete something in Data.
        </Note>
      )}
      {error && (
        <Note
          tone="error"
          action={
            <>
              {retry && <TryAgain run={retry} />}
              <Dismiss message="error" />
            </>
          }
        >
          {error}
        </Note>
      )}
      <div role="status">
        {progress ? <Note>{progress}…</Note> : remark && <Note action={answers}>{remark.text}</Note>}
      </div>
      {isSaving && (
        <div className="saving" aria-busy>
          <Note>Saving…</Note>
        </div>
      )}
      <JobTray />
    </aside>
  );
}

function Action({ label, run }: { label: string; run(): void }): ReactNode {
  return (
    <button type="button" className="button" onClick={run}>
      {label}
    </button>
  );
}

function Dismiss({ message }: { message: 'error' | 'remark' }): ReactNode {
  const dismiss = (): void => useStudies.setState({ [message]: undefined });
  return (
    <button type="button" className="button quiet" aria-label="Dismiss" onClick={dismiss}>
      <Icon name="close" />
    </button>
  );
}

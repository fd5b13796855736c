import type { ReactNode } from 'react';
import { IconButton } from '../controls/IconButton.tsx';
import { Note, TryAgain } from '../controls/states.tsx';
import { JobTray } from '../jobs/JobTray.tsx';
import { useActivity } from '../state/activity.ts';
import { save, useKept } from '../storage/kept.ts';

/** What is going on, and what has just happened, in a corner of the page. */
export function Activity(): ReactNode {
  const { progress, error, retry, remark } = useActivity();
  const { isSaving, unsaved, unreadable } = useKept();
  const answers = (
    <>
      {remark?.undo && (
        <button type="button" className="button" onClick={remark.undo}>
          Undo
        </button>
      )}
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

function Dismiss({ message }: { message: 'error' | 'remark' }): ReactNode {
  const dismiss = (): void => useActivity.setState({ [message]: undefined });
  return <IconButton icon="close" label="Dismiss" onClick={dismiss} />;
}

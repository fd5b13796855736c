import type { ReactNode } from 'react';
import { Icon } from '../controls/Icon.tsx';
import { Note } from '../controls/states.tsx';
import { JobTray } from '../jobs/JobTray.tsx';
import { useStudies } from '../state/study.ts';

/** What is going on, and what has just happened, in a corner of the page. */
export function Activity(): ReactNode {
  const { progress, error, remark } = useStudies();
  return (
    <aside className="corner" aria-label="Activity">
      {error && (
        <Note tone="error" action={<Dismiss message="error" />}>
          {error}
        </Note>
      )}
      <div role="status">
        {progress ? <Note>{progress}…</Note> : remark && <Note action={<Dismiss message="remark" />}>{remark}</Note>}
      </div>
      <JobTray />
    </aside>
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

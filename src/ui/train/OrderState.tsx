import type { ReactNode } from 'react';
import { IconButton } from '../controls/IconButton.tsx';
import { JobProgress } from '../jobs/JobProgress.tsx';
import { type Order, placeOrder, removeOrder } from '../jobs/orders.ts';
import type { TrackedJob } from '../jobs/state.ts';
import { useStudy } from '../state/study.ts';
import { withUndo } from '../state/undo.ts';

/** An order's progress or, once it has stopped, the ways to retry and to remove it. */
export function OrderState({ order, title, job }: { order: Order; title: string; job?: TrackedJob }): ReactNode {
  const { id: study } = useStudy();
  const { id, kind, plan, stopped } = order;
  if (!stopped) return job?.state === 'done' ? 'scoring' : job && <JobProgress job={job} />;
  return (
    <span className="run-name">
      {stopped}
      <button
        type="button"
        className="link"
        aria-label={`Retry ${title}`}
        title="Go on from the last finished epoch"
        onClick={() => placeOrder(study, kind, id, plan)}
      >
        Retry
      </button>
      <IconButton
        icon="close"
        label={`Remove ${title}`}
        title="Remove"
        onClick={() => withUndo(study, `Removed ${title}.`, () => removeOrder(study, id))}
      />
    </span>
  );
}

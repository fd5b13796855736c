import './jobs.css';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/IconButton.tsx';
import { durationText, type TrackedJob } from './state.ts';

/** An unfinished job's bar, time left and cancel button. */
export function JobProgress({ job }: { job: TrackedJob }): ReactNode {
  const { title, state, done, secondsLeft, isElsewhere, cancel } = job;
  const stage = state === 'waiting' ? 'waiting' : 'starting';
  const text = secondsLeft === undefined ? stage : `${durationText(secondsLeft)} left`;
  return (
    <span className="job-progress">
      <progress value={done} aria-label={`Progress of ${title}`} />
      <span className="muted number">{isElsewhere ? `${text}, in another tab` : text}</span>
      <IconButton icon="close" label={`Cancel ${title}`} title="Cancel" onClick={cancel} />
    </span>
  );
}

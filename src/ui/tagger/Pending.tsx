import { type ReactNode, use } from 'react';
import { jobKey } from '../../jobs/job-key.ts';
import { Panel } from '../controls/Panel.tsx';
import { Note } from '../controls/states.tsx';
import { JobProgress } from '../jobs/JobProgress.tsx';
import { type Order, placeOrder } from '../jobs/orders.ts';
import { progressOf, type TrackedJob, useJobs } from '../jobs/state.ts';
import { showError } from '../state/activity.ts';
import { useStudy } from '../state/study.ts';
import { stepsOf } from './experiments.ts';
import { jobOf, nameOf, type Request } from './requests.ts';

/** The keys of all of an order's jobs, and of those that do the bulk of the work. */
const keys = new Map<string, Promise<string[][]>>();

function useSteps({ id, plan }: Order<Request>): { steps: TrackedJob[]; parts: (TrackedJob | undefined)[] } {
  const keysOf = (): Promise<string[][]> => {
    const job = jobOf(plan);
    const lists = [stepsOf(job), job.after.length > 0 ? job.after : [job]];
    return Promise.all(lists.map((jobs) => Promise.all(jobs.map(jobKey))));
  };
  const promise = keys.get(id) ?? keysOf();
  keys.set(id, promise);
  const jobs = useJobs((state) => state.jobs);
  const [steps, parts] = use(promise);
  return { steps: steps.flatMap((key) => jobs.get(key) ?? []), parts: parts.map((key) => jobs.get(key)) };
}

/** One bar for all of an experiment's jobs, or else the way to go on with it. */
export function OrderProgress({ order }: { order: Order<Request> }): ReactNode {
  const study = useStudy();
  const { steps, parts } = useSteps(order);
  const whole = steps.find(({ key }) => key === order.key);
  if (order.stopped) {
    return (
      <button
        type="button"
        className="button"
        onClick={() => placeOrder(study.id, 'tagger', order.id, order.plan).catch(showError)}
      >
        {order.stopped === 'failed' ? 'Failed. Try again' : 'Cancelled. Resume'}
      </button>
    );
  }
  if (whole?.state === 'done') return <span className="muted">adding to the study…</span>;
  const state = steps.some(({ state }) => state === 'running') ? 'running' : 'waiting';
  const started = parts.filter((part) => part !== undefined);
  const progress = { state, ...progressOf(started, parts.length) } as const;
  return whole && <JobProgress job={{ ...whole, ...progress, title: nameOf(order.plan) }} />;
}

/** An experiment that has no result yet: what is running, or what went wrong first. */
export function Pending({ order }: { order: Order<Request> }): ReactNode {
  const { steps, parts } = useSteps(order);
  const { error } = order;
  const finished = parts.filter((part) => part?.state === 'done').length;
  return (
    <Panel title="Progress">
      <div className="lab-fields">
        {error && <Note tone="error">{error}</Note>}
        <p className="muted">
          {parts.length > 1 && steps.length > 0 && `${finished} of ${parts.length} parts are done. `}
          Finished parts are kept, so it goes on from there after a reload or a stop.
        </p>
        {steps
          .filter(({ state }) => state === 'running')
          .map((step) => (
            <div key={step.key} className="row">
              <span className="job-title">{step.title}</span>
              <JobProgress job={step} />
            </div>
          ))}
      </div>
    </Panel>
  );
}

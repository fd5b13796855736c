import { create } from 'zustand';
import { formatNotice } from '../../base/errors.ts';
import type { JobStatus } from '../../jobs/scheduler.ts';
import type { BackendInUse } from '../../neural/choose-backend.ts';
import type { EpochResult } from '../../pipeline/events.ts';
import type { BackendChoice } from '../../study/training-settings.ts';

export interface TrackedJob extends JobStatus {
  /** Another tab is running it. */
  isElsewhere?: boolean;
  cancel(): void;
}

interface Jobs {
  /** By key, in the order in which they were first submitted. */
  jobs: ReadonlyMap<string, TrackedJob>;
  backendChoice: BackendChoice;
}

export const useJobs = create<Jobs>(() => ({ jobs: new Map(), backendChoice: 'auto' }));

export function isUnfinished({ state }: JobStatus): boolean {
  return state === 'waiting' || state === 'running';
}

export function historyOf(job?: Pick<JobStatus, 'events'>): EpochResult[] {
  return job?.events.filter((event) => event.kind === 'epoch') ?? [];
}

export function backendOf(job?: JobStatus): BackendInUse | undefined {
  return job?.events.findLast((event) => event.kind === 'backend');
}

export const BACKEND_NAMES = { auto: 'Automatic', wasm: 'wasm', webgl: 'WebGL' };

/** `40 s`, `12 min`, `3.5 h` */
export function durationText(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** What a job has had to say so far. */
export function noticesOf(job?: TrackedJob): string[] {
  return job?.events.flatMap((event) => (event.kind === 'notice' ? formatNotice(event.notice) : [])) ?? [];
}

/** Of work that comes in `count` equal parts, from those that have been started. */
export function progressOf(parts: TrackedJob[], count: number): Pick<TrackedJob, 'done' | 'secondsLeft'> {
  const total = (of: (part: TrackedJob) => number): number => parts.reduce((sum, part) => sum + of(part), 0);
  const done = total(({ done }) => done);
  const partsPerSecond = total(({ done, secondsLeft }) => (secondsLeft ? (1 - done) / secondsLeft : 0));
  return { done: done / count, secondsLeft: partsPerSecond > 0 ? (count - done) / partsPerSecond : undefined };
}

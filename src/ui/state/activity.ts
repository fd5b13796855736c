// What the page has to tell of its own doings.
import { create } from 'zustand';
import { messageOf } from '../../base/errors.ts';
import { WorkerDeath } from './watched-worker.ts';

interface Activity {
  /** What is being read just now. */
  progress?: string;
  /** What last went wrong, until it is dismissed. */
  error?: string;
  /** Does again what went wrong. */
  retry?(): void;
  /** Why the analysis worker died, until a new one starts. */
  stopped?: string;
  /** What was just done that may come as a surprise, perhaps with the way to take it back. */
  remark?: { text: string; undo?(): void };
}

export const useActivity = create<Activity>(() => ({}));

export function showError(error: unknown): void {
  // The page tells of a dead analysis worker in place of the study.
  const isTold = error instanceof WorkerDeath && error.message === useActivity.getState().stopped;
  if (!isTold) useActivity.setState({ error: messageOf(error), retry: undefined, progress: undefined });
}

export function showRemark(text: string, undo?: () => void): void {
  useActivity.setState({ remark: { text, undo } });
}

/** If a worker dies while `work` reads files, says so and offers to do it again. The caller waits for that. */
export async function withRetry<Result>(work: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof WorkerDeath)) throw error;
      await new Promise<void>((retry) =>
        useActivity.setState({ error: `The files were not added. ${error.message}`, retry }),
      );
      useActivity.setState({ error: undefined });
    }
  }
}

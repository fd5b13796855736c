import { SingleBar } from 'cli-progress';
import type { EpochResult, Report, WorkEvent } from '../pipeline/events.ts';
import { requireHeapRoom } from './faults.ts';
import { printNotices } from './print.ts';

const STEPS = 1000;

export function describeEpoch({ epoch, las, loss, wordsPerSecond }: EpochResult): string {
  const speed = Math.round(wordsPerSecond).toLocaleString('en');
  return `epoch ${epoch}: dev LAS ${las.toFixed(2)}, loss ${loss.toFixed(3)}, ${speed} words/s`;
}

function printEvent(event: WorkEvent): void {
  if (event.kind === 'notice') printNotices([event.notice]);
  if (event.kind === 'epoch') console.error(describeEpoch(event));
}

/** Runs `work` and prints what it reports to standard error, under a progress bar if that is a terminal. */
export async function withProgress<Result>(
  title: string,
  work: (report: Report) => Promise<Result> | Result,
): Promise<Result> {
  const format = `${title} {bar} {percentage}%, {eta_formatted} left`;
  const bar = new SingleBar({ format, clearOnComplete: true, etaBuffer: 200, linewrap: true, gracefulExit: false });
  let done: number | undefined;
  try {
    return await work((event) => {
      // Training and parsing seldom let a timer fire.
      requireHeapRoom();
      if (event.kind !== 'progress') {
        bar.stop();
        printEvent(event);
        done = undefined;
        return;
      }
      if (done === undefined) bar.start(STEPS, STEPS * event.done);
      done = event.done;
      bar.update(STEPS * done);
    });
  } finally {
    bar.stop();
  }
}

// How a command ends when something goes wrong.

import { getHeapSpaceStatistics, getHeapStatistics } from 'node:v8';
import { Undecodable } from '../base/encoding.ts';
import { InputError, isOutOfMemory, OUT_OF_MEMORY } from '../base/errors.ts';
import { printable } from '../base/printable.ts';

/** The exit status of any failure. The status 1 is the regression gate's alone. */
export const FAILED = 2;

export const HEAP_IS_FULL = `${OUT_OF_MEMORY} If the machine has more, set NODE_OPTIONS=--max-old-space-size=MEGABYTES.`;

/** V8 collects garbage halfway to its limit, so this much in use means that 70% is live. It gives up from 80%. */
const FULL_HEAP = 0.85;
const HEAP_CHECK_MS = 20;

/** V8's own figure counts the young generation in, which is most of a small heap. */
function oldHeapLimit(): number {
  const options = [process.env.NODE_OPTIONS, ...process.execArgv].join(' ');
  const megabytes = /.*max.old.space.size=(\d+)/.exec(options)?.[1];
  return Number(megabytes) * 2 ** 20 || getHeapStatistics().heap_size_limit;
}

/** Ends the command while it can still say why: a full heap cannot be caught, and V8 ends it with a dump. */
export function requireHeapRoom(): void {
  const old = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith('new_'));
  if (old.reduce((bytes, space) => bytes + space.space_used_size, 0) < FULL_HEAP * oldHeapLimit()) return;
  console.error(`error: ${HEAP_IS_FULL}`);
  process.exit(FAILED);
}

function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** A reader such as `head` that has seen enough is no fault. */
function isClosedPipe(error: unknown): boolean {
  return isSystemError(error) && error.code === 'EPIPE';
}

/** Only a fault in arclens itself keeps its stack. */
function describe(error: unknown): unknown {
  if (error instanceof Undecodable && process.argv[2] !== 'study') {
    return `error: ${error.message} To do so, add --encoding FILE=NAME.`;
  }
  if (error instanceof InputError) return `error: ${error.message}`;
  if (isOutOfMemory(error)) return `error: ${/heap/.test(String(error)) ? HEAP_IS_FULL : OUT_OF_MEMORY}`;
  return isSystemError(error) ? `error: ${printable(error.message)}` : error;
}

let hasFailed = false;

/** Tells of the first fault only. The rest follow from it. */
export function reportFault(error: unknown): void {
  if (isClosedPipe(error) || hasFailed) return;
  hasFailed = true;
  console.error(describe(error));
  process.exitCode = FAILED;
}

/**
 * A write to a closed pipe fails quietly. That stops a command which waits to print its results, while one that only
 * tells of its work goes on to write its files.
 */
export function watchForFaults(): void {
  process.stdout.on('error', reportFault);
  process.stderr.on('error', () => undefined);
  process.on('uncaughtException', (error) => {
    reportFault(error);
    process.exit();
  });
  setInterval(requireHeapRoom, HEAP_CHECK_MS).unref();
}

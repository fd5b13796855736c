// How a command ends when something goes wrong.

import { Undecodable } from '../base/encoding.ts';
import { InputError, isOutOfMemory, OUT_OF_MEMORY } from '../base/errors.ts';
import { printable } from '../base/printable.ts';
import { HEAP_IS_FULL, isHeapNearlyFull } from './heap.ts';

/** The exit status of any failure. The status 1 is the regression gate's alone. */
export const FAILED = 2;
const HEAP_CHECK_MS = 20;

/** Ends the command while it can still say why: a full heap cannot be caught, and V8 ends it with a dump. */
export function requireHeapRoom(): void {
  if (!isHeapNearlyFull()) return;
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

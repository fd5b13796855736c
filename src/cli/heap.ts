import { getHeapSpaceStatistics, getHeapStatistics } from 'node:v8';
import { OUT_OF_MEMORY } from '../base/errors.ts';

export const HEAP_IS_FULL = `${OUT_OF_MEMORY} If the machine has more, set NODE_OPTIONS=--max-old-space-size=MEGABYTES.`;

/** V8 collects garbage halfway to its limit, so this much in use means that 70% is live. It gives up from 80%. */
const FULL_HEAP = 0.85;

/** V8's own figure counts the young generation in, which is most of a small heap. */
function oldHeapLimit(): number {
  const options = [process.env.NODE_OPTIONS, ...process.execArgv].join(' ');
  const megabytes = /.*max.old.space.size=(\d+)/.exec(options)?.[1];
  return Number(megabytes) * 2 ** 20 || getHeapStatistics().heap_size_limit;
}

const FULL_BYTES = FULL_HEAP * oldHeapLimit();

export function isHeapNearlyFull(): boolean {
  const old = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith('new_'));
  return old.reduce((bytes, space) => bytes + space.space_used_size, 0) >= FULL_BYTES;
}

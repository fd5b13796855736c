import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { formatNotice, type Notice } from '../base/errors.ts';

/** Writes results to standard output, as fast as it is read. */
export async function print(pieces: Iterable<string> | AsyncIterable<string>): Promise<void> {
  await pipeline(Readable.from(pieces), process.stdout, { end: false });
}

export function printNotices(notices: Notice[]): void {
  for (const notice of notices) console.error(`notice: ${formatNotice(notice)}`);
}

// fflate does not check a zip's CRC-32 sums, so a damaged entry would unpack to other text.
import { ZipPassThrough } from 'fflate';

/** PKWARE's APPNOTE, 4.3.12: how a record of the central directory starts, and where it has the sum. */
const RECORD = 0x02014b50;
const SUM_AT = 16;

/** The sums of a zip's `count` entries, in order. Their records are the last in the file. */
export function listedSums(zip: Uint8Array, count: number): number[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const sums: number[] = [];
  for (let at = zip.length - SUM_AT - 4; at >= 0 && sums.length < count; at--) {
    if (view.getUint32(at, true) === RECORD) sums.push(view.getInt32(at + SUM_AT, true));
  }
  return sums.reverse();
}

export function sumOf(bytes: Uint8Array): number {
  const entry = new ZipPassThrough('');
  entry.ondata = () => undefined;
  entry.push(bytes, true);
  return entry.crc | 0;
}

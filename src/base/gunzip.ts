// `DecompressionStream` refuses a file of several members, as `cat a.gz b.gz` and bgzip make, and fflate checks no sums.
import {
  Z_BUF_ERROR,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  ZStream,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
} from 'pako';
import { swellingFault } from './limits.ts';

/** zlib's `windowBits`: the largest window, plus 16 for a gzip header and trailer. */
const GZIP_WINDOW = 15 + 16;
const OUTPUT_BYTES = 1 << 16;
const DAMAGED = 'this gzip file is damaged or cut short';

/** What `first` and the `rest` unpack to, in small chunks. None is unpacked before it is asked for. */
export async function* gunzip(
  first: Uint8Array,
  rest: AsyncGenerator<Uint8Array>,
  refuse: (cause: string) => never,
): AsyncGenerator<Uint8Array> {
  const stream = new ZStream();
  zlibInflateInit2(stream, GZIP_WINDOW);
  let status: number = Z_OK;
  let packed = 0;
  let unpacked = 0;
  for (let chunk: Uint8Array | undefined = first; chunk; chunk = (await rest.next()).value) {
    packed += chunk.length;
    Object.assign(stream, { input: chunk, next_in: 0, avail_in: chunk.length });
    do {
      if (status === Z_STREAM_END) {
        // As for gzip itself, zeros after a member are padding.
        for (; stream.avail_in > 0 && chunk[stream.next_in] === 0; stream.avail_in--) stream.next_in++;
        if (stream.avail_in === 0) break;
        zlibInflateReset(stream);
      }
      Object.assign(stream, { output: new Uint8Array(OUTPUT_BYTES), next_out: 0, avail_out: OUTPUT_BYTES });
      status = zlibInflate(stream, Z_NO_FLUSH);
      // Z_BUF_ERROR only asks for more input.
      if (status !== Z_OK && status !== Z_STREAM_END && status !== Z_BUF_ERROR) refuse(DAMAGED);
      unpacked += stream.next_out;
      const fault = swellingFault(packed, unpacked);
      if (fault) refuse(fault);
      if (stream.next_out > 0) yield stream.output.subarray(0, stream.next_out);
    } while (stream.avail_in > 0 || stream.avail_out === 0);
  }
  if (status !== Z_STREAM_END) refuse(DAMAGED);
}

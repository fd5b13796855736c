// Bytes to text. It is UTF-8 unless the user names another encoding, and nothing is guessed.
import { InputError, type Place } from './errors.ts';

const LINE_FEED = 10;

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Bytes that are not text in the encoding that they were read in. */
export class Undecodable extends InputError {
  constructor(cause: string, place: Place) {
    super(`${cause}. Save it as UTF-8, or name its encoding.`, place);
  }
}

/** Whether it is a label of the WHATWG Encoding Standard that can be decoded here: `latin2`, `koi8-r`, `utf-16le`. */
export function isEncoding(label: string): boolean {
  try {
    return new TextDecoder(label).encoding !== '';
  } catch {
    return false;
  }
}

/** The text of some UTF-8 that starts on `line`. The first line that is no such text is refused. */
export function decodeText(bytes: Uint8Array, file: string, line: number): string {
  let cause = 'this is not UTF-8 text';
  try {
    const text = utf8.decode(bytes);
    if (!text.includes('\0')) return text;
    cause = 'this line has null bytes, so the file is binary or in an encoding such as UTF-16';
  } catch {}
  let bad = line;
  for (let start = 0, end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, start)) {
    decodeText(bytes.subarray(start, end), file, bad++);
    start = end + 1;
  }
  throw new Undecodable(cause, { file, line: bad });
}

/** Chunks in a named encoding, as UTF-8. All that comes before a fault is given, so that `here` can tell its line. */
export async function* transcode(
  chunks: AsyncIterable<Uint8Array>,
  encoding: string,
  here: () => Place,
): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  // A fatal decoder does not say where it failed. This one follows it, and marks the place with U+FFFD.
  const marker = new TextDecoder(encoding);
  const encoder = new TextEncoder();
  function* convert(chunk?: Uint8Array): Generator<Uint8Array> {
    const options = { stream: chunk !== undefined };
    const marked = marker.decode(chunk, options);
    try {
      yield encoder.encode(decoder.decode(chunk, options));
    } catch {
      yield encoder.encode(marked.split('\ufffd', 1)[0]);
      throw new Undecodable(`this is not ${encoding} text`, here());
    }
  }
  for await (const chunk of chunks) yield* convert(chunk);
  yield* convert();
}

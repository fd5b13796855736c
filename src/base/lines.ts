import { InputError } from './errors.ts';

/** A named stream of bytes. A `File` is one. */
export interface Input {
  name: string;
  stream(): ReadableStream<Uint8Array<ArrayBuffer>>;
}

/** Takes one line, `text.slice(start, end)` without its line ending. Lines count from 1. */
export type LineHandler = (text: string, start: number, end: number, line: number) => void;

/** No line of any format read here comes near this; it stops a file without line breaks from filling the memory. */
const MAX_LINE_BYTES = 1 << 24;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
/** Those of Windows and old Macs, and the CR CR LF that Windows makes of text which already had CR LF. */
const OTHER_LINE_END = /\r(\r?\n)?/g;

const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** The bytes of an input. A name that ends in `.gz` is unzipped on the way. */
export async function* readChunks(input: Input): AsyncGenerator<Uint8Array> {
  const zipped = /\.gz$/i.test(input.name);
  const reader = (zipped ? input.stream().pipeThrough(new DecompressionStream('gzip')) : input.stream()).getReader();
  try {
    for (;;) {
      const { value, done } = await reader.read().catch((error: Error) => {
        throw new InputError(zipped ? 'not a gzip file, or a damaged one' : error.message, { file: input.name });
      });
      if (done) return;
      yield value;
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** Where the last whole line of a chunk ends, or 0. A CR in the last two bytes may yet be followed by its LF. */
function endOfLines(chunk: Uint8Array): number {
  return chunk.lastIndexOf(LINE_FEED) + 1 || chunk.subarray(0, -2).lastIndexOf(CARRIAGE_RETURN) + 1;
}

export function concat(parts: Uint8Array[], length: number): Uint8Array {
  const joined = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** Nothing, if the bytes are not UTF-8. */
export function decode(bytes: Uint8Array): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** How many lines come before the first that is not UTF-8. */
function countGoodLines(bytes: Uint8Array): number {
  let lines = 0;
  for (let start = 0, end = 0; ; start = end, lines++) {
    end = bytes.indexOf(LINE_FEED, start) + 1;
    if (end === 0 || decode(bytes.subarray(start, end)) === undefined) return lines;
  }
}

/**
 * Streams the lines of a UTF-8 input, without making a string of each. `afterPiece` may wait for an output to drain.
 * Bytes are decoded in pieces of whole lines: Node's decoder is far slower when it has to keep state between pieces.
 */
export async function readLines(input: Input, onLine: LineHandler, afterPiece?: () => Promise<void>): Promise<void> {
  let line = 0;
  let unfinished: Uint8Array[] = [];
  let unfinishedBytes = 0;
  const refuse = (cause: string, linesAhead: number): never => {
    throw new InputError(cause, { file: input.name, line: line + 1 + linesAhead });
  };
  const emit = (bytes: Uint8Array): void => {
    let text = decode(bytes) ?? refuse('this is not UTF-8 text. Save the file as UTF-8.', countGoodLines(bytes));
    if (text.includes('\r')) text = text.replace(OTHER_LINE_END, '\n');
    for (let start = line === 0 && text.startsWith('\uFEFF') ? 1 : 0; start < text.length; ) {
      const found = text.indexOf('\n', start);
      const end = found < 0 ? text.length : found;
      onLine(text, start, end, ++line);
      start = end + 1;
    }
  };
  for await (const chunk of readChunks(input)) {
    const end = endOfLines(chunk);
    if (end > 0) {
      emit(concat([...unfinished, chunk.subarray(0, end)], unfinishedBytes + end));
      unfinished = [];
      unfinishedBytes = 0;
    }
    unfinished.push(chunk.subarray(end));
    unfinishedBytes += chunk.length - end;
    if (unfinishedBytes > MAX_LINE_BYTES) refuse('this line is over 16 MB long', 0);
    await afterPiece?.();
  }
  emit(concat(unfinished, unfinishedBytes));
}

import { InputError } from './errors.ts';

/** A named stream of bytes. A `File` is one. */
export interface Input {
  name: string;
  stream(): ReadableStream<Uint8Array<ArrayBuffer>>;
}

/** Takes one line, `text.slice(start, end)` without its line ending. Lines count from 1. */
export type LineHandler = (text: string, start: number, end: number, line: number) => void;

/** No line of any format read here comes near this; it stops a file without line breaks from filling the memory. */
const MAX_LINE_LENGTH = 1 << 24;
const CARRIAGE_RETURN = 13;

/** The UTF-8 text of an input, in pieces. A name that ends in `.gz` is unzipped on the way. */
async function* readText(input: Input, placeOfError: () => string): AsyncGenerator<string> {
  const zipped = /\.gz$/i.test(input.name);
  const reader = (zipped ? input.stream().pipeThrough(new DecompressionStream('gzip')) : input.stream()).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file: input.name });
  };
  const decode = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      return refuse(`some bytes ${placeOfError()} are not UTF-8 text. Save the file as UTF-8.`);
    }
  };
  try {
    for (;;) {
      const { value, done } = await reader
        .read()
        .catch((error: Error) => refuse(zipped ? 'not a gzip file, or a damaged one' : error.message));
      yield decode(value);
      if (done) return;
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** Streams the lines of an input, without making a string of each. `afterPiece` may wait for an output to drain. */
export async function readLines(input: Input, onLine: LineHandler, afterPiece?: () => Promise<void>): Promise<void> {
  let line = 0;
  let unfinished = '';
  const emit = (text: string, start: number, end: number): void => {
    onLine(text, start, end > start && text.charCodeAt(end - 1) === CARRIAGE_RETURN ? end - 1 : end, ++line);
  };
  for await (const text of readText(input, () => (line === 0 ? 'in it' : `after line ${line}`))) {
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      if (unfinished === '') {
        emit(text, start, end);
      } else {
        const joined = [unfinished, text.slice(0, end)].join('');
        unfinished = '';
        emit(joined, 0, joined.length);
      }
      start = end + 1;
    }
    unfinished += text.slice(start);
    if (unfinished.length > MAX_LINE_LENGTH) {
      throw new InputError('this line is over 16 million characters long', { file: input.name, line: line + 1 });
    }
    await afterPiece?.();
  }
  if (unfinished !== '') emit(unfinished, 0, unfinished.length);
}

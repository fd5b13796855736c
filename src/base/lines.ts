import { decodeText, transcode } from './encoding.ts';
import { InputError } from './errors.ts';
import { CHUNK_BYTES, type Input, readChunks, refuseArchive } from './input.ts';
import { countText, LIMITS, sizeText } from './limits.ts';
import { withRoom } from './with-room.ts';

/** Takes one line, `text.slice(start, end)` without its line ending. Lines count from 1. */
export type LineHandler = (text: string, start: number, end: number, line: number) => void;

/**
 * Takes whole lines of bytes, each ended by a line feed, and the number of the first. Gives the number of the next.
 * The bytes are overwritten afterwards.
 */
export type PieceHandler = (bytes: Uint8Array, line: number) => number;

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/** Where the last whole line of a chunk ends, or 0. A CR in the last two bytes may yet be followed by its LF. */
function endOfLines(chunk: Uint8Array): number {
  return chunk.lastIndexOf(LINE_FEED) + 1 || chunk.subarray(0, -2).lastIndexOf(CARRIAGE_RETURN) + 1;
}

/** Turns into LF, in place: CR LF, a lone CR, and the CR CR LF that Windows makes of text which already had CR LF. */
function withLineFeeds(bytes: Uint8Array): Uint8Array {
  let length = bytes.indexOf(CARRIAGE_RETURN);
  if (length < 0) return bytes;
  for (let at = length; at < bytes.length; at++) {
    const isReturn = bytes[at] === CARRIAGE_RETURN;
    if (isReturn && bytes[at + (bytes[at + 1] === CARRIAGE_RETURN ? 2 : 1)] === LINE_FEED) continue;
    bytes[length++] = isReturn ? LINE_FEED : bytes[at];
  }
  return bytes.subarray(0, length);
}

/** Streams an input as pieces of whole lines of UTF-8, yet to be decoded. `afterPiece` may wait for an output to drain. */
export async function readPieces(input: Input, onPiece: PieceHandler, afterPiece?: () => Promise<void>): Promise<void> {
  refuseArchive(input);
  let line = 1;
  // One buffer serves all pieces. It starts with what is left of the chunk before: an unfinished line.
  let buffer = new Uint8Array(2 * CHUNK_BYTES);
  let length = 0;
  const handOn = (end: number): void => {
    const isMarked = line === 1 && BYTE_ORDER_MARK.every((byte, at) => buffer[at] === byte);
    line = onPiece(withLineFeeds(buffer.subarray(isMarked ? BYTE_ORDER_MARK.length : 0, end)), line);
    buffer.copyWithin(0, end, length);
    length -= end;
  };
  const { name: file, encoding } = input;
  const chunks = encoding ? transcode(readChunks(input), encoding, () => ({ file, line })) : readChunks(input);
  for await (const chunk of chunks) {
    // One byte more, for the line feed that the last line may lack.
    buffer = withRoom(buffer, length + chunk.length + 1);
    buffer.set(chunk, length);
    length += chunk.length;
    const end = endOfLines(chunk);
    if (end > 0) handOn(length - chunk.length + end);
    if (length > LIMITS.lineBytes)
      throw new InputError(`this line is over ${sizeText(LIMITS.lineBytes)} long`, { file, line });
    await afterPiece?.();
  }
  if (length > 0 && buffer[length - 1] !== CARRIAGE_RETURN) buffer[length++] = LINE_FEED;
  if (length > 0) handOn(length);
}

/** Decodes each piece of `file`, and hands on its lines without making a string of each. */
export function byLine(file: string, onLine: LineHandler): PieceHandler {
  return (bytes, firstLine) => {
    const text = decodeText(bytes, file, firstLine);
    let line = firstLine;
    for (let start = 0, end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      onLine(text, start, end, line++);
      start = end + 1;
    }
    return line;
  };
}

/** Streams the lines of an input. */
export function readLines(input: Input, onLine: LineHandler, afterPiece?: () => Promise<void>): Promise<void> {
  return readPieces(input, byLine(input.name, onLine), afterPiece);
}

/** The whole of an input, with line feeds for its line endings. */
export async function readText(input: Input): Promise<string> {
  let whole = '';
  await readLines(input, (piece, start) => {
    if (start > 0) return;
    whole += piece;
    if (whole.length <= LIMITS.jsonCharacters) return;
    const cause = `this has over ${countText(LIMITS.jsonCharacters, 'character')}. Split the file.`;
    throw new InputError(cause, { file: input.name });
  });
  return whole;
}

/** A copy of the input's text in UTF-8, gzipped if its name says so. Whatever reads it later needs no encoding. */
export async function inUtf8(input: Input): Promise<File> {
  const { name } = input;
  const pieces: Blob[] = [];
  await readLines(input, (text, start) => start === 0 && pieces.push(new Blob([text])));
  if (!/\.gz$/i.test(name)) return new File(pieces, name);
  const zipped = new Blob(pieces).stream().pipeThrough(new CompressionStream('gzip'));
  return new File([await new Response(zipped).blob()], name);
}

import { InputError } from './errors.ts';
import { gunzip } from './gunzip.ts';

/** A named stream of bytes. A `File` is one. */
export interface Input {
  name: string;
  /** Of its text, if the user has named one. Otherwise that is UTF-8. */
  encoding?: string;
  stream(): ReadableStream<Uint8Array<ArrayBuffer>>;
}

export const CHUNK_BYTES = 1 << 16;
const GZIP_MAGIC = [0x1f, 0x8b];

type Bytes = Uint8Array<ArrayBuffer>;

async function* chunksOf(stream: ReadableStream<Bytes>, refuse: (error: Error) => never): AsyncGenerator<Bytes> {
  const reader = stream.getReader();
  try {
    for (;;) {
      const { value, done } = await reader.read().catch(refuse);
      if (done) return;
      for (let at = 0; at < value.length; at += CHUNK_BYTES) yield value.subarray(at, at + CHUNK_BYTES);
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** The bytes of an input, in small chunks. Gzip is known by its first two bytes, and unzipped on the way. */
export async function* readChunks(input: Input): AsyncGenerator<Uint8Array> {
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file: input.name });
  };
  const stored = chunksOf(input.stream(), ({ message }) => refuse(message));
  try {
    let first = (await stored.next()).value ?? new Uint8Array();
    if (first.length === 1 && first[0] === GZIP_MAGIC[0])
      first = Uint8Array.of(...first, ...((await stored.next()).value ?? []));
    if (GZIP_MAGIC.every((byte, at) => first[at] === byte)) {
      yield* gunzip(first, stored, refuse);
    } else {
      yield first;
      yield* stored;
    }
  } finally {
    // Not awaited: a pipe's next chunk may be on order, and may never come.
    stored.return(undefined).catch(() => undefined);
  }
}

/** How the names of archives end. Of those, only gzip is read as it is. */
export const ARCHIVE_NAME = /\.(tar|tgz|tar\.\w+|zip|7z|rar|xz|bz2|zst)$/i;

/** Read as text, an archive would be refused for its encoding. */
export function refuseArchive({ name }: Input): void {
  if (ARCHIVE_NAME.test(name))
    throw new InputError('this archive cannot be opened here. Unpack it first.', { file: name });
}

/** The same bytes under another name, or in a named encoding. */
export function asInput(source: Pick<Input, 'stream'>, name: string, encoding?: string): Input {
  return { name, encoding, stream: () => source.stream() };
}

/** The file, telling what share of it has been read. */
export function withProgress(file: File, onProgress: (done: number) => void): Input {
  let bytes = 0;
  const transform: TransformerTransformCallback<Bytes, Bytes> = (chunk, controller) => {
    bytes += chunk.length;
    onProgress(bytes / file.size);
    controller.enqueue(chunk);
  };
  return { name: file.name, stream: () => file.stream().pipeThrough(new TransformStream({ transform })) };
}

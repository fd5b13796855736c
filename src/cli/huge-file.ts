import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from '../base/errors.ts';
import { fileStream } from './inputs.ts';

/** A file of 4 GB or more, such as published word vectors. Node's `openAsBlob` takes its size modulo 2³². */
export class HugeFile extends File {
  constructor(
    private readonly location: string,
    size: number,
    name: string,
    lastModified: number,
  ) {
    super([], name, { lastModified });
    Object.defineProperty(this, 'size', { value: size });
  }

  override stream(): ReadableStream<Uint8Array<ArrayBuffer>> {
    return fileStream(this.location);
  }

  /** The piece is read at once, so it has to be small. */
  override slice(start = 0, end = this.size): Blob {
    const piece = new Uint8Array(Math.min(end, this.size) - start);
    const descriptor = openSync(this.location, 'r');
    try {
      return new Blob([piece.subarray(0, readSync(descriptor, piece, 0, piece.length, start))]);
    } finally {
      closeSync(descriptor);
    }
  }

  override arrayBuffer(): Promise<never> {
    return Promise.reject(new InputError('this file is too large to be read whole', { file: this.name }));
  }
}

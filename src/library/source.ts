import type { Input } from '../base/input.ts';
import { openInput } from '../cli/inputs.ts';
import { readModelBytes } from '../cli/model-bytes.ts';
import type { FileSource } from './treebank.ts';

export async function inputOf(source: FileSource): Promise<Input> {
  if (source instanceof File) return source;
  if (typeof source === 'string') return openInput(source);
  throw new TypeError('Give a path or a File.');
}

/** The bytes and the name, as the readers of models take them. */
export async function bytesOf(source: FileSource): Promise<[bytes: Uint8Array, name: string]> {
  const input = await inputOf(source);
  return [await readModelBytes(input), input.name];
}

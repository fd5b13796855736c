// A checkpoint is the length of a JSON text (4 bytes), that text, and the typed arrays that it refers to by number.
// It is written after every epoch and is five times the size of a model, so it is spared an archive's checksums.
import { z } from 'zod';
import type { Backend } from '../neural/backend.ts';
import type { TrainingState } from '../neural/training.ts';

/** Where training goes on from, and where it leaves each finished epoch. */
export interface Checkpoints {
  last?: Blob;
  /** It takes the place of the one before, whole or not at all. */
  save(checkpoint: Blob): Promise<void>;
}

/** Where training stands. A task may keep more plain data beside these. */
export interface Checkpoint {
  state: TrainingState;
  /** The one that the last epoch ran on. */
  backend?: Backend;
}

const VERSION = 1;
const LENGTH_BYTES = 4;
const ARRAYS = { Float32Array, Int32Array };

const headerSchema = z.object({
  version: z.literal(VERSION),
  arrays: z.array(z.object({ type: z.enum(['Float32Array', 'Int32Array']), bytes: z.int() })),
  content: z.string(),
});

/** An array that occurs twice, as the best weights and the present ones may, is written once. */
export function writeCheckpoint<Kept extends Checkpoint>(checkpoint: Kept): Blob {
  const arrays: (Float32Array<ArrayBuffer> | Int32Array<ArrayBuffer>)[] = [];
  const content = JSON.stringify(checkpoint, (_, value) => {
    if (!(value instanceof Float32Array || value instanceof Int32Array)) return value;
    const array = value as (typeof arrays)[number];
    if (!arrays.includes(array)) arrays.push(array);
    return { $array: arrays.indexOf(array) };
  });
  const described = arrays.map((array) => ({ type: array[Symbol.toStringTag], bytes: array.byteLength }));
  const header = new TextEncoder().encode(JSON.stringify({ version: VERSION, arrays: described, content }));
  return new Blob([Uint32Array.of(header.length), header, ...arrays]);
}

/** Nothing, if there is none, or if it is cut short or of another version: training then starts afresh. */
export async function readCheckpoint<Kept extends Checkpoint>(blob?: Blob): Promise<Kept | undefined> {
  if (!blob) return undefined;
  try {
    const buffer = await blob.arrayBuffer();
    let end = LENGTH_BYTES;
    const take = (bytes: number): ArrayBuffer => {
      end += bytes;
      return buffer.slice(end - bytes, end);
    };
    const header = headerSchema.parse(JSON.parse(new TextDecoder().decode(take(new Uint32Array(buffer, 0, 1)[0]))));
    const arrays = header.arrays.map(({ type, bytes }) => new ARRAYS[type](take(bytes)));
    if (end !== buffer.byteLength) return undefined;
    return JSON.parse(header.content, (_, value) => (value?.$array === undefined ? value : arrays[value.$array]));
  } catch {
    return undefined;
  }
}

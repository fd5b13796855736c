import { type Input, readChunks } from '../base/input.ts';
import { requireZipSize } from '../base/unzip.ts';

const ZIP_START = 'P'.charCodeAt(0);

export async function readModelBytes(input: Input): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of readChunks(input)) {
    // A large file that was named by mistake is told by its start.
    if (chunks.push(chunk) === 1 && chunk[0] !== ZIP_START) break;
    bytes += chunk.length;
    requireZipSize(bytes, input.name);
  }
  return Buffer.concat(chunks);
}

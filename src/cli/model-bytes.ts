import { readChunks } from '../base/lines.ts';
import { requireZipSize } from '../base/unzip.ts';
import { openInput } from './files.ts';

const ZIP_START = 'P'.charCodeAt(0);

export async function readModelBytes(path: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of readChunks(await openInput(path))) {
    // A large file that was named by mistake is told by its start.
    if (chunks.push(chunk) === 1 && chunk[0] !== ZIP_START) break;
    bytes += chunk.length;
    requireZipSize(bytes, path);
  }
  return Buffer.concat(chunks);
}

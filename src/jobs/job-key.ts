import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Job } from './job.ts';

const PIECE_BYTES = 1 << 20;
/** Of a larger file, which is to say a vector file, the size, the date and this many bytes stand for the rest. */
const HASHED_BYTES = 1 << 26;

const fileHashes = new WeakMap<File, Promise<string>>();

async function hashFile(file: File): Promise<string> {
  const hash = sha256.create();
  if (file.size > HASHED_BYTES) hash.update(`${file.size} ${file.lastModified}`);
  for (let start = 0; start < Math.min(file.size, HASHED_BYTES); start += PIECE_BYTES) {
    hash.update(new Uint8Array(await file.slice(start, start + PIECE_BYTES).arrayBuffer()));
  }
  return bytesToHex(hash.digest());
}

function fileKey(file: File): Promise<string> {
  const key = fileHashes.get(file) ?? hashFile(file);
  fileHashes.set(file, key);
  return key;
}

/** A hash of a job's settings and inputs. Jobs with one key give one result. */
export async function jobKey({ spec, files, after }: Job): Promise<string> {
  const names = Object.keys(files).sort();
  const inputs = await Promise.all([...names.map((name) => fileKey(files[name])), ...after.map(jobKey)]);
  return bytesToHex(sha256(JSON.stringify([spec, names, inputs])));
}

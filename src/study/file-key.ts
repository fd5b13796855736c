import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { absentKey, isAbsent } from './large-vectors.ts';

const PIECE_BYTES = 1 << 20;
/** Of a larger vector file, its size and this many bytes, in pieces spread from end to end, stand for the whole. */
export const LARGE_VECTOR_BYTES = 1 << 26;

const fileKeys = new WeakMap<File, Promise<string>>();

async function hashFile(file: File, isSampled: boolean): Promise<string> {
  const hash = sha256.create();
  const pieces = Math.ceil((isSampled ? LARGE_VECTOR_BYTES : file.size) / PIECE_BYTES);
  const stride = isSampled ? (file.size - PIECE_BYTES) / (pieces - 1) : PIECE_BYTES;
  if (isSampled) hash.update(`${file.size} bytes`);
  for (let piece = 0; piece < pieces; piece++) {
    const start = Math.round(piece * stride);
    hash.update(new Uint8Array(await file.slice(start, start + PIECE_BYTES).arrayBuffer()));
  }
  return bytesToHex(hash.digest());
}

/** The SHA-256 of a file's bytes; its name and date have no part in it. Only large vector files are sampled. */
export function fileKey(file: File, holdsVectors = false): Promise<string> {
  if (isAbsent(file)) return Promise.resolve(absentKey(file));
  const key = fileKeys.get(file) ?? hashFile(file, holdsVectors && file.size > LARGE_VECTOR_BYTES);
  fileKeys.set(file, key);
  return key;
}

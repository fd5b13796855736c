// Between plain data with files inside, and the rows and blobs of the database.

import { putFiles, takeFiles } from '../../base/file-slots.ts';
import { LIMITS } from '../../base/limits.ts';
import { fileKey } from '../../study/file-key.ts';
import { absentFile, isAbsent, isLargeVectors } from '../../study/large-vectors.ts';
import { hashOf } from '../../study/portable/portable-study.ts';
import type { Packed, Reading, Writing } from './database.ts';

interface Parcel {
  packed: Packed;
  /** By hash. */
  blobs: Map<string, Blob>;
}

/** Files that were read from the database need no hashing to be written again. */
const storedHashes = new WeakMap<File, string>();

export async function pack(whole: unknown): Promise<Parcel> {
  const { value, files } = takeFiles(whole);
  const blobs = new Map<string, Blob>();
  const described: Packed['files'] = [];
  for (const given of files) {
    const file = isLargeVectors(given) ? absentFile(given.name, await fileKey(given, true)) : given;
    // Both give the SHA-256: one is quick, and the other needs little memory.
    const hashing = file.size > LIMITS.portableBytes ? fileKey : hashOf;
    const hash = isAbsent(file) ? undefined : (storedHashes.get(file) ?? (await hashing(file)));
    if (hash) blobs.set(hash, file);
    described.push({ name: file.name, type: file.type, hash });
  }
  return { packed: { value, files: described, hashes: [...blobs.keys()] }, blobs };
}

export async function putBlobs(transaction: Writing, { blobs }: Parcel): Promise<void> {
  const store = transaction.objectStore('blobs');
  for (const [hash, blob] of blobs) if ((await store.count(hash)) === 0) await store.put(blob, hash);
}

/** Deletes the blobs of rows that have gone, unless another row has them too. */
export async function releaseBlobs(transaction: Writing, gone: (Packed | undefined)[]): Promise<void> {
  for (const hash of new Set(gone.flatMap((row) => row?.hashes ?? []))) {
    const inItems = await transaction.objectStore('items').index('hashes').count(hash);
    const inResults = await transaction.objectStore('results').index('hashes').count(hash);
    if (inItems + inResults === 0) await transaction.objectStore('blobs').delete(hash);
  }
}

/** Unpacks rows. Those that share a file get the same object, whose key is then worked out only once. */
export function unpacker(transaction: Reading): (packed: Packed) => Promise<unknown> {
  const loaded = new Map<string, Promise<File>>();
  const load = async ({ name, type, hash }: Packed['files'][number]): Promise<File> => {
    const blob = hash && (await transaction.objectStore('blobs').get(hash));
    const file = new File(blob ? [blob] : [], name, { type });
    if (blob) storedHashes.set(file, hash);
    return file;
  };
  return async ({ value, files }) => {
    const loading = files.map((described) => {
      const key = JSON.stringify(described);
      const file = loaded.get(key) ?? load(described);
      loaded.set(key, file);
      return file;
    });
    return putFiles(value, await Promise.all(loading));
  };
}

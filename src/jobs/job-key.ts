import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { fileKey } from '../study/file-key.ts';
import { TRAINING_VERSION } from '../study/training-version.ts';
import type { Job } from './job.ts';

/** The order of fields does not matter, and `auto` in the page is the same job as `wasm` on the command line. */
function canonical(name: string, value: unknown): unknown {
  if (name === 'backend' && value === 'auto') return 'wasm';
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A hash of a job's settings and inputs, and of the version of training. Jobs with one key give one result. */
export async function jobKey({ spec, files, after }: Job): Promise<string> {
  const names = Object.keys(files).sort();
  const ofFiles = names.map((name) => fileKey(files[name], name === 'vectors'));
  const inputs = await Promise.all([...ofFiles, ...after.map(jobKey)]);
  return bytesToHex(sha256(JSON.stringify([TRAINING_VERSION, spec, names, inputs], canonical)));
}

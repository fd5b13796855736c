import { bytesToHex } from '@noble/hashes/utils';
import { LIMITS } from '../../base/limits.ts';
import type { Entry } from '../entry.ts';
import { isAbsent, isLargeVectors } from '../large-vectors.ts';
import type { RunRecord } from './manifest.ts';

/** A file of a study with all that was said of it, as plain data. */
export interface PortableFile extends Omit<Entry, 'content' | 'runnersUp' | 'model' | 'record'> {
  /** CoNLL-U from the rest of a trained run's best epochs, the better first. */
  runnersUp?: File[];
  model?: File;
  record?: RunRecord;
}

/** What travels in a study's zip or folder. */
export interface PortableStudy {
  name: string;
  modelLabelled?: boolean;
  files: PortableFile[];
  attachments?: Attachment[];
}

/** Something else that belongs to a study, such as an experiment of the Tagger view. */
export interface Attachment {
  kind: string;
  id: string;
  /** JSON, with files anywhere inside. */
  value: unknown;
}

/** Whether a file is too large to go into a study's zip or folder. Word vectors can be added again elsewhere. */
export function staysBehind({ file, stated }: PortableFile): boolean {
  return isAbsent(file) || isLargeVectors(file) || (stated.role === 'vectors' && file.size > LIMITS.portableBytes);
}

const hashes = new WeakMap<File, Promise<string>>();

/** Its SHA-256. */
export function hashOf(file: File): Promise<string> {
  const digest = async (): Promise<string> =>
    bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer())));
  const hash = hashes.get(file) ?? digest();
  hashes.set(file, hash);
  return hash;
}

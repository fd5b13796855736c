// What passes between the process pool and its processes.
import { InputError } from '../base/errors.ts';
import type { Files, JobSpec } from '../jobs/job.ts';
import type { WorkEvent } from '../pipeline/events.ts';
import { diskFile, locationOf } from './disk-file.ts';

type SentFile = { name: string } & ({ location: string; modified: number } | { bytes: Uint8Array<ArrayBuffer> });
export type SentFiles = [part: string, file: SentFile][];

export interface Request {
  spec: JobSpec;
  files: SentFiles;
  /** Where the job's checkpoint lies. */
  checkpoint?: string;
}

export type Reply = { event: WorkEvent } | { made: SentFiles } | { error: string };

async function pack(file: File): Promise<SentFile> {
  const { name, lastModified: modified } = file;
  const location = locationOf(file);
  return location ? { name, location, modified } : { name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

async function unpack(sent: SentFile): Promise<File> {
  if ('bytes' in sent) return new File([sent.bytes], sent.name);
  const file = await diskFile(sent.location, sent.name);
  // Otherwise the result would be kept under the key of other data.
  if (file.lastModified !== sent.modified) {
    throw new InputError('this file has changed since the command began. Run it again.', { file: sent.name });
  }
  return file;
}

/** A file on disk goes by its place, and any other as its bytes. */
export function packFiles(files: Files): Promise<SentFiles> {
  return Promise.all(Object.entries(files).map(async ([part, file]) => [part, await pack(file)]));
}

export async function unpackFiles(sent: SentFiles): Promise<Files> {
  return Object.fromEntries(await Promise.all(sent.map(async ([part, file]) => [part, await unpack(file)])));
}

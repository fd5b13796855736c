import { openAsBlob } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '../base/errors.ts';
import { refuseFile } from './files.ts';
import { HugeFile } from './huge-file.ts';

const locations = new WeakMap<File, string>();

/** A `File` that is read in place. Once the file on disk has changed, reading it fails. */
export async function diskFile(location: string, name = location): Promise<File> {
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file: location });
  };
  const found = await stat(location).catch(refuseFile(location));
  if (!found.isFile()) refuse(found.isDirectory() ? 'this is a folder, not a file' : 'this is not a plain file');
  await access(location, constants.R_OK).catch(refuseFile(location));
  const [blob, lastModified] = [await openAsBlob(location), Math.round(found.mtimeMs)];
  const file =
    blob.size < found.size
      ? new HugeFile(location, found.size, name, lastModified)
      : new File([blob], name, { lastModified });
  locations.set(file, resolve(location));
  return file;
}

/** The same, or nothing if there is no such file. */
export async function diskFileIfThere(location: string, name?: string): Promise<File | undefined> {
  return (await stat(location).catch(() => undefined))?.isFile() ? diskFile(location, name) : undefined;
}

/** Where a file from `diskFile` lies. */
export function locationOf(file: File): string | undefined {
  return locations.get(file);
}

import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { InputError } from '../../base/errors.ts';
import { LIMITS, sizeText } from '../../base/limits.ts';
import type { ImportedFile } from '../outline.ts';

/** The same files always give the same bytes. One file at a time is held in memory. */
export async function zipFiles(files: ImportedFile[]): Promise<Blob> {
  if (files.reduce((bytes, { file }) => bytes + file.size, 0) > LIMITS.zipBytes) {
    throw new InputError(
      `These files come to over ${sizeText(LIMITS.zipBytes)}, which is too much for one zip. Split the study, or remove runs or vectors from it.`,
    );
  }
  const pieces: Blob[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(new Blob([piece]));
  });
  for (const { path, file } of files) {
    const entry = /\.(model|gz|bin)$/i.test(path) ? new ZipPassThrough(path) : new ZipDeflate(path, { level: 2 });
    entry.mtime = new Date(2000, 0, 1);
    zip.add(entry);
    entry.push(new Uint8Array(await file.arrayBuffer()), true);
  }
  zip.end();
  return new Blob(pieces, { type: 'application/zip' });
}

import { join } from 'node:path';
import { InputError } from '../base/errors.ts';
import { isZip } from '../study/path-clues.ts';
import { type Manifest, partsOf } from '../study/portable/manifest.ts';
import { MANIFEST } from '../study/portable/manifest-name.ts';
import type { PortableStudy } from '../study/portable/portable-study.ts';
import { type FileAt, findStudies, readManifest, readPortable } from '../study/portable/read-portable.ts';
import { unzip } from '../study/unzip.ts';
import { diskFile, diskFileIfThere } from './disk-file.ts';

export function filesIn(folder: string): FileAt {
  return (location) => diskFileIfThere(join(folder, location), location);
}

/** Nothing, if the folder is not a study's. */
export async function manifestIn(folder: string): Promise<Manifest | undefined> {
  const file = await diskFileIfThere(join(folder, MANIFEST));
  return file && readManifest(file, folder);
}

/** The study in a folder or a zip, if it holds one. A newer or damaged one is refused. */
export async function openStudy(location: string): Promise<PortableStudy | undefined> {
  const manifest = await manifestIn(location);
  if (manifest) return readPortable(manifest, filesIn(location), location);
  if (!isZip(location)) return undefined;
  const { studies } = await findStudies(await unzip({ path: location, file: await diskFile(location) }));
  if (studies.length > 1) throw new InputError('this zip holds several studies. Unpack it first.', { file: location });
  return studies[0];
}

/** The manifest in a study's folder and the files that it lists, once they are found whole. */
export async function studyLocations(folder: string): Promise<string[]> {
  const manifest = await readManifest(await diskFile(join(folder, MANIFEST)), folder);
  await readPortable(manifest, filesIn(folder), folder);
  return [MANIFEST, ...partsOf(manifest).map(({ location }) => location)].map((location) => join(folder, location));
}

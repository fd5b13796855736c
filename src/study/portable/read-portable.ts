import { restoreLexicon } from '../../analysis/stored-lexicon.ts';
import { InputError, quote } from '../../base/errors.ts';
import { putFiles } from '../../base/file-slots.ts';
import { asInput } from '../../base/input.ts';
import { describeIssue, readJson } from '../../base/json.ts';
import { requireKnownVersion } from '../../base/version.ts';
import type { ImportedFile } from '../outline.ts';
import { isZip } from '../path-clues.ts';
import { isLitter, unzip } from '../unzip.ts';
import { type Manifest, manifestSchema, type Part, partsOf, VERSION } from './manifest.ts';
import { MANIFEST } from './manifest-name.ts';
import { type Attachment, hashOf, type PortableFile, type PortableStudy } from './portable-study.ts';

/** The file at a location in a study's zip or folder, if there is one. */
export type FileAt = (location: string) => Promise<File | undefined> | File | undefined;

function damaged(source: string, cause: string): InputError {
  return new InputError(`this study is damaged, so none of it was opened: ${cause}`, { file: source });
}

/** `source` names the zip or folder in messages. */
export async function readManifest(file: File, source: string): Promise<Manifest> {
  const json = await readJson(asInput(file, MANIFEST)).catch(({ message }: Error) => {
    throw damaged(source, message);
  });
  requireKnownVersion(json, VERSION, source);
  const { data, error } = manifestSchema.safeParse(json);
  if (!data) throw damaged(source, `${MANIFEST}: ${describeIssue(error.issues[0])}`);
  // Each would be read anew, so a small study could stand for a huge one.
  const locations = partsOf({ ...data, attachments: [] }).map(({ location }) => location);
  if (new Set(locations).size < locations.length) throw damaged(source, `${MANIFEST} lists a file twice`);
  return data;
}

async function readPart({ location, bytes, sha256 }: Part, fileAt: FileAt, source: string): Promise<File> {
  const file = await fileAt(location);
  if (!file) throw damaged(source, `${quote(location)} is missing`);
  if (file.size !== bytes || (await hashOf(file)) !== sha256) {
    throw damaged(source, `${quote(location)} has changed since it was written`);
  }
  return file;
}

/** One file of a study with all that goes with it, each part checked against its hash. */
export async function readPortableFile(
  entry: Manifest['files'][number],
  fileAt: FileAt,
  source: string,
): Promise<PortableFile> {
  const read = (part: Part): Promise<File> => readPart(part, fileAt, source);
  const { file, runnersUp, model, lexicon, ...said } = entry;
  return {
    ...said,
    file: await read(file),
    ...(runnersUp && { runnersUp: await Promise.all(runnersUp.map(read)) }),
    ...(model && { model: await read(model) }),
    ...(lexicon && { lexicon: restoreLexicon(lexicon) }),
  };
}

/** All of a study, or an `InputError`. */
export async function readPortable(manifest: Manifest, fileAt: FileAt, source: string): Promise<PortableStudy> {
  const files: PortableFile[] = [];
  for (const entry of manifest.files) files.push(await readPortableFile(entry, fileAt, source));
  const attachments: Attachment[] = [];
  for (const { kind, id, value, files } of manifest.attachments ?? []) {
    const read = files.map(async (part) => new File([await readPart(part, fileAt, source)], part.name));
    attachments.push({ kind, id, value: putFiles(value, await Promise.all(read)) });
  }
  return { name: manifest.name, modelLabelled: manifest.modelLabelled, files, attachments };
}

export interface FoundStudies {
  studies: PortableStudy[];
  /** The files that belong to none of them, with their zips unpacked. */
  rest: ImportedFile[];
}

/** Picks out the studies among files that were dropped, be they in zips or folders. A newer or damaged one is refused. */
export async function findStudies(dropped: ImportedFile[]): Promise<FoundStudies> {
  const files = new Map<string, ImportedFile>();
  for (const imported of dropped.filter(({ path }) => !isLitter(path))) {
    // A zip that cannot be opened is left for the import to report.
    const inside = isZip(imported.path) ? await unzip(imported).catch(() => [imported]) : [imported];
    for (const { path, file } of inside) files.set(path.normalize('NFC'), { ...imported, file });
  }
  const studies: PortableStudy[] = [];
  for (const [path, { file }] of files) {
    if (path.split('/').at(-1) !== MANIFEST) continue;
    const folder = path.slice(0, -MANIFEST.length);
    const source = folder.slice(0, -1) || MANIFEST;
    const manifest = await readManifest(file, source);
    studies.push(await readPortable(manifest, (location) => files.get(folder + location)?.file, source));
    for (const { location } of [{ location: MANIFEST }, ...partsOf(manifest)]) files.delete(folder + location);
    for (const other of files.keys()) if (other.startsWith(`${folder}.`)) files.delete(other);
  }
  return { studies, rest: Array.from(files, ([path, imported]) => ({ ...imported, path })) };
}

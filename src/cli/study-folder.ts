import { mkdir, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { counted, InputError, quote } from '../base/errors.ts';
import { FORMAT, type Manifest, type Part, partsOf, VERSION } from '../study/portable/manifest.ts';
import { MANIFEST } from '../study/portable/manifest-name.ts';
import type { PortableFile, PortableStudy } from '../study/portable/portable-study.ts';
import { readPortableFile } from '../study/portable/read-portable.ts';
import { layOut, manifestFile } from '../study/portable/write-portable.ts';
import { diskFileIfThere } from './disk-file.ts';
import { PARTIAL, refuseFile, writeBlob } from './files.ts';
import { WORK } from './folder-lock.ts';
import { filesIn, manifestIn } from './open-study.ts';
import { printNotices } from './print.ts';

const STAGE = join(WORK, 'staged');

function move(from: string, to: string): Promise<void> {
  return mkdir(dirname(to), { recursive: true })
    .then(() => rename(from, to))
    .catch(refuseFile(to));
}

function idOf({ location, sha256 }: Part): string {
  return `${sha256} ${location}`;
}

/** Refuses a folder that holds anything but what `study run` keeps there, and the report. */
export async function requireOwnFolder(folder: string, report?: string): Promise<void> {
  const manifest = await manifestIn(folder);
  if (manifest?.keptByStudyRun) return;
  const names = await readdir(folder).catch((error) => (error.code === 'ENOENT' ? [] : refuseFile(folder)(error)));
  const isOwn = (name: string): boolean =>
    name.startsWith('.') ||
    name.endsWith(PARTIAL) ||
    (report !== undefined && resolve(folder, name) === resolve(report));
  const other = names.find((name) => !isOwn(name));
  if (other === undefined) return;
  const held = manifest ? 'a study from the dashboard' : quote(other);
  throw new InputError(`this folder holds ${held}. Give --out a new or empty folder.`, { file: folder });
}

/** A study's portable form as a folder. Whenever the process is killed, the manifest describes files that are whole. */
export class StudyFolder {
  private constructor(
    private readonly folder: string,
    /** Of the files that are as they were written. */
    private manifest: Manifest,
    /** The runs that were there at first, by their jobs' keys. */
    readonly runs: ReadonlyMap<string, PortableFile>,
  ) {}

  static async open(folder: string): Promise<StudyFolder> {
    const manifest = (await manifestIn(folder)) ?? { format: FORMAT, version: VERSION, name: '', files: [] };
    const runs = new Map<string, PortableFile>();
    const files: Manifest['files'] = [];
    for (const entry of manifest.files) {
      // A damaged run is written again from the work folder, or else trained again.
      const file = await readPortableFile(entry, filesIn(folder), folder).catch(() => undefined);
      if (file) files.push(entry);
      if (file?.record) runs.set(file.record.key, file);
    }
    const litter = (await readdir(folder)).filter((name) => name.startsWith(MANIFEST) && name.endsWith(PARTIAL));
    for (const name of [STAGE, ...litter]) await rm(join(folder, name), { force: true, recursive: true });
    const opened = new StudyFolder(folder, manifest, runs);
    await opened.keepOnly(files);
    return opened;
  }

  /** Writes what is new, and takes out what is no longer in the study. */
  async write(study: PortableStudy): Promise<void> {
    const { manifest, parts } = await layOut(study);
    const wanted = new Set(partsOf(manifest).map(idOf));
    const staying = this.manifest.files.filter((entry) =>
      partsOf({ ...manifest, files: [entry] }).every((part) => wanted.has(idOf(part))),
    );
    const written = new Set(partsOf({ ...manifest, files: staying }).map(({ location }) => location));
    const coming = [...parts].filter(([location]) => !written.has(location));
    // A run that is only renamed is read from the files that leave.
    const staged = (at: number): string => join(this.folder, STAGE, `${at}`);
    for (const [at, [, file]] of coming.entries()) await writeBlob(staged(at), file);
    if (staying.length < this.manifest.files.length) await this.keepOnly(staying);
    await this.setAside(coming.map(([location]) => location));
    for (const [at, [location]] of coming.entries()) await move(staged(at), join(this.folder, location));
    await this.writeManifest(manifest);
  }

  private async writeManifest(manifest: Manifest): Promise<void> {
    await writeBlob(join(this.folder, MANIFEST), manifestFile({ ...manifest, keptByStudyRun: true }));
    this.manifest = manifest;
  }

  private async keepOnly(files: Manifest['files']): Promise<void> {
    const leaving = partsOf({ ...this.manifest, files: this.manifest.files.filter((entry) => !files.includes(entry)) });
    await this.writeManifest({ ...this.manifest, files });
    await this.setAside(leaving.map(({ location }) => location));
  }

  /** What leaves the study, or lies in its way, may have taken hours. It is moved to the work folder, and never deleted. */
  private async setAside(locations: string[]): Promise<void> {
    const shelf = join(this.folder, WORK, 'replaced', new Date().toISOString().replaceAll(':', '-'));
    let moved = 0;
    for (const location of locations) {
      const [from, to] = [this.folder, shelf].map((folder) => join(folder, location));
      if (!(await diskFileIfThere(from))) continue;
      await move(from, to);
      moved++;
      for (let above = dirname(location); above !== '.'; above = dirname(above)) {
        // It fails for a folder that is not empty.
        await rmdir(join(this.folder, above)).catch(() => undefined);
      }
    }
    const message = `moved ${counted(moved, 'file')} here that the study file no longer gives`;
    if (moved > 0) printNotices([{ file: shelf, message }]);
  }
}

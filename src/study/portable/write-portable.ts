import { storeLexicon } from '../../analysis/stored-lexicon.ts';
import { takeFiles } from '../../base/file-slots.ts';
import type { ImportedFile } from '../outline.ts';
import { Locations } from './locations.ts';
import { FORMAT, type Manifest, type Part, VERSION } from './manifest.ts';
import { MANIFEST } from './manifest-name.ts';
import { hashOf, type PortableStudy, staysBehind } from './portable-study.ts';
import { zipFiles } from './zip-files.ts';

export interface Layout {
  manifest: Manifest;
  /** By location. */
  parts: Map<string, File>;
}

/** Where each of a study's files goes, in a zip and in a folder alike. */
export async function layOut({ name, modelLabelled, files, attachments = [] }: PortableStudy): Promise<Layout> {
  const locations = new Locations([MANIFEST]);
  const parts = new Map<string, File>();
  const place = async (path: string, file: File): Promise<Part> => {
    const location = locations.take(path);
    parts.set(location, file);
    return { location, bytes: file.size, sha256: await hashOf(file) };
  };
  const manifest: Manifest = { format: FORMAT, version: VERSION, name, modelLabelled, files: [] };
  for (const entry of files.filter((entry) => !staysBehind(entry))) {
    const { path, file, stated, trained, runnersUp, model, record, lexicon } = entry;
    const stem = path.replace(/\.conllu$/, '');
    manifest.files.push({
      path,
      file: await place(path, file),
      stated,
      trained: trained && { ...trained },
      runnersUp:
        runnersUp && (await Promise.all(runnersUp.map((each, at) => place(`${stem}/rank-${at + 2}.conllu`, each)))),
      model: model && (await place(`${stem}.model`, model)),
      record,
      lexicon: lexicon && storeLexicon(lexicon),
      modelLabelled: entry.modelLabelled,
    });
  }
  // Experiments share their inputs, which are therefore written once.
  const attached = new Map<string, Part>();
  for (const { kind, id, value: whole } of attachments) {
    const { value, files } = takeFiles(whole);
    const named = [];
    for (const file of files) {
      const part = attached.get(await hashOf(file)) ?? (await place(`attachments/${file.name}`, file));
      attached.set(part.sha256, part);
      named.push({ ...part, name: file.name });
    }
    manifest.attachments = [...(manifest.attachments ?? []), { kind, id, value, files: named }];
  }
  return { manifest, parts };
}

export function manifestFile(manifest: Manifest): File {
  return new File([`${JSON.stringify(manifest, null, 2)}\n`], MANIFEST);
}

/** The manifest and the files that it lists. */
function filesOf({ manifest, parts }: Layout): ImportedFile[] {
  return [{ path: MANIFEST, file: manifestFile(manifest) }, ...Array.from(parts, ([path, file]) => ({ path, file }))];
}

export async function writeStudyZip(study: PortableStudy): Promise<Blob> {
  return zipFiles(filesOf(await layOut(study)));
}

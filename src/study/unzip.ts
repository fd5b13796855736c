import { requireZipSize, unzipWithinLimits } from '../base/unzip.ts';
import type { ImportedFile } from './outline.ts';

/** What macOS and git leave among a user's files. */
export function isLitter(path: string): boolean {
  return /(^|\/)(__MACOSX\/|\.git\/|\._[^/]*$|\.DS_Store$)/.test(path);
}

/** The files in a zip, each under the path `archive.zip/inner/path`. */
export async function unzip({ path, file }: ImportedFile): Promise<ImportedFile[]> {
  requireZipSize(file.size, path);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isWanted = (name: string): boolean => !name.endsWith('/') && !isLitter(name);
  const entries = unzipWithinLimits(bytes, path, 'not a zip file, or a damaged or encrypted one', isWanted);
  return Object.entries(entries).map(([stored, content]) => {
    const name = stored.replaceAll('\\', '/').normalize('NFC');
    return { path: `${path}/${name}`, file: new File([content], name.slice(name.lastIndexOf('/') + 1)) };
  });
}

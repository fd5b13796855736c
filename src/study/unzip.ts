import { strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { InputError } from '../base/errors.ts';
import type { ImportedFile } from './outline.ts';

const MAX_BYTES = 2 ** 30;

/** What macOS and git leave among a user's files. */
export function isLitter(path: string): boolean {
  return /(^|\/)(__MACOSX\/|\.git\/|\._[^/]*$|\.DS_Store$)/.test(path);
}

/** The files in a zip, each under the path `archive.zip/inner/path`. */
export async function unzip({ path, file }: ImportedFile): Promise<ImportedFile[]> {
  const tooLarge = new InputError('this zip holds over 1 GB. Unpack it and import the files that you need.', {
    file: path,
  });
  if (file.size > MAX_BYTES) throw tooLarge;
  let bytes = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (name.endsWith('/') || isLitter(name)) return false;
    bytes += originalSize;
    if (bytes > MAX_BYTES) throw tooLarge;
    return true;
  };
  try {
    // macOS writes names in UTF-8 without setting the flag that says so.
    return Object.entries(
      unzipSync(new Uint8Array(await file.arrayBuffer()), { filter, filenameDecoder: strFromU8 }),
    ).map(([stored, content]) => {
      const name = stored.replaceAll('\\', '/').normalize('NFC');
      return { path: `${path}/${name}`, file: new File([content], name.slice(name.lastIndexOf('/') + 1)) };
    });
  } catch (error) {
    throw error === tooLarge ? error : new InputError('not a zip file, or a damaged or encrypted one', { file: path });
  }
}

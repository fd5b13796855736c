import { strFromU8, type UnzipFileInfo, type Unzipped, unzipSync } from 'fflate';
import { InputError, isOutOfMemory } from './errors.ts';
import { countText, LIMITS, sizeText, swellingFault } from './limits.ts';
import { listedSums, sumOf } from './zip-sums.ts';

/** Deflating adds a few bytes to what it cannot shrink. */
const DEFLATE_OVERHEAD = 64;

export function requireZipSize(bytes: number, file: string): void {
  if (bytes <= LIMITS.zipBytes) return;
  throw new InputError(
    `this zip holds over ${sizeText(LIMITS.zipBytes)}. Unpack it, and use the files that you need.`,
    { file },
  );
}

/** Goes by the sizes that the zip lists. fflate keeps no more of an entry than that, but would inflate all of it. */
function requireBounded(entries: UnzipFileInfo[], zipBytes: number, file: string, damaged: string): void {
  const packed = entries.reduce((sum, { size }) => sum + size, 0);
  const unpacked = entries.reduce((sum, { originalSize }) => sum + originalSize, 0);
  const isUnderstated = entries.some(({ size, originalSize }) => size > 2 * originalSize + DEFLATE_OVERHEAD);
  if (packed > zipBytes || isUnderstated) throw new InputError(damaged, { file });
  requireZipSize(unpacked, file);
  const fault = swellingFault(packed, unpacked);
  if (fault) throw new InputError(fault, { file });
}

/**
 * The wanted entries of a zip. One that is past a limit is refused before any of it is unpacked, and one whose
 * `isChecked` entries fail their sums as damaged.
 */
export function unzipWithinLimits(
  bytes: Uint8Array,
  file: string,
  damaged: string,
  isWanted: (name: string) => boolean = () => true,
  isChecked: (name: string) => boolean = () => true,
): Unzipped {
  // macOS writes names in UTF-8 without setting the flag that says so.
  const read = (filter: (entry: UnzipFileInfo) => boolean): Unzipped =>
    unzipSync(bytes, { filter, filenameDecoder: strFromU8 });
  const listed: UnzipFileInfo[] = [];
  try {
    read((entry) => {
      if (listed.push(entry) <= LIMITS.zipFiles) return false;
      throw new InputError(`this zip holds over ${countText(LIMITS.zipFiles, 'file')}. Unpack it first.`, { file });
    });
    const wanted = listed.filter(({ name }) => isWanted(name));
    requireBounded(wanted, bytes.length, file, damaged);
    const entries = read(({ name }) => isWanted(name));
    const sums = listedSums(bytes, listed.length);
    // Of two entries with one name, the later is kept.
    for (const [name, sum] of new Map(listed.map(({ name }, at) => [name, sums[at]]))) {
      if (isWanted(name) && isChecked(name) && sumOf(entries[name]) !== sum) throw new InputError(damaged, { file });
    }
    return entries;
  } catch (error) {
    throw error instanceof InputError || isOutOfMemory(error) ? error : new InputError(damaged, { file });
  }
}

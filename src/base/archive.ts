import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { strFromU8, strToU8, type Zippable, zipSync } from 'fflate';
import { z } from 'zod';
import { InputError } from './errors.ts';
import { unzipWithinLimits } from './unzip.ts';
import { requireKnownVersion } from './version.ts';

/** A kind of file that arclens writes and reads back: a zip of `manifest.json` and named binary parts. */
export interface ArchiveFormat<Manifest> {
  /** As a message names it: `tagger model`. */
  name: string;
  version: number;
  manifest: z.ZodType<Manifest>;
}

export interface Archive<Manifest> {
  manifest: Manifest;
  /** The bytes of a part, in a buffer of their own. The file is refused if it has no such part. */
  part(name: string): ArrayBuffer;
}

const MANIFEST = 'manifest.json';
const stamp = z.object({ format: z.string(), version: z.number(), sha256: z.string().optional() });

/** Of the parts, in order of name. Damaged weights would still parse. The manifest has the zip's own sum. */
function checksum(parts: Record<string, Uint8Array>): string {
  const hash = sha256.create();
  for (const name of Object.keys(parts).sort()) if (name !== MANIFEST) hash.update(parts[name]);
  return bytesToHex(hash.digest());
}

/**
 * The same content always gives the same bytes. Parts are in the machine's little-endian order. Only those of 8-bit
 * weights are deflated: the others gain too little for the time.
 */
export function writeArchive<Manifest>(
  format: ArchiveFormat<Manifest>,
  manifest: Manifest,
  parts: Record<string, ArrayBufferView>,
): Uint8Array<ArrayBuffer> {
  const stored = Object.fromEntries(
    Object.entries(parts).map(([name, view]) => [name, new Uint8Array(view.buffer, view.byteOffset, view.byteLength)]),
  );
  const own = { format: `arclens ${format.name}`, version: format.version, sha256: checksum(stored) };
  const entries: Zippable = { [MANIFEST]: [strToU8(JSON.stringify({ ...own, ...manifest })), { level: 6 }], ...stored };
  for (const [name, view] of Object.entries(parts)) {
    if (view instanceof Int8Array) entries[name] = [stored[name], { level: 6 }];
  }
  return zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1) });
}

export function readArchive<Manifest>(
  format: ArchiveFormat<Manifest>,
  bytes: Uint8Array,
  file: string,
): Archive<Manifest> {
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file });
  };
  const damaged = `not an arclens ${format.name}, or a damaged one`;
  const entries = unzipWithinLimits(bytes, file, damaged, undefined, (name) => name === MANIFEST);
  let json: unknown;
  try {
    json = JSON.parse(strFromU8(entries[MANIFEST]));
  } catch {
    return refuse(damaged);
  }
  const { format: found, sha256: sum } = stamp.safeParse(json).data ?? refuse(damaged);
  if (found !== `arclens ${format.name}`) refuse(`this is an ${found}, not a ${format.name}`);
  requireKnownVersion(json, format.version, file);
  if (sum !== checksum(entries)) refuse(`this ${format.name} is damaged. Copy it again, or train it again.`);
  return {
    manifest: format.manifest.safeParse(json).data ?? refuse(damaged),
    part: (name) => new Uint8Array(entries[name] ?? refuse(damaged)).buffer,
  };
}

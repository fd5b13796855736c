// Edits that spoil a file, at the level of its bytes, lines, fields, JSON values or zip entries.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { InputError } from '../../src/base/errors.ts';
import { inChunks } from '../base/chunks.ts';
import type { Reader } from './readers.ts';

const TEXTS = [
  ...['', ' ', '\t', '\n', '\n\n', '\r', '\0', '\ufeff', '\u00a0', '\u0301', '😀', '#', '_', '"', '|', '=', '%%', '\\'],
  ...['0', '1', '2', '-1', '1-2', '2-9', '0.1', '1.1', '999999999', '1e999', 'NaN', '0:root|1.1:a', '__proto__'],
  ...['constructor', '# global.columns = FORM HEAD\n', '1-2\tab\t_\t_\t_\t_\t_\t_\t_\t_\n'],
];
const VALUES = [null, true, 0, 1, -1, 0.5, 3, 2 ** 31, 1e15, '', '__proto__', 'constructor', [], [0], [''], [[]], {}];

export const edits = fc.array(
  fc.record({
    level: fc.constantFrom('byte', 'line', 'field', 'structure', 'structure'),
    action: fc.constantFrom('replace', 'replace', 'insert', 'remove', 'repeat', 'cut'),
    at: fc.noBias(fc.nat()),
    choice: fc.noBias(fc.nat()),
  }),
  { minLength: 1, maxLength: 3 },
);
type Edit = (typeof edits extends fc.Arbitrary<infer List> ? List : never)[number];

function edited<Item>(items: Item[], { action, at, choice }: Edit, item: Item): Item[] {
  const place = at % (items.length || 1);
  if (action === 'cut') return items.slice(0, place);
  if (action === 'remove') return items.toSpliced(place, 1);
  if (action === 'repeat') return items.toSpliced(place, 0, ...items.slice(choice % (items.length || 1)).slice(0, 1));
  return items.toSpliced(place, action === 'replace' ? 1 : 0, item);
}

/** Goes down by one branch at each level, so that a setting is hit as often as a long list is. */
function editJson(value: unknown, edit: Edit, path = edit.at, depth = 0): unknown {
  const other = VALUES[edit.choice % VALUES.length];
  if (typeof value !== 'object' || value === null) return other;
  const entries = Object.entries(value);
  const place = path % (entries.length || 1);
  const isLast = entries.length === 0 || (edit.choice >> (8 + 2 * depth)) % 4 === 0;
  const [key, inner] = entries[place] ?? ['__proto__'];
  const changed = isLast
    ? edited(entries, { ...edit, at: place }, [key, other])
    : entries.with(place, [key, editJson(inner, edit, Math.floor(path / entries.length), depth + 1)]);
  return Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed);
}

/** The sums are put right, so that the damage gets past them. */
function editZip(bytes: Uint8Array, edit: Edit): Uint8Array {
  const entries = unzipSync(bytes);
  const names = Object.keys(entries).sort();
  const manifest = names.find((name) => name.endsWith('manifest.json'));
  const name = (edit.choice % 3 > 0 && manifest) || names[edit.choice % names.length];
  entries[name] = damaged(entries[name], [{ ...edit, choice: edit.choice >> 2 }]);
  if (manifest === 'manifest.json' && name !== manifest) {
    const hash = createHash('sha256');
    for (const part of names) if (part !== manifest) hash.update(entries[part]);
    const json = { ...JSON.parse(Buffer.from(entries[manifest]).toString()), sha256: hash.digest('hex') };
    entries[manifest] = Buffer.from(JSON.stringify(json));
  }
  return zipSync(entries, { level: 0, mtime: '2001-01-01' });
}

function editStructure(bytes: Buffer, edit: Edit): Uint8Array | undefined {
  try {
    if (bytes.toString('latin1', 0, 2) === 'PK') return editZip(bytes, edit);
    return Buffer.from(JSON.stringify(editJson(JSON.parse(bytes.toString()), edit)));
  } catch {
    return undefined;
  }
}

function damaged(sample: string | Uint8Array, list: Edit[]): Uint8Array {
  return list.reduce<Uint8Array>((before, edit) => {
    const bytes = Buffer.from(before);
    const structured = edit.level === 'structure' && editStructure(bytes, edit);
    if (structured) return structured;
    const piece = edit.level === 'byte' ? Buffer.of(edit.choice) : Buffer.from(TEXTS[edit.choice % TEXTS.length]);
    const seams = { byte: '', line: /(?<=\n)/, field: /([\t\n ])/, structure: /([\t\n])/ }[edit.level];
    return Buffer.from(
      edited(bytes.toString('latin1').split(seams), edit, piece.toString('latin1')).join(''),
      'latin1',
    );
  }, Buffer.from(sample));
}

/** A study's import words any error as a file's problem, so a slip of ours shows only by its wording there. */
const SLIP = /Cannot (read|convert|destructure)|is not (a function|iterable)|Invalid (typed )?array|call stack/;

/** Whether the damaged sample was read. It throws whatever is neither a result nor a refusal that is fit to show. */
export async function readDamaged({ name, format, sample, read }: Reader, list: Edit[]): Promise<boolean> {
  const [{ choice }] = list;
  const isZipped = format !== 'binary' && choice % 16 === 0;
  const bytes = damaged(isZipped ? gzipSync(sample) : sample, list);
  try {
    await read({ ...inChunks(bytes, [Math.ceil(bytes.length / (1 + (choice % 7)))]), name });
    return true;
  } catch (error) {
    if (error instanceof InputError && !SLIP.test(error.message)) return false;
    throw error;
  }
}

// Files as people save them. None of these changes what a file means.
import { gzipSync } from 'node:zlib';
import type { Format } from './readers.ts';

type Change = (text: string) => string;

const LINES: Format[] = ['conllu', 'tagged', 'list', 'vectors'];
const ALL: Format[] = [...LINES, 'text', 'json'];
const words =
  (change: (fields: string[]) => string[]): Change =>
  (text) =>
    text.replace(/^\d+\t.*/gm, (line) => change(line.split('\t')).join('\t'));

/** At most one of these. */
export const COLUMN_CHANGES: Record<string, [Format[], Change]> = {
  'CoNLL-X': [['conllu'], (text) => words((fields) => fields.slice(0, 8))(text.replace(/^#.*\n/gm, ''))],
  'CoNLL-U Plus': [
    ['conllu'],
    (text) =>
      `# global.columns = ID FORM NE:TYPE HEAD DEPREL UPOS\n${words((old) => [old[0], old[1], '*', old[6], old[7], old[3]])(text)}`,
  ],
  'an extra column': [['conllu'], words((fields) => [...fields, 'B-PER'])],
  'spaces for tabs': [['conllu', 'tagged', 'list'], (text) => text.replaceAll('\t', '   ')],
  'tabs for spaces': [['vectors'], (text) => text.replaceAll(' ', '\t')],
};

/** Any of these, in this order. */
export const CHANGES: Record<string, [Format[], Change]> = {
  'decomposed accents': [[...LINES, 'text'], (text) => text.normalize('NFD')],
  'trailing tabs': [ALL, (text) => text.replace(/.+/g, '$&\t')],
  'no blank lines': [['conllu'], (text) => text.replaceAll('\n\n', '\n')],
  'stray blank lines': [ALL, (text) => `\n${text.replaceAll('\n\n', '\n\n\n')}\n`],
  'a title': [['conllu', 'tagged', 'vectors'], (text) => `Swedish data, second version\n${text}`],
  'no last line break': [ALL, (text) => text.trimEnd()],
  CRLF: [ALL, (text) => text.replaceAll('\n', '\r\n')],
  'a byte order mark': [ALL, (text) => `\uFEFF${text}`],
};

export function changesFor(format: Format, changes: typeof CHANGES): string[] {
  return Object.keys(changes).filter((name) => changes[name][0].includes(format));
}

export interface Saving {
  changes: string[];
  encoding?: 'utf-16le';
  gzip?: boolean;
}

export function saved(text: string, { changes, encoding, gzip }: Saving): Uint8Array {
  const changed = changes.reduce((text, name) => (CHANGES[name] ?? COLUMN_CHANGES[name])[1](text), text);
  const bytes = Buffer.from(changed, encoding);
  return gzip ? gzipSync(bytes) : bytes;
}

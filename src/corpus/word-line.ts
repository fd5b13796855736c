import { ByteCache, hashStep } from '../base/byte-cache.ts';
import type { TreebankBuilder } from './builder.ts';
import { type ColumnName, NO_HEAD } from './treebank.ts';

export const COLUMNS = 10;
export const HEAD_FIELD = 6;
/** Where each column of text stands on a word line, counting from 0. */
export const FIELD_OF: [ColumnName, number][] = [
  ['form', 1],
  ['lemma', 2],
  ['upos', 3],
  ['xpos', 4],
  ['feats', 5],
  ['deprel', 7],
  ['deps', 8],
  ['misc', 9],
];

const TAB = 9;
const LINE_FEED = 10;
const SPACE = 32;
const ZERO = 48;
const UNDERSCORE = 95;
const NOT_A_NUMBER = -2;

function parseNumber(bytes: Uint8Array, start: number, end: number): number {
  if (end - start > 9) return NOT_A_NUMBER;
  let number = 0;
  for (let at = start; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit < 0 || digit > 9) return NOT_A_NUMBER;
    number = number * 10 + digit;
  }
  return number;
}

/**
 * Reads well-formed word lines straight from their bytes. One pass finds and hashes the fields, and a value is decoded
 * only the first time that its column has it.
 */
export class WordLine {
  /** Where the line feed of the line last scanned is. */
  end = 0;
  id = 0;
  head = 0;
  /** Field `f` runs from `starts[f]` up to the byte before `starts[f + 1]`. */
  private readonly starts = new Int32Array(COLUMNS + 1);
  private readonly hashes = new Int32Array(COLUMNS);
  private readonly columns;

  constructor(builder: TreebankBuilder, decode: (bytes: Uint8Array) => string) {
    this.columns = FIELD_OF.map(([name, field]) => {
      const { ids, interner } = builder[name];
      return { field, ids, known: new ByteCache((bytes) => interner.intern(decode(bytes))) };
    });
  }

  /** Whether the line at `start` has ten fields, none empty or padded, with a plain ID and HEAD. */
  scan(bytes: Uint8Array, start: number): boolean {
    const { starts, hashes } = this;
    let at = start;
    let field = 0;
    for (; field < COLUMNS; field++, at++) {
      const first = at;
      let hash = 0;
      let byte = bytes[at];
      for (; byte > LINE_FEED; byte = bytes[++at]) hash = hashStep(hash, byte);
      if (byte !== (field < COLUMNS - 1 ? TAB : LINE_FEED) || bytes[first] <= SPACE || bytes[at - 1] <= SPACE) break;
      starts[field] = first;
      hashes[field] = hash;
    }
    if (field < COLUMNS) {
      while (at < bytes.length && bytes[at] !== LINE_FEED) at++;
      this.end = at;
      return false;
    }
    starts[COLUMNS] = at;
    this.end = at - 1;
    const headStart = starts[HEAD_FIELD];
    const headEnd = starts[HEAD_FIELD + 1] - 1;
    const hasNoHead = bytes[headStart] === UNDERSCORE && headEnd === headStart + 1;
    this.head = hasNoHead ? NO_HEAD : parseNumber(bytes, headStart, headEnd);
    this.id = parseNumber(bytes, start, starts[1] - 1);
    return this.id !== NOT_A_NUMBER && this.head !== NOT_A_NUMBER;
  }

  /** Gives the builder the text columns of the line that `scan` accepted. */
  pushColumns(bytes: Uint8Array): void {
    const { starts, hashes, columns } = this;
    for (let column = 0; column < columns.length; column++) {
      const { field, ids, known } = columns[column];
      ids.push(known.get(bytes, starts[field], starts[field + 1] - 1, hashes[field]));
    }
  }
}

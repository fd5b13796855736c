import { InputError } from '../base/errors.ts';
import { Interner } from '../base/interner.ts';
import { type Column, type Treebank, valueAt } from '../corpus/treebank.ts';

const CONTINUED = -1;
const SPACES = /\p{Zs}/gu;

/** Where each word lies in its file's text. The words of a multiword token all have that token's span. */
export interface Spans {
  start: Int32Array;
  end: Int32Array;
  /** 1 for a word of a multiword token. */
  multiword: Uint8Array;
}

/** A file's tokens joined without spaces, as UTF-16 code units. */
export interface Text extends Spans {
  characters: Uint16Array;
}

export function withoutSpaces(form: string): string {
  return form.replace(SPACES, '');
}

/** Decomposed, because then it does not matter on which side of a token boundary an accent falls. */
export function plainForm(form: string): string {
  return withoutSpaces(form).normalize('NFD');
}

/** A file's tokens as a column over its words. The later words of a multiword token have the id `CONTINUED`. */
function tokenColumn({ form, multiwords }: Treebank, clean: (form: string) => string): Column {
  const ids = multiwords.length === 0 ? form.ids : form.ids.slice();
  const ofRanges = new Interner();
  for (const { first, last, fields } of multiwords) {
    ids[first] = form.values.length + ofRanges.intern(fields[0]);
    for (let word = first + 1; word <= last; word++) ids[word] = CONTINUED;
  }
  return { ids, values: [...form.values, ...ofRanges.values].map(clean) };
}

/** The line and the form of the token that holds a word. */
export function tokenAt(treebank: Treebank, word: number): { form: string; line: number } {
  const token = treebank.multiwords.find(({ first, last }) => first <= word && word <= last);
  if (token) return { form: token.fields[0], line: token.line };
  return { form: valueAt(treebank.form, word), line: treebank.line[word] };
}

/** Copies from one array of all the distinct forms, which is much faster than reading each word's own string. */
function spell({ ids, values }: Column, { start, end }: Spans): Uint16Array {
  const joined = values.join('');
  const pool = new Uint16Array(joined.length);
  for (let at = 0; at < pool.length; at++) pool[at] = joined.charCodeAt(at);
  const offsets = new Int32Array(values.length);
  for (let id = 1; id < values.length; id++) offsets[id] = offsets[id - 1] + values[id - 1].length;
  const characters = new Uint16Array(end.at(-1) ?? 0);
  for (let word = 0; word < ids.length; word++) {
    if (ids[word] === CONTINUED) continue;
    const last = end[word];
    for (let to = start[word], from = offsets[ids[word]]; to < last; ) characters[to++] = pool[from++];
  }
  return characters;
}

function spansOf(treebank: Treebank, { ids, values }: Column): Spans {
  const lengths = new Int32Array(values.map(({ length }) => length));
  const start = new Int32Array(ids.length);
  const end = new Int32Array(ids.length);
  for (let word = 0, first = 0, length = 0; word < ids.length; word++) {
    if (ids[word] !== CONTINUED) {
      first = length;
      length += lengths[ids[word]];
    }
    if (length === first) {
      const cause = 'this word is only white space, which has no place in the text. Remove such words from the file.';
      throw new InputError(cause, { file: treebank.file, line: tokenAt(treebank, word).line });
    }
    start[word] = first;
    end[word] = length;
  }
  const multiword = new Uint8Array(ids.length);
  for (const { first, last } of treebank.multiwords) multiword.fill(1, first, last + 1);
  return { start, end, multiword };
}

export function textOf(treebank: Treebank, clean: (form: string) => string): Text {
  const tokens = tokenColumn(treebank, clean);
  const spans = spansOf(treebank, tokens);
  return { ...spans, characters: spell(tokens, spans) };
}

/** The first place where two texts differ, or -1. */
export function firstDifference({ characters: a }: Text, { characters: b }: Text): number {
  const shorter = Math.min(a.length, b.length);
  for (let at = 0; at < shorter; at++) if (a[at] !== b[at]) return at;
  return a.length === b.length ? -1 : shorter;
}

/** Each sentence's text, the same however it is tokenised and however its accents are written. */
export function sentenceTexts(treebank: Treebank): string[] {
  const { ids, values } = tokenColumn(treebank, plainForm);
  const { sentenceStart, comments } = treebank;
  return comments.map((_, sentence) => {
    const tokens: string[] = [];
    for (let word = sentenceStart[sentence]; word < sentenceStart[sentence + 1]; word++) {
      if (ids[word] !== CONTINUED) tokens.push(values[ids[word]]);
    }
    return tokens.join('');
  });
}

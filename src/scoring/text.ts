import { InputError } from '../base/errors.ts';
import { type Treebank, valueAt } from '../corpus/treebank.ts';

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
  return form.replace(/\p{Zs}/gu, '');
}

/** Decomposed, because then it does not matter on which side of a token boundary an accent falls. */
export function plainForm(form: string): string {
  return withoutSpaces(form).normalize('NFD');
}

/** Calls `onToken` with each token's cleaned form, its first and last word, and whether it has a range line. */
function forEachToken(
  { form, multiwords, wordCount }: Treebank,
  clean: (form: string) => string,
  cleaned: string[],
  onToken: (form: string, first: number, last: number, multiword: boolean) => void,
): void {
  let next = 0;
  for (let word = 0; word < wordCount; word++) {
    if (next < multiwords.length && multiwords[next].first === word) {
      const { fields, last } = multiwords[next++];
      onToken(clean(fields[0]), word, last, true);
      word = last;
    } else {
      onToken(cleaned[form.ids[word]], word, word, false);
    }
  }
}

/** The line and the form of the token that holds a word. */
export function tokenAt(treebank: Treebank, word: number): { form: string; line: number } {
  const token = treebank.multiwords.find(({ first, last }) => first <= word && word <= last);
  if (token) return { form: token.fields[0], line: token.line };
  return { form: valueAt(treebank.form, word), line: treebank.line[word] };
}

export function textOf(treebank: Treebank, clean: (form: string) => string): Text {
  const { wordCount, file } = treebank;
  const cleaned = treebank.form.values.map(clean);
  const start = new Int32Array(wordCount);
  const end = new Int32Array(wordCount);
  const multiword = new Uint8Array(wordCount);
  let length = 0;
  forEachToken(treebank, clean, cleaned, (form, first, last, isMultiword) => {
    if (form === '') {
      const cause = 'this word is only white space, which has no place in the text. Remove such words from the file.';
      throw new InputError(cause, { file, line: tokenAt(treebank, first).line });
    }
    for (let word = first; word <= last; word++) {
      start[word] = length;
      end[word] = length + form.length;
      multiword[word] = isMultiword ? 1 : 0;
    }
    length += form.length;
  });
  const characters = new Uint16Array(length);
  forEachToken(treebank, clean, cleaned, (form, first) => {
    const offset = start[first];
    for (let at = 0; at < form.length; at++) characters[offset + at] = form.charCodeAt(at);
  });
  return { characters, start, end, multiword };
}

/** The first place where two texts differ, or -1. */
export function firstDifference({ characters: a }: Text, { characters: b }: Text): number {
  const shorter = Math.min(a.length, b.length);
  for (let at = 0; at < shorter; at++) if (a[at] !== b[at]) return at;
  return a.length === b.length ? -1 : shorter;
}

/** Each sentence's text, the same however it is tokenised and however its accents are written. */
export function sentenceTexts(treebank: Treebank): string[] {
  const texts: string[] = [];
  let tokens: string[] = [];
  forEachToken(treebank, plainForm, treebank.form.values.map(plainForm), (form, _, last) => {
    tokens.push(form);
    if (last + 1 < treebank.sentenceStart[texts.length + 1]) return;
    texts.push(tokens.join(''));
    tokens = [];
  });
  return texts;
}

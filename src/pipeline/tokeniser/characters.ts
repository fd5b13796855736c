import { hashText, mix } from './perceptron.ts';

/** A run of space, or a character with the marks on it: no token ends within one. */
const CHARACTER = /\s+|\p{RI}{2}|[^\s\p{Cc}\p{Cf}](?:\u200d\p{ExtPict}|[\p{M}\p{EMod}\u00ad\u200c\u200d])*/gu;

export const SPACE = 0;
export const SMALL = 1;
export const CAPITAL = 2;
const DIGIT = 3;
/** A character's kind is the place of its pattern here. Punctuation and symbols are each a kind of their own. */
const KINDS = [
  /^\s/,
  /^\p{Ll}/u,
  /^[\p{Lu}\p{Lt}]/u,
  /^\p{N}/u,
  /^\p{sc=Han}/u,
  /^\p{sc=Hiragana}/u,
  /^[\p{sc=Katakana}ー]/u,
  /^\p{L}/u,
];

/** Typesetters' marks and full-width forms are read as the typewriter's, since a treebank may have only one of them. */
function fold(character: string): string {
  return character.normalize('NFKC').toLowerCase().replace(/[‘’]/, "'").replace(/[“”„]/, '"');
}

/** A text as columns, one entry to a character. */
export interface Characters {
  /** Offsets in the text. */
  starts: number[];
  ends: number[];
  /** A hash of the character, whatever its case; `SPACE` for space. */
  codes: number[];
  kinds: number[];
}

export function isAlphanumeric(kind: number): boolean {
  return kind > SPACE && kind < KINDS.length;
}

/** Reads texts as characters, and remembers each distinct one. */
export class Alphabet {
  private readonly seen = new Map<string, [code: number, kind: number]>();

  private describe(character: string): [code: number, kind: number] {
    const kind = KINDS.findIndex((pattern) => pattern.test(character));
    const code = kind === SPACE ? SPACE : hashText(kind === DIGIT ? '0' : fold(character));
    const description: [number, number] = [code, kind < 0 ? code : kind];
    this.seen.set(character, description);
    return description;
  }

  read(text: string): Characters {
    const characters: Characters = { starts: [], ends: [], codes: [], kinds: [] };
    for (const { 0: character, index } of text.matchAll(CHARACTER)) {
      const [code, kind] = this.seen.get(character) ?? this.describe(character);
      characters.starts.push(index);
      characters.ends.push(index + character.length);
      characters.codes.push(code);
      characters.kinds.push(kind);
    }
    return characters;
  }

  /** A word's identity to the tokeniser: the same hash that `mix` builds along a text. */
  hash(word: string): number {
    return this.read(word).codes.reduce(mix, 0);
  }
}

/** Whether the training set has the word with this hash. */
export type IsKnown = (hash: number) => boolean;

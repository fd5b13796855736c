import { Interner } from '../base/interner.ts';
import { normaliseForm } from '../corpus/normalise.ts';
import { type Column, countValues, mapColumn, type Treebank } from '../corpus/treebank.ts';

/** Every embedding table starts with these two rows. Item `i` of the vocabulary has row `FIRST_ROW + i`. */
export const UNKNOWN_ROW = 0;
export const ROOT_ROW = 1;
export const FIRST_ROW = 2;

/** Of a longer word, such as a URL, the character model reads this many characters: half from each end. */
const MAX_SPELLING = 32;

/** What a network has embeddings for. */
export interface Vocabulary {
  /** Normalised forms: those of the training set, then those that only have a pre-trained vector. */
  words: string[];
  /** How often each training word was seen. */
  wordCounts: number[];
  characters: string[];
  characterCounts: number[];
  tags: string[];
}

/** A treebank as embedding rows. */
export interface Text {
  sentenceStart: Int32Array;
  /** Per word. */
  wordRows: Int32Array;
  tagRows: Int32Array;
  formIds: Int32Array;
  /** Per distinct form, its characters' rows. */
  spellings: number[][];
  longestSpelling: number;
}

function spell(form: string): string[] {
  const characters = [...form.normalize('NFC')];
  characters.splice(MAX_SPELLING / 2, Math.max(0, characters.length - MAX_SPELLING));
  return characters;
}

export function buildVocabulary(train: Treebank, pretrainedWords: string[] = []): Vocabulary {
  const normalised = mapColumn(train.form, normaliseForm);
  const characterCounts = new Map<string, number>();
  countValues(train.form).forEach((count, id) => {
    for (const character of spell(train.form.values[id])) {
      characterCounts.set(character, (characterCounts.get(character) ?? 0) + count);
    }
  });
  return {
    words: [...new Set([...normalised.values, ...pretrainedWords])],
    wordCounts: [...countValues(normalised)],
    characters: [...characterCounts.keys()],
    characterCounts: [...characterCounts.values()],
    tags: train.upos.values.filter((tag) => tag !== '_'),
  };
}

/** Looks treebanks up in a vocabulary. */
export class Lookup {
  private readonly words: Interner;
  private readonly characters: Interner;
  private readonly tags: Interner;

  constructor({ words, characters, tags }: Vocabulary) {
    this.words = new Interner(words);
    this.characters = new Interner(characters);
    this.tags = new Interner(tags);
  }

  /** Takes forms and tags only, so that no other annotation can reach a network. */
  encode({ form, sentenceStart }: Pick<Treebank, 'form' | 'sentenceStart'>, tags?: Column): Text {
    const rowIn = (items: Interner, item: string): number => {
      const id = items.find(item);
      return id < 0 ? UNKNOWN_ROW : FIRST_ROW + id;
    };
    const wordRows = form.values.map((value) => rowIn(this.words, normaliseForm(value)));
    const tagRows = tags?.values.map((value) => rowIn(this.tags, value)) ?? [];
    const spellings = form.values.map((value) => spell(value).map((character) => rowIn(this.characters, character)));
    return {
      sentenceStart,
      wordRows: form.ids.map((id) => wordRows[id]),
      tagRows: tags?.ids.map((id) => tagRows[id]) ?? new Int32Array(form.ids.length),
      formIds: form.ids,
      spellings,
      longestSpelling: spellings.reduce((longest, { length }) => Math.max(longest, length), 1),
    };
  }
}

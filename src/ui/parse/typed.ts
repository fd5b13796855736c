import { create } from 'zustand';
import type { TextFormat } from '../../corpus/read-unparsed.ts';
import type { TagChange } from '../../jobs/typed-text.ts';

/** How many sentences are drawn at first, and how many more at a time. */
export const SENTENCES_AT_ONCE = 10;

interface Typed {
  text: string;
  /** Told from the text, unless the user has said. */
  format?: TextFormat;
  changes: TagChange[];
  limit: number;
  /** The keys of the models in use, in the order in which they were chosen. */
  chosen?: string[];
}

/** What the Parse view holds. It is kept out of the address, as it is the user's own text. */
export const useTyped = create<Typed>(() => ({ text: '', changes: [], limit: SENTENCES_AT_ONCE }));

/** In the place of the whole text. */
export function replaceText(text: string): void {
  useTyped.setState({ text, changes: [], limit: SENTENCES_AT_ONCE });
}

/** A sample is raw text, whatever the text before it was read as. */
export function showSample(text: string): void {
  replaceText(text);
  useTyped.setState({ format: undefined });
}

export function changeTag(word: Omit<TagChange, 'tag'>, tag: string): void {
  useTyped.setState(({ changes }) => {
    const others = changes.filter(({ sentence, position }) => sentence !== word.sentence || position !== word.position);
    return { changes: [...others, { ...word, tag }] };
  });
}

export function resetTags(sentence: number): void {
  useTyped.setState(({ changes }) => ({ changes: changes.filter((change) => change.sentence !== sentence) }));
}

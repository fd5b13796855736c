// What shows that a text is in columns.
import { declaresColumns } from './plus-columns.ts';
import { isTaggedComment } from './read-tagged.ts';

/** An ID and the six columns of CoNLL-X, or ten columns with spaces between. */
const FIRST_WORD = /^ *1(-\d+)?((\t[^\t\n]*){5}|( +\S+){5} +(\d+|_)( +\S+){3}[ \t]*$)/m;
const SPACED_PAIR = /^\S+ +(\S+)$/;

export function hasConllName(name: string): boolean {
  return /\.(conll\w*|cupt)(\.gz)?$/i.test(name);
}

/** CoNLL-U, CoNLL-U Plus or CoNLL-X. */
export function beginsLikeConll(opening: string): boolean {
  return FIRST_WORD.test(opening) || declaresColumns(opening);
}

/** Trimmed, and without blank lines and comments. */
export function filledLines(lines: string[]): string[] {
  return lines.map((line) => line.trim()).filter((line) => line !== '' && !isTaggedComment(line));
}

/** Three words or more, and no tab. */
export function mayBeTitle(line: string): boolean {
  return !line.trim().includes('\t') && line.trim().split(/ +/, 3).length === 3;
}

/**
 * Whether the first of these filled lines is a title, above lines that are all a word and its tag. Two words are one
 * only above tabs, and a single word may always be a token without its tag.
 */
export function hasTitle([first, ...rest]: string[]): boolean {
  if (rest.length < 2) return false;
  if (SPACED_PAIR.test(first)) return rest.every((line) => line.includes('\t'));
  return mayBeTitle(first) && rest.every((line) => line.includes('\t') || SPACED_PAIR.test(line));
}

export function areSpacedPairs(lines: string[]): boolean {
  return lines.length > 1 && lines.every((line) => SPACED_PAIR.test(line));
}

/** Unlike the second column of a table, tags recur, and most are `spelled` as tags are. */
export function areTags(values: string[], spelled: RegExp): boolean {
  const tags = values.filter((value) => spelled.test(value));
  return new Set(tags).size < tags.length && 2 * tags.length > values.length;
}

/** A word, spaces and a tag on each line. Only capitals tell that from sentences of two words. */
export function isSpacedTagged(opening: string): boolean {
  const filled = filledLines(opening.split('\n'));
  // The last line may be cut short.
  const lines = filled.slice(hasTitle(filled.slice(0, -1)) ? 1 : 0, -1);
  const seconds = lines.map((line) => SPACED_PAIR.exec(line)?.[1] ?? '');
  return areSpacedPairs(lines) && areTags(seconds, /^\p{Lu}\P{Ll}*$/u);
}

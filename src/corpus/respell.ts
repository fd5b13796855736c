import type { FormCount, Token } from './tokenise.ts';

/** Marks, and the ways in which corpora write them where they open and where they close. */
const FAMILIES = [
  { marks: ['"', '“', '”', '„', '«', '»'], opening: ['“', '``', '"', '”', '»'], closing: ['”', "''", '"', '»'] },
  { marks: ["'", '‘', '’', '`', '´'], opening: ['‘', '`', "'"], closing: ['’', "'"] },
  { marks: ['—', '–', '―', '--'], closing: ['—', '–', '--', '-'] },
  { marks: ['…', '...'], closing: ['…', '...'] },
];

/** Whether a word comes before the next space, to the left or the right. */
function touchesWord(tokens: Token[], from: number, step: -1 | 1): boolean {
  for (let at = from + step; at >= 0 && at < tokens.length; at += step) {
    const [left, right] = step === 1 ? [tokens[at - 1], tokens[at]] : [tokens[at], tokens[at + 1]];
    if (left.start + left.form.length < right.start) return false;
    if (/[\p{L}\p{N}]/u.test(tokens[at].form)) return true;
  }
  return false;
}

/** A token as a corpus would write it: Brown has two backticks for `“`. */
export function respell(tokens: Token[], at: number, countOf: FormCount): string {
  const { form } = tokens[at];
  if (countOf(form) > 0) return form;
  const family = FAMILIES.find(({ marks }) => marks.includes(form));
  if (!family) return countOf('’') + countOf('’s') > 0 ? form : form.replaceAll('’', "'");
  const opens = /[“‘„]/.test(form) || (!touchesWord(tokens, at, -1) && touchesWord(tokens, at, 1));
  return ((opens && family.opening) || family.closing).find((spelling) => countOf(spelling) > 0) ?? form;
}

// From raw text to a treebank of unannotated words.

import { TreebankBuilder } from './builder.ts';
import { requireBoundedRuns } from './text-limits.ts';
import { endOf, type Token } from './tokenise.ts';
import type { Treebank } from './treebank.ts';

/** A token, with its words if it is a multiword token. */
export interface SplitToken extends Token {
  words?: string[];
}

/** Text that no sentence runs out of: a line, or the lines of a wrapped paragraph. */
interface Passage {
  text: string;
  /** Of its first line, from 1. */
  line: number;
}

/** The widths, in characters, at which people wrap text. */
const NARROWEST = 40;
const WIDEST = 132;
/** A line is full if, with the next line's first word, it would pass this share of the width. */
const FULL = 0.9;
/** Text is wrapped if this share of its line breaks follow a full line in the middle of a sentence. */
const WRAPPED = 1 / 3;
const ENDS_SENTENCE = /[\p{Sentence_Terminal}…:]["'\p{Pe}\p{Pf}]{0,3}$/u;
const UNSPACED = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}，、]{2}$/u;
const BROKEN_WORD = /[\p{L}\p{M}][-‐\u00ad]$/u;
const LIST_ITEM = /^(?:[-–*•]|\d{1,2}[.)])\s/;

/** For each line, whether the break after it was made only to wrap the text. */
export function findWraps(lines: string[]): boolean[] {
  const breaks = [...lines.keys()].filter((at) => lines[at] && lines[at + 1]);
  const lengths = breaks.map((at) => lines[at].length).sort((a, b) => a - b);
  const width = lengths[Math.floor(FULL * lengths.length)];
  if (!(width >= NARROWEST && width <= WIDEST)) return [];
  const isFull = (at: number): boolean => lines[at].length + 1 + lines[at + 1].split(' ', 1)[0].length > FULL * width;
  const isMidSentence = (at: number): boolean =>
    !ENDS_SENTENCE.test(lines[at]) && /^[\p{Ll}\p{Lo}]/u.test(lines[at + 1]);
  const wraps: boolean[] = [];
  if (breaks.filter((at) => isFull(at) && isMidSentence(at)).length < WRAPPED * breaks.length) return wraps;
  let isItem = false;
  for (const at of breaks) {
    const [line, next] = [lines[at], lines[at + 1]];
    if (!wraps[at - 1]) isItem = LIST_ITEM.test(line);
    // Outside a list, a dash or a number may open a line by chance.
    const opensItem = (isItem || line.endsWith(':')) && LIST_ITEM.test(next);
    // Lines that were broken by hand, or copied from print, are ragged.
    const runsOn = isMidSentence(at) && /^\p{Ll}/u.test(next);
    wraps[at] = (isFull(at) || runsOn) && !opensItem;
  }
  return wraps;
}

/** What stands for the break between two wrapped lines. */
function joint(line: string, next: string): string {
  const isBroken = BROKEN_WORD.test(line) && /^\p{L}/u.test(next);
  return isBroken || UNSPACED.test(line.slice(-1) + next[0]) ? '' : ' ';
}

/** Passages have single spaces, and no control or formatting characters but those that shape a word. */
function findPassages(text: string): Passage[] {
  const lines = text
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((line) => line.replace(/(?![\u00ad\u200c\u200d])\p{Cf}/gu, (mark) => (mark === '\u200b' ? ' ' : '')))
    .map((line) => line.replace(/(?:^|[\s\p{Cc}])[\s\p{Cc}\p{Cf}]*/gu, ' ').trim());
  const wraps = findWraps(lines);
  const passages: Passage[] = [];
  lines.forEach((line, at) => {
    if (!wraps[at - 1]) passages.push({ text: line, line: at + 1 });
    else passages[passages.length - 1].text += joint(lines[at - 1], line) + line;
  });
  return passages;
}

/** `split` gives the sentences of a passage. */
export function readRawText(text: string, name: string, split: (passage: string) => SplitToken[][]): Treebank {
  const builder = new TreebankBuilder(name);
  const passages = findPassages(text);
  for (const { text, line } of passages) requireBoundedRuns(text, { file: name, line });
  for (const { text: passage, line } of passages) {
    for (const tokens of split(passage)) {
      const sentence = passage.slice(tokens[0].start, endOf(tokens[tokens.length - 1]));
      builder.startSentence(`# sent_id = ${builder.sentenceCount + 1}\n# text = ${sentence}\n`);
      for (const token of tokens) {
        const { form, words = [form] } = token;
        const misc = /\S/.test(passage.charAt(endOf(token))) ? 'SpaceAfter=No' : '_';
        const first = builder.wordCount;
        if (token.words) {
          builder.multiwords.push({ first, last: first + words.length - 1, fields: [form, ...'_______', misc], line });
        }
        for (const word of words) {
          builder.addWord(line);
          builder.form.push(word);
          builder.misc.push(token.words ? '_' : misc);
        }
      }
    }
  }
  return builder.finish();
}

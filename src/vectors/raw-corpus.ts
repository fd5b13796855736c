import type { Input } from '../base/input.ts';
import { IntList } from '../base/int-list.ts';
import { Interner } from '../base/interner.ts';
import { readLines } from '../base/lines.ts';
import { normaliseForm } from '../corpus/normalise.ts';
import { requireBoundedRuns } from '../corpus/text-limits.ts';
import { tokenise } from '../corpus/tokenise.ts';

/** In `RawCorpus.tokens`, the end of a line. No context reaches over it. */
export const LINE_END = -1;

/** Raw text, tokenised and normalised as the parser does it. */
export interface RawCorpus {
  /** Commonest first. */
  words: string[];
  counts: number[];
  /** Indices into `words`. Words that are too rare are left out. */
  tokens: Int32Array;
  /** Running words read, rare ones included. */
  wordCount: number;
}

export async function readRawCorpus(inputs: Input[], minCount: number): Promise<RawCorpus> {
  const forms = new Interner();
  const words = new Interner();
  const wordOfForm: number[] = [];
  const counts: number[] = [];
  const read = new IntList();
  for (const input of inputs) {
    await readLines(input, (piece, start, end, line) => {
      const text = piece.slice(start, end);
      requireBoundedRuns(text, { file: input.name, line });
      for (const { form } of tokenise(text)) {
        const id = forms.intern(form);
        wordOfForm[id] ??= words.intern(normaliseForm(form));
        counts[wordOfForm[id]] = (counts[wordOfForm[id]] ?? 0) + 1;
        read.push(wordOfForm[id]);
      }
      read.push(LINE_END);
    });
  }
  // U+FFFD stands for text that was lost, and in a file of vectors it marks a damaged line.
  const isKept = (id: number): boolean => counts[id] >= minCount && !words.values[id].includes('\ufffd');
  const ranked = [...counts.keys()].filter(isKept).sort((a, b) => counts[b] - counts[a]);
  const rankOf = new Int32Array(counts.length).fill(LINE_END);
  for (const [rank, id] of ranked.entries()) rankOf[id] = rank;
  let length = 0;
  for (let at = 0; at < read.length; at++) {
    const id = read.items[at];
    if (id === LINE_END || rankOf[id] !== LINE_END) read.items[length++] = id === LINE_END ? id : rankOf[id];
  }
  return {
    words: ranked.map((id) => words.values[id]),
    counts: ranked.map((id) => counts[id]),
    tokens: read.items.subarray(0, length),
    wordCount: counts.reduce((sum, count) => sum + count, 0),
  };
}

import { Memo } from '../analysis/memo.ts';
import { type Treebank, valueAt } from '../corpus/treebank.ts';
import { plainForm, tokenAt } from '../scoring/text.ts';

/** Files are compared by how they begin, so that the cost does not grow with their size. */
const OPENING_CHARACTERS = 400;
const OPENING_WORDS = 3000;
/** Unrelated texts in one language share about a tenth of their word pairs; one text tokenised twice, over half. */
const SAME_TEXT = 0.4;

const openings = new Memo<string>();
const pairs = new Memo<Set<string>>();

function openingOf(treebank: Treebank): string {
  return openings.get(treebank, '', () => {
    const early = { ...treebank, multiwords: treebank.multiwords.slice(0, OPENING_CHARACTERS) };
    let text = '';
    for (let word = 0, previous = 0; word < treebank.wordCount && text.length < OPENING_CHARACTERS; word++) {
      const { form, line } = tokenAt(early, word);
      if (line !== previous) text += plainForm(form);
      previous = line;
    }
    return text.slice(0, OPENING_CHARACTERS);
  });
}

function wordPairsOf(treebank: Treebank): Set<string> {
  return pairs.get(treebank, '', () => {
    const length = Math.min(treebank.wordCount, OPENING_WORDS);
    const forms = Array.from({ length }, (_, word) => valueAt(treebank.form, word).normalize('NFC'));
    return new Set(forms.map((form, word) => `${forms[word - 1] ?? ''}\t${form}`));
  });
}

function sharedPairs(a: Treebank, b: Treebank): number {
  const first = wordPairsOf(a);
  const second = wordPairsOf(b);
  let shared = 0;
  for (const pair of first) if (second.has(pair)) shared++;
  return shared / Math.min(first.size, second.size);
}

export function beginAlike(a: Treebank, b: Treebank): boolean {
  return openingOf(a) === openingOf(b);
}

/** Those of `candidates` that have the text of `treebank`: to the letter if any does, or else most nearly. */
export function withSameText<Candidate extends { treebank: Treebank }>(
  treebank: Treebank,
  candidates: Candidate[],
): Candidate[] {
  const exact = candidates.filter((candidate) => beginAlike(candidate.treebank, treebank));
  if (exact.length > 0) return exact;
  const shares = candidates.map((candidate) => sharedPairs(treebank, candidate.treebank));
  const best = Math.max(SAME_TEXT, ...shares);
  return candidates.filter((_, at) => shares[at] === best);
}

export function areAnnotatedAlike(a: Treebank, b: Treebank): boolean {
  const columns = ['form', 'upos', 'xpos', 'deprel'] as const;
  const isAlike = (head: number, word: number): boolean =>
    head === b.head[word] && columns.every((name) => valueAt(a[name], word) === valueAt(b[name], word));
  return a.wordCount === b.wordCount && a.head.every(isAlike);
}

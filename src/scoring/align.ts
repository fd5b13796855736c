import { counted, InputError, type Place, quote } from '../base/errors.ts';
import { selectSentences } from '../corpus/builder.ts';
import { requireSentences, sentenceName, sentenceOf, type Treebank } from '../corpus/treebank.ts';
import { alignWords, type Side } from './align-words.ts';
import { type MatchingSentences, matchSentences } from './matching.ts';
import type { Counts } from './metrics.ts';
import { type Alignment, UNALIGNED } from './run.ts';
import { firstDifference, plainForm, textOf, tokenAt, withoutSpaces } from './text.ts';

/** The two files do not spell the same text. If `matching` is above 0, `matchingOnly` would score those sentences. */
export class TextDiffers extends InputError {
  constructor(
    cause: string,
    place: Place,
    readonly matching: number,
  ) {
    super(cause, place);
  }
}

/** How many spans both sides have. Spans tile the text, so each runs from one bound to the next. */
function countSpans(gold: Side, system: Side, boundsOf: (side: Side) => Int32Array): Counts {
  const goldBounds = boundsOf(gold);
  const systemBounds = boundsOf(system);
  let correct = 0;
  for (let g = 0, s = 0; g + 1 < goldBounds.length && s + 1 < systemBounds.length; ) {
    if (goldBounds[g] < systemBounds[s]) g++;
    else if (goldBounds[g] > systemBounds[s]) s++;
    else if (goldBounds[++g] === systemBounds[++s]) correct++;
  }
  return { correct, gold: goldBounds.length - 1, system: systemBounds.length - 1 };
}

function tokenBounds({ start, end }: Side): Int32Array {
  const bounds = new Int32Array(start.length + 1);
  let count = 1;
  for (let word = 0; word < end.length; word++) if (end[word] !== bounds[count - 1]) bounds[count++] = end[word];
  return bounds.subarray(0, count);
}

function sentenceBounds({ treebank, end }: Side): Int32Array {
  return treebank.sentenceStart.map((word) => (word === 0 ? 0 : end[word - 1]));
}

function finish(gold: Side, system: Side, systemOf: Int32Array, decomposed: boolean): Alignment {
  const goldOf = new Int32Array(system.start.length).fill(UNALIGNED);
  const goldSentenceOf = new Int32Array(system.start.length);
  const bounds = sentenceBounds(gold);
  for (let word = 0, sentence = 0; word < goldOf.length; word++) {
    while (system.start[word] >= bounds[sentence + 1]) sentence++;
    goldSentenceOf[word] = sentence;
  }
  const { sentenceStart } = gold.treebank;
  for (let word = 0, sentence = 0; word < systemOf.length; word++) {
    if (word === sentenceStart[sentence + 1]) sentence++;
    if (systemOf[word] === UNALIGNED) continue;
    goldOf[systemOf[word]] = word;
    goldSentenceOf[systemOf[word]] = sentence;
  }
  const tokens = countSpans(gold, system, tokenBounds);
  const sentences = countSpans(gold, system, sentenceBounds);
  return {
    gold: gold.treebank,
    system: system.treebank,
    systemOf,
    goldOf,
    goldSentenceOf,
    decomposed,
    tokens,
    sentences,
  };
}

function alignByCharacters(gold: Treebank, system: Treebank, decomposed: boolean): Alignment | undefined {
  const clean = decomposed ? plainForm : withoutSpaces;
  const goldSide = { ...textOf(gold, clean), treebank: gold };
  const systemSide = { ...textOf(system, clean), treebank: system };
  if (firstDifference(goldSide, systemSide) >= 0) return undefined;
  // The official scorer leaves the spaces in a word that is part of a multiword token.
  const keyOf = (form: string, multiword: boolean): string =>
    (multiword && !decomposed ? form : clean(form)).toLowerCase();
  return finish(goldSide, systemSide, alignWords(goldSide, systemSide, keyOf), decomposed);
}

/** Spans counted in words rather than in characters. */
function wordSpans(treebank: Treebank): Side {
  const start = treebank.head.map((_, word) => word);
  const end = start.map((word) => word + 1);
  for (const { first, last } of treebank.multiwords) {
    start.fill(first, first, last + 1);
    end.fill(last + 1, first, last + 1);
  }
  return { treebank, start, end, multiword: new Uint8Array(start.length) };
}

function alignByWords(gold: Treebank, system: Treebank): Alignment | undefined {
  if (gold.wordCount !== system.wordCount) return undefined;
  const goldForms = gold.form.values.map(plainForm);
  const systemForms = system.form.values.map(plainForm);
  if (gold.form.ids.some((id, word) => goldForms[id] !== systemForms[system.form.ids[word]])) return undefined;
  const systemOf = gold.head.map((_, word) => word);
  return { ...finish(wordSpans(gold), wordSpans(system), systemOf, true), wordByWord: true };
}

function alignWhole(gold: Treebank, system: Treebank): Alignment | undefined {
  return alignByCharacters(gold, system, false) ?? alignByCharacters(gold, system, true) ?? alignByWords(gold, system);
}

function wordsOf({ sentenceStart }: Treebank, sentences: number[]): number[] {
  const words: number[] = [];
  for (const sentence of sentences) {
    for (let word = sentenceStart[sentence]; word < sentenceStart[sentence + 1]; word++) words.push(word);
  }
  return words;
}

/** Aligns the matching sentences on their own, and puts the result back into the indices of the whole files. */
function alignMatching(gold: Treebank, system: Treebank, matching: MatchingSentences): Alignment | undefined {
  const part = alignWhole(selectSentences(gold, matching.gold), selectSentences(system, matching.system));
  if (!part) return undefined;
  const goldWords = wordsOf(gold, matching.gold);
  const systemOf = new Int32Array(gold.wordCount).fill(UNALIGNED);
  const goldOf = new Int32Array(system.wordCount).fill(UNALIGNED);
  const goldSentenceOf = new Int32Array(system.wordCount).fill(-1);
  wordsOf(system, matching.system).forEach((word, at) => {
    goldSentenceOf[word] = matching.gold[part.goldSentenceOf[at]];
    if (part.goldOf[at] === UNALIGNED) return;
    goldOf[word] = goldWords[part.goldOf[at]];
    systemOf[goldOf[word]] = word;
  });
  return { ...part, gold, system, systemOf, goldOf, goldSentenceOf, matching: Int32Array.from(matching.gold) };
}

/** The first word of each file at which the two part ways; -1 for a file that has ended by then. */
function firstDifferingWords(gold: Treebank, system: Treebank): [number, number] {
  const goldText = textOf(gold, plainForm);
  const systemText = textOf(system, plainForm);
  const at = firstDifference(goldText, systemText);
  const g = goldText.end.findIndex((end) => end > at);
  const s = systemText.end.findIndex((end) => end > at);
  // `shell` for `shells` differs first in what follows it, so step back to the word that began with the other's.
  if (g >= 0 && goldText.start[g] < at && (s < 0 || systemText.start[s] === at)) {
    return [g, (s < 0 ? system.wordCount : s) - 1];
  }
  if (s >= 0 && systemText.start[s] < at && (g < 0 || goldText.start[g] === at)) {
    return [(g < 0 ? gold.wordCount : g) - 1, s];
  }
  return [g, s];
}

function textDiffers(gold: Treebank, system: Treebank, matching: number): TextDiffers {
  const [g, s] = firstDifferingWords(gold, system);
  const systemToken = tokenAt(system, s < 0 ? system.wordCount - 1 : s);
  const found = s < 0 ? 'this file ends' : `this file has ${quote(systemToken.form)}`;
  let difference = `${gold.file} has ended where ${found}`;
  if (g >= 0) {
    const { form, line } = tokenAt(gold, g);
    const sentence = quote(sentenceName(gold, sentenceOf(gold, g)));
    difference = `in sentence ${sentence}, ${gold.file} has ${quote(form)} (line ${line}) where ${found}`;
  }
  const rest =
    matching > 0
      ? `The sentences that match (${matching} of ${gold.sentenceCount}) can be scored on their own.`
      : `None of its ${counted(gold.sentenceCount, 'sentence')} matches: is it the right gold file?`;
  const place = { file: system.file, line: systemToken.line };
  return new TextDiffers(`the text differs from gold's: ${difference}. ${rest}`, place, matching);
}

/** Aligns a system's output with gold, or throws an `InputError`: a `TextDiffers` if the texts are not the same. */
export function align(gold: Treebank, system: Treebank, matchingOnly = false): Alignment {
  requireSentences(gold);
  requireSentences(system);
  const whole = alignWhole(gold, system);
  if (whole) return whole;
  const matching = matchSentences(gold, system);
  const part = matchingOnly && matching.gold.length > 0 ? alignMatching(gold, system, matching) : undefined;
  if (!part) throw textDiffers(gold, system, matching.gold.length);
  return part;
}

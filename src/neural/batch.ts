import { Random } from '../base/random.ts';
import type { Recipe } from '../study/training-settings.ts';
import { FIRST_ROW, ROOT_ROW, type Text, UNKNOWN_ROW, type Vocabulary } from './vocabulary.ts';

/** Some sentences, as a network reads them. A token is a word, or the ROOT that follows each sentence. */
export interface Batch {
  sentences: number[];
  /** Sentence `sentences[i]` is the tokens from `tokenStart[i]` up to `tokenStart[i + 1]`. */
  tokenStart: Int32Array;
  /** Per token. */
  wordRows: Int32Array;
  tagRows: Int32Array;
  spellingIds: Int32Array;
  /** The batch's distinct forms, as indices into `characterRows`, its distinct characters. */
  spellings: number[][];
  characterRows: Int32Array;
  /** Of the whole text. */
  longestSpelling: number;
}

/** Words per batch when nothing is learned. */
export const PREDICTION_WORDS = 4000;

/** Lengths are blurred by up to this factor before sorting, so that a batch has some variety. */
const LENGTH_BLUR = 1.3;

function numberIn<Item>(numbers: Map<Item, number>, item: Item): number {
  const known = numbers.get(item);
  if (known !== undefined) return known;
  numbers.set(item, numbers.size);
  return numbers.size - 1;
}

export function makeBatch(text: Text, sentences: number[]): Batch {
  const { sentenceStart, longestSpelling } = text;
  const tokenStart = new Int32Array(sentences.length + 1);
  sentences.forEach((sentence, at) => {
    tokenStart[at + 1] = tokenStart[at] + sentenceStart[sentence + 1] - sentenceStart[sentence] + 1;
  });
  const wordRows = new Int32Array(tokenStart[sentences.length]).fill(ROOT_ROW);
  const tagRows = wordRows.slice();
  const spellingIds = new Int32Array(wordRows.length);
  const spellings = new Map<number[], number>([[[ROOT_ROW], 0]]);
  sentences.forEach((sentence, at) => {
    for (let word = sentenceStart[sentence], token = tokenStart[at]; word < sentenceStart[sentence + 1]; word++) {
      wordRows[token] = text.wordRows[word];
      tagRows[token] = text.tagRows[word];
      spellingIds[token++] = numberIn(spellings, text.spellings[text.formIds[word]]);
    }
  });
  const characters = new Map<number, number>();
  const spelled = Array.from(spellings.keys(), (rows) => rows.map((row) => numberIn(characters, row)));
  const characterRows = Int32Array.from(characters.keys());
  return { sentences, tokenStart, wordRows, tagRows, spellingIds, spellings: spelled, characterRows, longestSpelling };
}

/** Word dropout (Kiperwasser and Goldberg 2016, section 6), and its like for characters and tags. It trains the unknown rows. */
export function hideRareItems(batch: Batch, vocabulary: Vocabulary, recipe: Recipe, random: Random): Batch {
  const hide = (rows: Int32Array, chance: (item: number) => number): Int32Array =>
    rows.map((row) => (row >= FIRST_ROW && random.next() < chance(row - FIRST_ROW) ? UNKNOWN_ROW : row));
  const { wordCounts, characterCounts } = vocabulary;
  const { wordDropout, charDropout, tagDropout } = recipe;
  return {
    ...batch,
    wordRows: hide(batch.wordRows, (word) => wordDropout / (wordDropout + wordCounts[word])),
    tagRows: hide(batch.tagRows, () => tagDropout),
    characterRows: hide(batch.characterRows, (at) => charDropout / (charDropout + characterCounts[at])),
  };
}

/** Each sentence's stand-in: a random one of the same length. */
function shuffleWithinLengths(lengths: Int32Array, random: Random): Int32Array {
  const byLength = (sentences: number[]): number[] => sentences.sort((a, b) => lengths[a] - lengths[b]);
  const shuffled = byLength(random.shuffle([...lengths.keys()]));
  const standIns = new Int32Array(lengths.length);
  for (const [at, sentence] of byLength([...lengths.keys()]).entries()) standIns[sentence] = shuffled[at];
  return standIns;
}

/**
 * Groups all sentences into batches of about `words` words. Sentences of like length go together, since a batch
 * takes as many steps as its longest. With a generator, the order of the batches and the sentences in each are random,
 * but their lengths are the same every time, so that WebGL meets no new shape after the first epoch.
 */
export function groupSentences({ sentenceStart }: Text, words: number, random?: Random): number[][] {
  const lengths = sentenceStart.subarray(1).map((end, sentence) => end - sentenceStart[sentence]);
  const blur = new Random(1);
  const keys = Float64Array.from(lengths, (length) => length * LENGTH_BLUR ** (random ? blur.next() : 0));
  const standIns = random && shuffleWithinLengths(lengths, random);
  const groups: number[][] = [];
  let room = 0;
  for (const sentence of [...keys.keys()].sort((a, b) => keys[a] - keys[b])) {
    if (room < lengths[sentence] / 2) {
      groups.push([]);
      room = words;
    }
    groups[groups.length - 1].push(standIns?.[sentence] ?? sentence);
    room -= lengths[sentence];
  }
  return random?.shuffle(groups) ?? groups;
}

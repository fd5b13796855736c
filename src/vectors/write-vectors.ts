import type { WordVectors } from './word-vectors.ts';

const WORDS_PER_PIECE = 256;

/** word2vec's text format, in pieces. */
export function* writeVectorText({ words, size, values }: WordVectors): Generator<string> {
  let piece = `${words.length} ${size}\n`;
  for (let word = 0; word < words.length; word++) {
    piece += words[word];
    for (let at = word * size; at < (word + 1) * size; at++) piece += ` ${Math.round(values[at] * 1e4) / 1e4}`;
    piece += '\n';
    if (word % WORDS_PER_PIECE === 0) {
      yield piece;
      piece = '';
    }
  }
  yield piece;
}

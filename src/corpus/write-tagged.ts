import { type Column, type Treebank, valueAt } from './treebank.ts';

const PIECE_LENGTH = 1 << 16;

/** One token a line, as form TAB tag and any further columns, with a blank line after each sentence. */
export function* writeTagged(treebank: Treebank, tags: Column): Generator<string> {
  const { sentenceStart, form, extra } = treebank;
  const afterForm = tags.values.map((tag) => `\t${tag}`);
  const lineEnds = extra.values.map((columns) => `${columns}\n`);
  let piece = '';
  for (let sentence = 0; sentence < treebank.sentenceCount; sentence++) {
    piece += treebank.comments[sentence];
    for (let word = sentenceStart[sentence]; word < sentenceStart[sentence + 1]; word++) {
      piece += valueAt(form, word) + afterForm[tags.ids[word]] + lineEnds[extra.ids[word]];
      if (piece.length >= PIECE_LENGTH) {
        yield piece;
        piece = '';
      }
    }
    piece += '\n';
  }
  yield piece + treebank.trailer;
}

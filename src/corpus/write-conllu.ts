import { NO_HEAD, type Treebank, valueAt } from './treebank.ts';

const PIECE_LENGTH = 1 << 16;

function wordLine(treebank: Treebank, word: number, id: number): string {
  const { form, lemma, upos, xpos, feats, head, deprel, deps, misc, extra } = treebank;
  const lexical = `${id}\t${valueAt(form, word)}\t${valueAt(lemma, word)}`;
  const tags = `${valueAt(upos, word)}\t${valueAt(xpos, word)}\t${valueAt(feats, word)}`;
  const arcs = `${head[word] === NO_HEAD ? '_' : head[word]}\t${valueAt(deprel, word)}\t${valueAt(deps, word)}`;
  return `${lexical}\t${tags}\t${arcs}\t${valueAt(misc, word)}${valueAt(extra, word)}\n`;
}

/** The treebank as CoNLL-U, in pieces of whole sentences. For a well-formed file, these are the bytes that were read. */
export function* writeConllu(treebank: Treebank): Generator<string> {
  const { sentenceStart, multiwords, emptyNodes } = treebank;
  let piece = '';
  let token = 0;
  let node = 0;
  for (let sentence = 0; sentence < treebank.sentenceCount; sentence++) {
    const start = sentenceStart[sentence];
    const length = sentenceStart[sentence + 1] - start;
    piece += treebank.comments[sentence];
    for (let id = 0; id <= length; id++) {
      if (id > 0) piece += wordLine(treebank, start + id - 1, id);
      for (; emptyNodes[node]?.sentence === sentence && emptyNodes[node].after === id; node++) {
        piece += `${emptyNodes[node].fields.join('\t')}\n`;
      }
      if (id < length && multiwords[token]?.first === start + id) {
        const { last, fields } = multiwords[token++];
        piece += `${id + 1}-${last - start + 1}\t${fields.join('\t')}\n`;
      }
    }
    piece += '\n';
    if (piece.length >= PIECE_LENGTH) {
      yield piece;
      piece = '';
    }
  }
  yield piece + treebank.trailer;
}

/** Each piece is encoded as it comes. Until then it is a tree of small strings, ten times the size. */
export function textFile(pieces: Iterable<string>, name: string): File {
  return new File(
    Array.from(pieces, (piece) => new Blob([piece])),
    name,
    { type: 'text/plain' },
  );
}

export function conlluFile(treebank: Treebank, name: string): File {
  return textFile(writeConllu(treebank), name);
}

/** Treebanks end to end, such as the parts of a training set. */
export function joinedFile(parts: Treebank[], name: string): File {
  return new File(
    parts.map((part) => conlluFile(part, name)),
    name,
    { type: 'text/plain' },
  );
}

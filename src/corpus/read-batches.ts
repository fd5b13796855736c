import type { Input } from '../base/input.ts';
import { readPieces } from '../base/lines.ts';
import { ConlluReader } from './read-conllu.ts';
import { FormatTeller, finishReading, type Reader, type TaggerInput } from './read-conllu-or-tagged.ts';

const LINE_FEED = 10;
/** A piece shorter than this is all that its writer had to give for now. */
const SHORT_PIECE = 1 << 15;
const CONLLU_START = /^(#|1[\t-])/;

/** Where the last blank line that ends a sentence ends, or 0. A stray one may stand inside a sentence of CoNLL-U. */
function endOfSentences(bytes: Uint8Array, isConllu: boolean): number {
  for (let end = bytes.length; end > 0; end--) {
    if (bytes[end - 1] !== LINE_FEED || (end > 1 && bytes[end - 2] !== LINE_FEED)) continue;
    if (!isConllu) return end;
    const next = String.fromCharCode(...bytes.subarray(end, end + 2));
    if (next === '' ? bytes.length < SHORT_PIECE : CONLLU_START.test(next)) return end;
  }
  return 0;
}

/**
 * Reads CoNLL-U or one token a line in batches of whole sentences, each as soon as it has arrived, so that an input
 * of any length takes little memory. A kind of notice comes once, with the first batch that has it.
 */
export async function readBatches(input: Input, onBatch: (batch: TaggerInput) => Promise<void> | void): Promise<void> {
  const ready: TaggerInput[] = [];
  const noticed = new Set<string>();
  const handOn = async (): Promise<void> => {
    for (const { format, treebank } of ready.splice(0)) {
      const notices = treebank.notices.filter(({ message }) => !noticed.has(message));
      for (const { message } of notices) noticed.add(message);
      await onBatch({ format, treebank: { ...treebank, notices } });
    }
  };
  let current: Reader | undefined;
  const teller = new FormatTeller(input.name, (first, bytes, line) => {
    current ??= first;
    const end = endOfSentences(bytes, current instanceof ConlluReader);
    if (end === 0) return current.addPiece(bytes, line);
    const nextLine = current.addPiece(bytes.subarray(0, end), line);
    if (!(current instanceof ConlluReader)) {
      ready.push({ format: 'tagged', treebank: current.take() });
    } else if (current.hasSentences) {
      ready.push(finishReading(current));
      current = current.next();
    }
    return current.addPiece(bytes.subarray(end), nextLine);
  });
  await readPieces(input, (bytes, line) => teller.addPiece(bytes, line), handOn);
  const first = teller.decide();
  ready.push(finishReading(current ?? first));
  await handOn();
}

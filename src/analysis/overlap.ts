import { counted, type Notice } from '../base/errors.ts';
import type { Treebank } from '../corpus/treebank.ts';
import { sentenceTexts } from '../scoring/text.ts';

/** Says how many evaluation sentences are in the training set too, however they are tokenised. */
export function overlapNotice(train: Treebank[], gold: Treebank): Notice | undefined {
  const seen = new Set(train.flatMap(sentenceTexts));
  const shared = sentenceTexts(gold).flatMap((text, sentence) => (seen.has(text) ? [sentence] : []));
  if (shared.length === 0) return undefined;
  const { sentenceStart, sentenceCount, wordCount } = gold;
  const words = shared.reduce((sum, sentence) => sum + sentenceStart[sentence + 1] - sentenceStart[sentence], 0);
  const extent = `${shared.length.toLocaleString('en')} of ${counted(sentenceCount, 'sentence')}`;
  const share = `${((100 * words) / wordCount).toFixed(1)}% of the words`;
  return {
    file: gold.file,
    line: gold.line[sentenceStart[shared[0]]],
    message: `the training set overlaps this one: it also has ${extent} (${share}), on which scores will be too high.`,
  };
}

import { commentValue, type Treebank } from '../src/corpus/treebank.ts';

/** A treebank's sentences joined by spaces, with a blank line before each new document. */
export function runningText(treebank: Treebank): string {
  return treebank.comments
    .map((comments, at) => (/^# newdoc/m.test(comments) ? '\n\n' : ' ') + commentValue(treebank, at, 'text'))
    .join('');
}

import { readdirSync, readFileSync } from 'node:fs';
import { type Column, valueAt } from '../../src/corpus/treebank.ts';
import { conllu, conlluText, sharedPath } from '../data.ts';

/** Sentences written as `form/TAG form/TAG …`. */
export const corpusOf = (...sentences: string[]) => conllu(conlluText(...sentences));

export const tagsOf = (column: Column) => Array.from(column.ids, (_, word) => valueAt(column, word));

/** Brown's sentences, files in name order, each as its lines of form TAB tag and a blank line. */
export function brownSentences() {
  const files = readdirSync(sharedPath('data/tagged/brown')).filter((name) => name.endsWith('.tt'));
  return files
    .sort()
    .flatMap((name) => readFileSync(sharedPath('data/tagged/brown', name), 'utf8').trim().split('\n\n'))
    .map((sentence) => `${sentence}\n\n`);
}

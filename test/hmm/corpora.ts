import { readdirSync, readFileSync } from 'node:fs';
import { selectSentences } from '../../src/corpus/builder.ts';
import { readConlluOrTagged } from '../../src/corpus/read-conllu-or-tagged.ts';
import { type Column, type Treebank, valueAt } from '../../src/corpus/treebank.ts';
import { conllu, conlluText, sharedPath, sharedTreebank } from '../data.ts';

/** Sentences written as `form/TAG form/TAG …`. */
export const corpusOf = (...sentences: string[]) => conllu(conlluText(...sentences));

export const tagsOf = (column: Column) => Array.from(column.ids, (_, word) => valueAt(column, word));

export const brownFiles = () =>
  readdirSync(sharedPath('data/tagged/brown'))
    .filter((name) => name.endsWith('.tt'))
    .sort()
    .map((name) => sharedPath('data/tagged/brown', name));

/** Brown's sentences, files in name order, each as its lines of form TAB tag and a blank line. */
export function brownSentences() {
  return brownFiles()
    .flatMap((path) => readFileSync(path, 'utf8').trim().split('\n\n'))
    .map((sentence) => `${sentence}\n\n`);
}

function sentenceTexts({ form, sentenceStart, sentenceCount }: Treebank) {
  const forms = tagsOf(form);
  return Array.from({ length: sentenceCount }, (_, at) =>
    forms.slice(sentenceStart[at], sentenceStart[at + 1]).join(' '),
  );
}

/** The training and test sets of a row. English is trained without the sentences that recur in dev or test. */
export async function split(name: string): Promise<Treebank[]> {
  if (name === 'Brown') {
    const sentences = brownSentences();
    const part = (isTest: boolean) =>
      new File([sentences.filter((_, at) => (at % 10 === 9) === isTest).join('')], name);
    return [(await readConlluOrTagged(part(false))).treebank, (await readConlluOrTagged(part(true))).treebank];
  }
  const train = await sharedTreebank('data/treebanks', name, 'train.conllu');
  const dev = await sharedTreebank('data/treebanks', name, 'dev.conllu');
  if (name !== 'en') return [train, dev];
  const heldOut = new Set([dev, await sharedTreebank('data/conll17/en/gold.conllu')].flatMap(sentenceTexts));
  return [
    selectSentences(
      train,
      sentenceTexts(train).flatMap((text, at) => (heldOut.has(text) ? [] : [at])),
    ),
    dev,
  ];
}

/** With HunPos's accuracy at orders 2.2 and 4.4. */
export const HUNPOS_ROWS = [
  ['ko', 'upos', 92.84, 92.24],
  ['en', 'upos', 92.75, 92.73],
  ['sv', 'upos', 94.5, 94.58],
  ['en', 'xpos', 92.59, 92.56],
  ['sv', 'xpos', 93.65, 93.45],
  ['Brown', 'upos', 96.51, 96.41],
] as const;

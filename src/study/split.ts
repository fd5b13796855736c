import { selectSentences } from '../corpus/builder.ts';
import { readConllu } from '../corpus/read-conllu.ts';
import { conlluFile } from '../corpus/write-conllu.ts';
import type { ImportedFile } from './outline.ts';

/** An 80/20 split of a treebank, as the files `NAME/train.conllu` and `NAME/dev.conllu`. Every fifth sentence is dev. */
export async function splitTreebank(name: string, file: File): Promise<ImportedFile[]> {
  const treebank = await readConllu(file);
  const sentences = Array.from({ length: treebank.sentenceCount }, (_, sentence) => sentence);
  return ['train', 'dev'].map((part) => {
    const chosen = sentences.filter((sentence) => (sentence % 5 === 4) === (part === 'dev'));
    return { path: `${name}/${part}.conllu`, file: conlluFile(selectSentences(treebank, chosen), `${part}.conllu`) };
  });
}

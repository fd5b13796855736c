import { isGiven, NO_HEAD, sentenceName, sentenceOf, type Treebank, valueAt } from '../../corpus/treebank.ts';
import type { Head, SentenceTrees, TagColumn, Tree, TreeNode } from './sentence-trees.ts';

const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Samaritan}\p{sc=Mandaic}\p{sc=Adlam}\p{sc=Hanifi_Rohingya}\p{sc=Imperial_Aramaic}\p{sc=Phoenician}\p{sc=Old_Turkic}\p{sc=Avestan}]/u;

/** By the first word with letters, as Unicode decides for a paragraph, unless most of the others are right to left. */
export function isRightToLeft(words: string[]): boolean {
  const directions = words.filter((word) => /\p{L}/u.test(word)).map((word) => RIGHT_TO_LEFT.test(word));
  return directions[0] === true || 2 * directions.filter(Boolean).length > directions.length;
}

export function wordsOf({ sentenceStart }: Treebank, sentence: number): number[] {
  const start = sentenceStart[sentence];
  return Array.from({ length: sentenceStart[sentence + 1] - start }, (_, at) => start + at);
}

/** A word's head as an index in its treebank. */
export function headWord(treebank: Treebank, word: number): number | 'root' | 'none' {
  const head = treebank.head[word];
  if (head === NO_HEAD) return 'none';
  return head === 0 ? 'root' : treebank.sentenceStart[sentenceOf(treebank, word)] + head - 1;
}

/** A run of consecutive words as nodes with no position yet. It may start or end inside a sentence. */
export function nodesOf(treebank: Treebank, words: number[], tags: TagColumn): TreeNode[] {
  const tagged = isGiven(treebank[tags]);
  const headOf = (word: number): Head => {
    const head = headWord(treebank, word);
    if (typeof head !== 'number') return head;
    return head >= words[0] && head < words[0] + words.length ? head - words[0] : 'elsewhere';
  };
  return words.map((word) => ({
    form: valueAt(treebank.form, word),
    tag: tagged ? valueAt(treebank[tags], word) : undefined,
    head: headOf(word),
    relation: valueAt(treebank.deprel, word),
  }));
}

/** The tree of a sentence whose words are the positions. */
export function ownTree(name: string, treebank: Treebank, sentence: number, tags: TagColumn): Tree {
  return {
    name,
    nodes: nodesOf(treebank, wordsOf(treebank, sentence), tags).map((node, position) => ({ ...node, position })),
  };
}

/** A sentence's words and tokens, with no tree yet. */
export function bareSentence(treebank: Treebank, sentence: number): SentenceTrees {
  const start = treebank.sentenceStart[sentence];
  const words = wordsOf(treebank, sentence).map((word) => valueAt(treebank.form, word));
  const tokens = treebank.multiwords
    .filter(({ first }) => first >= start && first < start + words.length)
    .map(({ first, last, fields }) => ({ form: fields[0], first: first - start, last: last - start }));
  return { name: sentenceName(treebank, sentence), rightToLeft: isRightToLeft(words), words, tokens, systems: [] };
}

export interface Parse {
  name: string;
  treebank: Treebank;
}

/** One sentence as one or more models parsed it, with no gold. They must all have been given the same words. */
export function parsedTrees(parses: Parse[], sentence: number): SentenceTrees {
  const systems = parses.map(({ name, treebank }) => ownTree(name, treebank, sentence, 'upos'));
  return { ...bareSentence(parses[0].treebank, sentence), systems };
}

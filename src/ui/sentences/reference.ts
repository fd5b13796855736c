import type { SentenceRef } from '../../analysis/results.ts';

/** In the address, a sentence is `treebank:number`, counted from 1. */
export function readRef(text = ''): SentenceRef | undefined {
  const match = /^(.*):([1-9]\d*)$/s.exec(text);
  return match ? { treebank: match[1], sentence: Number(match[2]) - 1 } : undefined;
}

export function writeRef({ treebank, sentence }: SentenceRef): string {
  return `${treebank}:${sentence + 1}`;
}

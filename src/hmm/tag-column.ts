import { Interner } from '../base/interner.ts';
import type { TaggerInput } from '../corpus/read-conllu-or-tagged.ts';
import { conlluComments } from '../corpus/read-tagged.ts';
import { type Column, constantColumn, mapColumn, type Treebank } from '../corpus/treebank.ts';
import type { TagColumn } from '../study/tagger-settings.ts';
import { UNTAGGED } from './counts.ts';
import { PairTable } from './pair-table.ts';

/** A column made from two. `combine` is called once for each pair of values that occurs. */
export function combineColumns(a: Column, b: Column, combine: (a: string, b: string) => string): Column {
  const pairs = new PairTable();
  const combined = new Interner();
  const idOfPair: number[] = [];
  const ids = new Int32Array(a.ids.length);
  for (let word = 0; word < ids.length; word++) {
    const pair = pairs.add(a.ids[word], b.ids[word], 0);
    if (pair === idOfPair.length) idOfPair.push(combined.intern(combine(a.values[a.ids[word]], b.values[b.ids[word]])));
    ids[word] = idOfPair[pair];
  }
  return { ids, values: combined.values };
}

/** The tags to learn. With its features, a tag is `NOUN|Number=Sing`. */
export function readTags(treebank: Treebank, column: TagColumn): Column {
  if (column !== 'upos+feats') return treebank[column];
  return combineColumns(treebank.upos, treebank.feats, (upos, feats) =>
    upos === UNTAGGED || feats === '_' ? upos : `${upos}|${feats}`,
  );
}

export function withTags(treebank: Treebank, column: TagColumn, tags: Column): Treebank {
  if (column !== 'upos+feats') return { ...treebank, [column]: tags };
  const upos = mapColumn(tags, (tag) => tag.split('|')[0]);
  return { ...treebank, upos, feats: mapColumn(tags, (tag) => tag.split('|').slice(1).join('|') || '_') };
}

/** What CoNLL-U can hold of a file. One token a line has tags that belong in no column yet, and TnT's comments. */
export function asConllu({ format, treebank }: TaggerInput): Treebank {
  if (format === 'conllu') return treebank;
  const blank = constantColumn(UNTAGGED, treebank.wordCount);
  const extra = constantColumn('', treebank.wordCount);
  return { ...treebank, upos: blank, xpos: blank, extra, ...conlluComments(treebank) };
}

import { hasHeads } from '../corpus/treebank.ts';
import { areAnnotatedAlike, beginAlike, withSameText } from './likeness.ts';
import { DATA_FOLDER, GOLD_WORD, isInDataFolder, OUTPUT_WORD, wordsOf } from './path-clues.ts';
import type { Document } from './roles.ts';

function pathOf({ clues }: Document): string {
  return [...clues.folders, clues.stem].join('/').toLowerCase();
}

function hasRawTwin(document: Document, documents: Document[]): boolean {
  const twin = pathOf(document).replace(/(.*)gold/, '$1raw');
  return documents.some((other) => other !== document && pathOf(other) === twin && hasHeads(other.treebank));
}

/** `stanza/gold/en` beside a parsed `stanza/raw/en` is an output from gold tokens, if the real gold is there too. */
export function namesItsInput(document: Document, documents: Document[]): boolean {
  const couldBeGold = (other: Document): boolean => {
    const { called, udName, folders } = other.clues;
    const isAbove = udName !== undefined && folders.length < document.clues.folders.length;
    const isNamedSo = called === 'gold' ? !hasRawTwin(other, documents) : isAbove || isInDataFolder(other.clues);
    return isNamedSo && beginAlike(other.treebank, document.treebank);
  };
  return hasRawTwin(document, documents) && documents.some(couldBeGold);
}

/** How much its folders speak for a file being gold. Of two that are even, the deeper one mirrors the other. */
function standing({ entry, clues: { folders } }: Document): number {
  if (entry.stated.role === 'gold') return Number.MAX_SAFE_INTEGER;
  const count = (pattern: RegExp): number => folders.filter((folder) => pattern.test(folder)).length;
  return count(DATA_FOLDER) + count(/^gold$/i) - count(OUTPUT_WORD) - folders.length / 100;
}

/** Parsers often write their output under the name, and even the folders, of the file that they were given. */
function mirrors(document: Document, original: Document): boolean {
  const { stem, folders } = document.clues;
  const isAmongOutputs = folders.some((name) => OUTPUT_WORD.test(name) && !original.clues.folders.includes(name));
  const isCalledGold = wordsOf(stem).some((word) => GOLD_WORD.test(word));
  return !isCalledGold && (stem === original.clues.stem || isAmongOutputs) && standing(document) < standing(original);
}

/** A gold file that is kept beside each run belongs to none of them, so it loses the folders that they do not share. */
function withSharedFolders(original: Document, copies: Document[]): Document {
  const peers = copies.filter((copy) => standing(copy) === standing(original));
  const folders = original.clues.folders.filter((folder) => peers.every(({ clues }) => clues.folders.includes(folder)));
  return { ...original, clues: { ...original.clues, folders } };
}

/**
 * Of files that look like gold, those that are, and the copies of those with their originals. The rest are outputs.
 * Files with one text that differ in annotation, and of which neither mirrors the other, are both gold: two releases.
 * `ownSets` are known to belong to their treebanks, and mirror nothing.
 */
export function settleRivals(
  claimants: Document[],
  ownSets: Document[],
): { gold: Document[]; copies: Map<Document, Document> } {
  const kept: Document[] = [];
  const copies = new Map<Document, Document>();
  for (const document of claimants.toSorted((a, b) => standing(b) - standing(a))) {
    const rivals = document.entry.stated.role ? [] : kept;
    const original = rivals.find(({ treebank }) => areAnnotatedAlike(treebank, document.treebank));
    const mirrored = ownSets.includes(document) ? [] : rivals.filter((rival) => mirrors(document, rival));
    if (original) copies.set(document, original);
    else if (withSameText(document.treebank, mirrored).length === 0) kept.push(document);
  }
  const copiesOf = (original: Document): Document[] => claimants.filter((other) => copies.get(other) === original);
  const gold = claimants.filter((document) => kept.includes(document));
  return { gold: gold.map((document) => withSharedFolders(document, copiesOf(document))), copies };
}

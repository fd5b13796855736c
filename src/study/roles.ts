import type { Treebank } from '../corpus/treebank.ts';
import type { Entry } from './entry.ts';
import { beginAlike, withSameText } from './likeness.ts';
import { type Clues, inSameFolder, isBareSplit, isInDataFolder, nameInStem, treebankName } from './path-clues.ts';
import { namesItsInput, settleRivals } from './rival-gold.ts';

/** A file that was read as CoNLL-U. */
export interface Document {
  entry: Entry;
  treebank: Treebank;
  clues: Clues;
}

export interface Roles extends Record<'train' | 'gold' | 'output', Document[]> {
  /** Files that have no role because they repeat another, with that other. */
  repeats: Map<Document, Document>;
  /** The gold files that nothing but the plainness of their names speaks for, with the other files of their text. */
  guesses: Map<Document, Document[]>;
}

/** Two tokenisations of one text differ in their number of words by less than this share. */
const SAME_LENGTH = 0.1;

function isTrain({ entry, clues }: Document): boolean {
  // A folder such as `results/` above `en/train.conllu` does not make it an output; `train.pred.conllu` is one.
  const isOutput = clues.called === 'output' && /pred|(?<!held.?)out|sys|parsed/i.test(clues.stem);
  return entry.stated.role ? entry.stated.role === 'train' : clues.split === 'train' && !isOutput;
}

/** A dev set that was said to be of a treebank, and lies beside that treebank's own training or gold file. */
export function isOwnSet({ entry: { stated }, clues }: Document, documents: Document[]): boolean {
  const isOwner = (other: Document): boolean =>
    (other.entry.stated.role === 'train' || other.entry.stated.role === 'gold') &&
    other.entry.stated.treebank === stated.treebank &&
    areSiblings(clues, other.clues) &&
    clues.split !== other.clues.split;
  return !stated.role && stated.treebank !== undefined && clues.split !== undefined && documents.some(isOwner);
}

function areSiblings(a: Clues, b: Clues): boolean {
  return inSameFolder(a, b) && nameInStem(a) === nameInStem(b);
}

/** It is said or called to be gold, or lies beside a training file of the same name, or in a UD repository. */
function isPlainlyGold(document: Document, train: Document[], documents: Document[]): boolean {
  const { entry, clues } = document;
  if (entry.stated.role) return entry.stated.role === 'gold';
  if (clues.called === 'gold') return !namesItsInput(document, documents);
  if (clues.udName !== undefined && clues.folders.at(-1)?.startsWith('UD_')) return true;
  return (
    isOwnSet(document, documents) ||
    (clues.split !== undefined && train.some((other) => areSiblings(clues, other.clues)))
  );
}

/** Among files with one text and no word of gold, the one whose name is plainest, if one is. */
function likeliestGold(group: Document[]): Document | undefined {
  const points = group.map((document) => {
    const { entry, clues } = document;
    if (entry.stated.role || clues.called === 'output') return 0;
    const others = group.filter((other) => other !== document).map((other) => other.clues.words);
    const isWithin = (words: Set<string>): boolean =>
      words.size > clues.words.size && [...clues.words].every((word) => words.has(word));
    return (
      (others.length > 0 && others.every(isWithin) ? 4 : 0) +
      (isBareSplit(clues) ? 2 : 0) +
      Number(clues.split !== undefined) +
      Number(isInDataFolder(clues))
    );
  });
  const best = Math.max(...points);
  return best > 0 && points.indexOf(best) === points.lastIndexOf(best) ? group[points.indexOf(best)] : undefined;
}

function groupByText(documents: Document[]): Document[][] {
  const groups: { treebank: Treebank; members: Document[] }[] = [];
  for (const document of documents) {
    const [group] = withSameText(document.treebank, groups);
    if (group) group.members.push(document);
    else groups.push({ treebank: document.treebank, members: [document] });
  }
  return groups.map(({ members }) => members);
}

/** `self-train.conllu`, with the text and about the length of a gold file of another name, is an output. */
function isNamedAfterTraining({ entry, treebank, clues }: Document, gold: Document[]): boolean {
  const isItsGold = (other: Document): boolean =>
    !['', treebankName(other.clues)].includes(nameInStem(clues)) &&
    Math.abs(treebank.wordCount / other.treebank.wordCount - 1) < SAME_LENGTH;
  return !entry.stated.role && gold.some((other) => beginAlike(treebank, other.treebank) && isItsGold(other));
}

/** The training files that only repeat another, in the folder of a copy of gold or of an output that mirrors it. */
function repeatedTraining(train: Document[], displaced: Document[]): Map<Document, Document> {
  const isDisplaced = ({ entry, clues }: Document): boolean =>
    !entry.stated.role && displaced.some((other) => inSameFolder(clues, other.clues));
  const originals = train.filter((document) => !isDisplaced(document));
  const repeats = new Map<Document, Document>();
  for (const document of train.filter(isDisplaced)) {
    const original = originals.find(({ treebank }) => beginAlike(treebank, document.treebank));
    if (original) repeats.set(document, original);
  }
  return repeats;
}

/** Gold files for the texts that have no plain one, each with the other files of its text. */
function guessGold(rest: Document[], gold: Document[]): Map<Document, Document[]> {
  const matched = rest.filter((document) => withSameText(document.treebank, gold).length > 0);
  const isAmong = (documents: Document[], { clues }: Document): boolean =>
    documents.some((other) => inSameFolder(clues, other.clues));
  const guesses = new Map<Document, Document[]>();
  for (const group of groupByText(rest.filter((document) => !matched.includes(document)))) {
    // A file that stands alone is a treebank, unless it keeps the company of gold files or of their outputs.
    const [{ entry, clues }] = group;
    const hasCompany = [...gold, ...matched].some(
      (other) => inSameFolder(clues, other.clues) || treebankName(clues) === treebankName(other.clues),
    );
    const isAlone = group.length === 1 && !entry.stated.role && clues.called !== 'output' && !hasCompany;
    const guess = isAlone ? group[0] : likeliestGold(group);
    if (!guess || (isAmong(matched, guess) && !isAmong(gold, guess))) continue;
    guesses.set(
      guess,
      group.filter((other) => other !== guess),
    );
  }
  return guesses;
}

/** Tells training files, gold files and outputs apart. In doubt a file is an output: a wrong gold gives wrong scores. */
export function guessRoles(documents: Document[]): Roles {
  const calledTrain = documents.filter(isTrain);
  const claimants = documents.filter(
    (document) => !calledTrain.includes(document) && isPlainlyGold(document, calledTrain, documents),
  );
  const { gold, copies } = settleRivals(
    claimants,
    claimants.filter((document) => isOwnSet(document, documents)),
  );
  const isGold = ({ entry }: Document): boolean => gold.some((other) => other.entry === entry);
  const train = calledTrain.filter((document) => !isNamedAfterTraining(document, gold));
  const repeats = new Map([
    ...copies,
    ...repeatedTraining(
      train,
      claimants.filter((document) => !isGold(document)),
    ),
  ]);
  const rest = documents.filter((document) => !train.includes(document) && !isGold(document) && !copies.has(document));
  const guesses = guessGold(rest, gold);
  return {
    train: train.filter((document) => !repeats.has(document)),
    gold: [...gold, ...guesses.keys()],
    output: rest.filter((document) => !guesses.has(document)),
    repeats,
    guesses,
  };
}

import { doubtAbout } from './doubts.ts';
import type { Entry } from './entry.ts';
import { beginAlike, withSameText } from './likeness.ts';
import type { Assignment } from './outline.ts';
import { type Clues, cluesOf, inSameFolder, nameInStem, treebankName, wordsOf } from './path-clues.ts';
import { type Document, guessRoles, type Roles } from './roles.ts';
import { nameRuns } from './run-names.ts';

/** What was said of a file, filled out with guesses. */
export interface Placement extends Assignment {
  remark?: string;
  /** For a gold file: why the user should check that it is the right one. */
  doubt?: string;
  /** For a second evaluation set of a treebank: that treebank, whose training file and vectors it shares. */
  parent?: string;
  /** For an output: it is a cross-validation of its treebank's training set. */
  isOfTraining?: boolean;
}

const UNPLACED: Placement = { role: 'ignored', treebank: '', system: '', seed: 1, matchingOnly: false };
/** Which gold file is the evaluation set, when outputs do not decide it. */
const PREFERENCE = ['dev', undefined, 'test', 'train'];

/** Each file's treebank. A name that two like files in different folders would share gives way to the folders. */
function nameTreebanks(documents: Document[]): Map<Document, string> {
  const guesses = documents.map(({ clues }) => treebankName(clues));
  const nameOf = ({ entry, clues }: Document, at: number): string => {
    const namesakes = documents
      .filter((other, index) => guesses[index] === guesses[at] && !other.entry.stated.treebank)
      .map(({ clues }) => clues);
    const clash = namesakes.some((a) => namesakes.some((b) => a.split === b.split && !inSameFolder(a, b)));
    const folders = clues.folders.filter((folder, depth) => namesakes.some((other) => other.folders[depth] !== folder));
    return entry.stated.treebank ?? (clash ? [...new Set([...folders, guesses[at]])].join('/') : guesses[at]);
  };
  return new Map(documents.map((document, at) => [document, nameOf(document, at)]));
}

/** Of several gold files, the one whose path is most like the given one. */
function nearest(clues: Clues, candidates: Document[]): Document | undefined {
  const likeness = ({ clues: other }: Document): number =>
    [...other.words].filter((word) => clues.words.has(word)).length + Number(inSameFolder(clues, other));
  return candidates.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** By its text. Failing that, the gold file beside it or the only one, against which it can be told what differs. */
function goldFor(
  { entry, treebank, clues }: Document,
  gold: Document[],
  names: Map<Document, string>,
): Document | undefined {
  // A treebank's guessed name can change as more files arrive, and a run must not lose its gold file by that.
  const named = gold.filter((document) => names.get(document) === entry.stated.treebank);
  const candidates = named.length > 0 ? named : gold;
  const beside = candidates.filter((document) => inSameFolder(clues, document.clues));
  const fallback = [beside, candidates].find(({ length }) => length === 1);
  return nearest(clues, withSameText(treebank, candidates)) ?? fallback?.[0];
}

/** Keeps the gold files that outputs match or that were said to be gold; failing those, one for each treebank. */
function placeGold(
  gold: Document[],
  names: Map<Document, string>,
  matched: Set<Document | undefined>,
): Map<Document, Placement> {
  const placements = new Map<Document, Placement>();
  for (const treebank of new Set(gold.map((document) => names.get(document) ?? ''))) {
    const sets = gold.filter((document) => names.get(document) === treebank);
    sets.sort((a, b) => PREFERENCE.indexOf(a.clues.split) - PREFERENCE.indexOf(b.clues.split));
    const wanted = sets.filter((document) => matched.has(document) || document.entry.stated.role === 'gold');
    const [main = sets[0], ...further] = wanted;
    const remark = `Not in use: ${main.entry.path} is the evaluation set.`;
    for (const document of sets) placements.set(document, { ...UNPLACED, treebank, remark });
    placements.set(main, { ...UNPLACED, role: 'gold', treebank });
    further.forEach((document, at) => {
      const { split } = document.clues;
      const isOnly = wanted.filter(({ clues }) => clues.split === split).length === 1;
      const name = `${treebank} ${(isOnly && split) || at + 2}`;
      placements.set(document, { ...UNPLACED, role: 'gold', treebank: name, parent: treebank });
    });
  }
  return placements;
}

function only<Item>(items: Item[]): Item | undefined {
  return new Set(items).size === 1 ? items[0] : undefined;
}

/** A training file whose name no gold file has joins one that is plainly its own: `train.conllu`, `en_ewt` for `en`. */
function treebankForTrain(train: Document, gold: Document[], names: Map<Document, string>): string {
  const own = names.get(train) ?? '';
  if (train.entry.stated.treebank !== undefined || gold.some((document) => names.get(document) === own)) return own;
  const trained = new Set([...names].filter(([document]) => !gold.includes(document)).map(([, name]) => name));
  const free = gold.filter((document) => !trained.has(names.get(document) ?? ''));
  const isRelated = (document: Document): boolean => {
    const name = names.get(document) ?? '';
    const isUnnamed = nameInStem(train.clues) === '' || nameInStem(document.clues) === '';
    const isNear =
      inSameFolder(train.clues, document.clues) || [train, document].some(({ clues }) => clues.folders.length === 0);
    return own.startsWith(`${name}_`) || name.startsWith(`${own}_`) || (isUnnamed && isNear && trained.size === 1);
  };
  return only(free.filter(isRelated).map((document) => names.get(document))) ?? own;
}

/** By a treebank's name or language code in the path (`cc.en.300.vec`), by folder, or because there is only one. */
function treebankForVectors(clues: Clues, placed: [Document, Placement][]): string | undefined {
  const tests = [
    (name: string): boolean => wordsOf(name).every((word) => clues.words.has(word)),
    (name: string): boolean => clues.words.has(wordsOf(name)[0]),
    (_: string, document: Document): boolean => inSameFolder(clues, document.clues),
    (): boolean => true,
  ];
  const named = placed.map(([document, { treebank, parent }]) => ({ document, name: parent ?? treebank }));
  return tests
    .map((test) => only(named.filter(({ name, document }) => test(name, document)).map(({ name }) => name)))
    .find(Boolean);
}

/** The training file that an output cross-validates, unless a gold file of its treebank has that text. */
function trainingFor({ entry, treebank }: Document, { train, gold }: Roles, names: Map<Document, string>): Document[] {
  const isOwn = (other: Document): boolean =>
    names.get(other) === entry.stated.treebank && beginAlike(treebank, other.treebank);
  return entry.trained?.folds && !gold.some(isOwn) ? withSameText(treebank, train) : [];
}

function placeDocuments(documents: Document[]): Map<Document, Placement> {
  const roles = guessRoles(documents);
  const { train, gold, output, repeats } = roles;
  const names = nameTreebanks([...train, ...gold]);
  const folded = output.map((document) => trainingFor(document, roles, names));
  const paired = output.map((document, at) => (folded[at].length > 0 ? undefined : goldFor(document, gold, names)));
  const placements = placeGold(gold, names, new Set(paired));
  for (const [document, placement] of placements) placement.doubt = doubtAbout(document, roles);
  for (const [document, { entry }] of repeats) {
    // It may yet be the dev set of the treebank that it was said to be of.
    const treebank = document.entry.stated.treebank ?? '';
    placements.set(document, { ...UNPLACED, treebank, remark: `Not in use: it repeats ${entry.path}.` });
  }
  for (const document of train) {
    placements.set(document, { ...UNPLACED, role: 'train', treebank: treebankForTrain(document, gold, names) });
  }
  const treebanks = output.map(({ entry: { stated } }, at) => {
    const owners = (paired[at] ? [paired[at]] : folded[at]).map((owner) => placements.get(owner)?.treebank);
    return owners.find((name) => name === stated.treebank) ?? owners[0] ?? stated.treebank ?? '';
  });
  const paths = output.map(({ clues }, at) => ({
    document: output[at],
    clues,
    treebank: treebanks[at],
    gold: paired[at]?.clues,
  }));
  // The paths of runs trained here are not the user's, and must not sway the names of the rest.
  const unnamed = paths.filter(({ document }) => !document.entry.trained);
  const runs = nameRuns(unnamed);
  for (const [at, path] of paths.entries()) {
    const { document, treebank } = path;
    placements.set(document, {
      ...UNPLACED,
      ...runs[unnamed.indexOf(path)],
      ...document.entry.stated,
      role: 'output',
      treebank,
      isOfTraining: folded[at].length > 0,
    });
  }
  return placements;
}

/** Pairs and names a study's files from their paths and their text. */
export function placeEntries(entries: Entry[]): Map<Entry, Placement> {
  const documents = entries.flatMap((entry): Document[] =>
    entry.content.kind === 'treebank' && entry.stated.role !== 'ignored'
      ? [{ entry, treebank: entry.content.treebank, clues: cluesOf(entry.path) }]
      : [],
  );
  const placed = [...placeDocuments(documents)];
  const ofEntry = new Map(placed.map(([{ entry }, placement]) => [entry, placement]));
  const owners = placed.filter(([, { role }]) => role === 'gold' || role === 'train');
  const placeOther = ({ content, stated, path }: Entry): Placement => {
    const role = stated.role ?? (content.kind === 'vectors' || content.kind === 'report' ? content.kind : 'ignored');
    if (role !== 'vectors')
      return { ...UNPLACED, ...stated, role, ...(content.kind === 'other' && { remark: content.remark }) };
    const treebank = stated.treebank ?? treebankForVectors(cluesOf(path), owners) ?? '';
    return {
      ...UNPLACED,
      role,
      treebank,
      ...(treebank === '' && { remark: 'Not in use until it is given a treebank.' }),
    };
  };
  return new Map(entries.map((entry) => [entry, ofEntry.get(entry) ?? placeOther(entry)]));
}

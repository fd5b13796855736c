import type { Treebank } from '../corpus/treebank.ts';
import type { Entry } from './entry.ts';
import { withSameText } from './likeness.ts';
import { type Clues, inSameFolder, nameInStem, treebankName } from './path-clues.ts';

/** A file that was read as CoNLL-U. */
export interface Document {
  entry: Entry;
  treebank: Treebank;
  clues: Clues;
}

export type Roles = Record<'train' | 'gold' | 'output', Document[]>;

function isTrain({ entry, clues }: Document): boolean {
  // A folder such as `results/` above `en/train.conllu` does not make it an output; `train.pred.conllu` is one.
  const isOutput = clues.called === 'output' && /pred|out|sys|parsed/i.test(clues.stem);
  return entry.stated.role ? entry.stated.role === 'train' : clues.split === 'train' && !isOutput;
}

/** It is said or called to be gold, or lies beside a training file of the same name, or in a UD repository. */
function isPlainlyGold({ entry, clues }: Document, train: Document[]): boolean {
  if (entry.stated.role) return entry.stated.role === 'gold';
  if (clues.called === 'gold') return true;
  if (clues.udName !== undefined && clues.folders.at(-1)?.startsWith('UD_')) return true;
  const isSibling = (other: Document): boolean =>
    inSameFolder(clues, other.clues) && nameInStem(clues) === nameInStem(other.clues);
  return clues.split !== undefined && train.some(isSibling);
}

/** Among files with one text and no word of gold, the one whose name is plainest, if one is. */
function likeliestGold(group: Document[]): Document | undefined {
  const points = group.map((document) => {
    const { entry, clues } = document;
    if (entry.stated.role || clues.called === 'output') return 0;
    const others = group.filter((other) => other !== document).map((other) => other.clues.words);
    const isWithin = (words: Set<string>): boolean =>
      words.size > clues.words.size && [...clues.words].every((word) => words.has(word));
    const isBareSplit = clues.split !== undefined && (clues.udName !== undefined || nameInStem(clues) === '');
    const isInDataFolder = /^(data|treebanks?|corpus|corpora|ud)$/i.test(clues.folders.at(-1) ?? '');
    return (
      (others.length > 0 && others.every(isWithin) ? 4 : 0) +
      (isBareSplit ? 2 : 0) +
      Number(clues.split !== undefined) +
      Number(isInDataFolder)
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

/** Tells training files, gold files and outputs apart. In doubt a file is an output: a wrong gold gives wrong scores. */
export function guessRoles(documents: Document[]): Roles {
  const train = documents.filter(isTrain);
  const rest = documents.filter((document) => !isTrain(document));
  const gold = rest.filter((document) => isPlainlyGold(document, train));
  const unmatched = rest.filter(
    (document) => !gold.includes(document) && withSameText(document.treebank, gold).length === 0,
  );
  const groups = groupByText(unmatched);
  gold.push(...groups.flatMap((group) => likeliestGold(group) ?? []));

  // A file that stands alone is a treebank, unless it keeps the company of gold files or of their outputs.
  const hasCompany = (document: Document): boolean =>
    rest.some(
      (other) =>
        !unmatched.includes(other) &&
        (inSameFolder(document.clues, other.clues) || treebankName(document.clues) === treebankName(other.clues)),
    );
  const alone = groups.filter((group) => group.length === 1).flat();
  gold.push(
    ...alone.filter(
      (document) =>
        !gold.includes(document) &&
        !document.entry.stated.role &&
        document.clues.called !== 'output' &&
        !hasCompany(document),
    ),
  );
  return {
    train,
    gold: rest.filter((document) => gold.includes(document)),
    output: rest.filter((document) => !gold.includes(document)),
  };
}

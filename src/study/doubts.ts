import { beginAlike } from './likeness.ts';
import { isBareSplit, isInDataFolder, OUTPUT_WORD } from './path-clues.ts';
import { type Document, isOwnSet, type Roles } from './roles.ts';

/** Two outputs such as `bert` and `bert-large` look just like a gold file and its output. */
function isDoubtful({ clues }: Document, others: Document[]): boolean {
  const isOutput = (other: Document): boolean =>
    other.entry.stated.role === 'output' || other.clues.called === 'output';
  const isAbove = (other: Document): boolean => clues.folders.every((folder, at) => folder === other.clues.folders[at]);
  return !(others.every(isOutput) || isInDataFolder(clues) || (isBareSplit(clues) && others.every(isAbove)));
}

/** It lies where gold is kept, and the file that was taken for its gold lies elsewhere. */
function liesLikeGold({ entry, clues }: Document, gold: Document): boolean {
  const isGuessed = !entry.stated.role && !gold.entry.stated.role;
  const isAmongOutputs = clues.called === 'output' || clues.folders.some((name) => OUTPUT_WORD.test(name));
  const holdsGold = clues.folders.every((folder, at) => folder === gold.clues.folders[at]);
  return isGuessed && isInDataFolder(clues) && !isAmongOutputs && !holdsGold && !isInDataFolder(gold.clues);
}

function isSettled(document: Document, gold: Document[]): boolean {
  const { role, treebank } = document.entry.stated;
  return (role === 'gold' && treebank !== undefined) || isOwnSet(document, gold);
}

/** Why the user should check that a gold file is the right one, if there is a reason. */
export function doubtAbout(document: Document, { gold, output, guesses }: Roles): string | undefined {
  const others = guesses.get(document);
  if (others && isDoubtful(document, others))
    return 'taken for gold only because its name is the plainest. If it is an output, add the gold file.';
  const hasItsText = (other: Document): boolean => other !== document && beginAlike(other.treebank, document.treebank);
  const rival = gold.find((other) => hasItsText(other) && !(isSettled(other, gold) && isSettled(document, gold)));
  if (rival)
    return `${rival.entry.path} has the same text and is taken for gold too. Check which outputs went to which.`;
  const overlooked = output.find((other) => liesLikeGold(other, document) && hasItsText(other));
  return (
    overlooked &&
    `taken for gold, and ${overlooked.entry.path} for an output. If it is the other way round, set their roles.`
  );
}

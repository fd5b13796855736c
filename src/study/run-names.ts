import { type Clues, GOLD_WORD, inSameFolder, isMarker, OUTPUT_WORD, withoutWords, wordsOf } from './path-clues.ts';
import { PAPER_SYSTEMS, withMinusSign } from './systems.ts';

/** An output, with the gold file that it was paired with. */
export interface PairedPath {
  clues: Clues;
  treebank: string;
  gold?: Clues;
}

const SEED = /(?:[-_.,\s]?seed[-_=\s]?|(?:^|[-_.,\s])(?:(?:run|rep)[-_=\s]?|s))(\d{1,9})(?=$|[-_.,\s])/i;
/** A name this short, such as the `a` of `system-a`, does not stand without the word before it. */
const SHORT = 2;

/** The folders and the stem of a path, with the seed taken out of them. */
function takeSeed({ folders, stem }: Clues, gold?: Clues): { parts: string[]; seed: number } {
  const parts = [...folders, stem].filter((part, at) => at === folders.length || part !== gold?.folders[at]);
  const named = parts.findLastIndex((part) => SEED.test(part));
  if (named >= 0)
    return {
      parts: parts.with(named, parts[named].replace(SEED, '').replace(/^[_.]|^-(?![A-Z]+$)/, '')),
      seed: Number(SEED.exec(parts[named])?.[1]),
    };
  const bare = parts.findLastIndex((part) => /^\d{1,3}$/.test(part));
  return bare < 0 ? { parts, seed: 1 } : { parts: parts.with(bare, ''), seed: Number(parts[bare]) };
}

function strip(parts: string[], drop: (word: string) => boolean): string[] {
  return parts.map((part) => withoutWords(part, drop)).filter(Boolean);
}

function treebankWords({ treebank, gold }: PairedPath): Set<string> {
  const words = [treebank, gold?.stem ?? '', gold?.folders.at(-1) ?? ''].flatMap(wordsOf);
  return new Set(words.filter((word) => !GOLD_WORD.test(word)));
}

/** Without the words that name the treebank, or that only say what kind of file it is. */
function ownParts(parts: string[], namesTreebank: (word: string, part: string) => boolean): string[] {
  const withKind = parts.flatMap((part) =>
    strip([part], (word) => isMarker(word) || namesTreebank(word.toLowerCase(), part)),
  );
  const bare = strip(withKind, (word) => OUTPUT_WORD.test(word));
  return bare.join('').length > SHORT
    ? bare
    : withKind.filter((part, at) => !OUTPUT_WORD.test(part) || (bare.length === 0 && at === withKind.length - 1));
}

/** A word in all of one treebank's outputs and in no others names that treebank, as `english` may for `en_ewt`. */
function withoutAliases(names: string[][], outputs: PairedPath[]): string[][] {
  const words = names.map((parts) => new Set(parts.flatMap(wordsOf)));
  if (new Set(outputs.map(({ treebank }) => treebank)).size < 2) return names;
  return names.map((parts, at) => {
    const isAlias = (word: string): boolean =>
      outputs.every(
        ({ treebank }, other) => words[other].has(word.toLowerCase()) === (treebank === outputs[at].treebank),
      );
    const rest = strip(parts, isAlias);
    return rest.length > 0 ? rest : parts;
  });
}

/** A folder with one file for each of several treebanks is one system, whatever else the files are called. */
function withoutFileNames(names: string[][], outputs: PairedPath[]): string[][] {
  return names.map((parts, at) => {
    const folder = outputs[at].clues.folders.findLast((name) => parts.includes(name));
    if (folder === undefined || parts.at(-2) !== folder) return parts;
    const kin = [...names.keys()].filter((other) => inSameFolder(outputs[other].clues, outputs[at].clues));
    const count = (nameOf: (other: number) => string): number => new Set(kin.map(nameOf)).size;
    const treebanks = count((other) => outputs[other].treebank);
    const isOneEach = count((other) => [outputs[other].treebank, ...names[other]].join('/')) === treebanks;
    return isOneEach && count((other) => names[other].join('/')) > 1 ? parts.slice(0, -1) : parts;
  });
}

/** A folder or file name that all have tells none apart. */
function withoutShared(names: string[][]): string[][] {
  let rest = names;
  for (const part of names[0] ?? []) {
    if (rest.every((parts) => parts.length > 1 && parts.includes(part)))
      rest = rest.map((parts) => parts.toSpliced(parts.indexOf(part), 1));
  }
  return rest;
}

function withPaperSpelling(name: string): string {
  const typed = withMinusSign(name);
  return PAPER_SYSTEMS.some((system) => system.name === typed) ? typed : name;
}

/** The system and the seed of each output, from what is left of its path. */
export function nameRuns(outputs: PairedPath[]): { system: string; seed: number }[] {
  const seeded = outputs.map(({ clues, gold }) => takeSeed(clues, gold));
  const words = outputs.map(treebankWords);
  // The `en` of `model-en` is the system's own if that folder also holds the output for another language.
  const own = seeded.map(({ parts }, at) =>
    ownParts(
      parts,
      (word, part) =>
        words[at].has(word) &&
        seeded.every((other, index) => !outputs[index].gold || !other.parts.includes(part) || words[index].has(word)),
    ),
  );
  const names = withoutShared(withoutFileNames(withoutAliases(own, outputs), outputs));
  return names.map((parts, at) => ({ system: withPaperSpelling(parts.join('/')) || 'system', seed: seeded[at].seed }));
}

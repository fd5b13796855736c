export type Split = 'train' | 'dev' | 'test';

/** What a path says about its file. */
export interface Clues {
  folders: string[];
  /** The file's name without its extensions. */
  stem: string;
  /** Of the whole path, lower-cased. */
  words: Set<string>;
  split?: Split;
  /** It is called gold, or an output, by its name or else by its nearest folder that says either. */
  called?: 'gold' | 'output';
  /** `en_ewt`, of a name such as `en_ewt-ud-train.conllu`. */
  udName?: string;
}

/** The separators before a word, and the word. `held-out` is one, so that it is not taken for an output. */
const WORD = /([-_.\s]*)(held[-_ ]out(?![^-_.\s])|[^-_.\s]+)/gi;
export const GOLD_WORD = /^(gold|ref|reference|truth)$/i;
export const OUTPUT_WORD = /^(pred|preds|predicted|predictions?|outputs?|out|sys|systems?|parsed|hyp|results?|runs)$/i;
export const DATA_FOLDER = /^(data|treebanks?|corpus|corpora|ud([-_.]?(treebanks|v?\d).*|_.+)?)$/i;
const SPLITS = new Map<string, Split>([
  ['train', 'train'],
  ['training', 'train'],
  ['dev', 'dev'],
  ['devel', 'dev'],
  ['development', 'dev'],
  ['val', 'dev'],
  ['valid', 'dev'],
  ['validation', 'dev'],
  ['test', 'test'],
]);
const EXTENSIONS = /(\.(conll[-_]?[ux]?|conllup|cupt|txt|tsv|tts?|gz|zip))+$/i;
/** `stanza-gold-tok` is an output that was given gold tokens. */
const GIVEN_GOLD = /gold[-_. ]?(tok|tag|u?pos|seg|sent|morph)/gi;

function splitOf(word: string): Split | undefined {
  return SPLITS.get(word.toLowerCase());
}

export function wordsOf(text: string): string[] {
  return Array.from(text.toLowerCase().matchAll(WORD), ([, , word]) => word);
}

function calledBy(words: string[]): Clues['called'] {
  if (words.some((word) => OUTPUT_WORD.test(word))) return 'output';
  return words.some((word) => GOLD_WORD.test(word)) ? 'gold' : undefined;
}

export function cluesOf(path: string): Clues {
  const folders = path
    .split('/')
    .filter((part) => !/^\.*$/.test(part))
    .map((part) => part.replace(EXTENSIONS, ''));
  const stem = folders.pop() ?? '';
  const stemWords = wordsOf(stem.replace(GIVEN_GOLD, 'pred '));
  // A folder says something only by its whole name, and only if it is near: `train-runs/` and `/srv/test/a/b/` do not.
  const near = folders.slice(-2).reverse();
  return {
    folders,
    stem,
    words: new Set([...folders, stem].flatMap(wordsOf)),
    split: [...stemWords.toReversed(), ...near].map(splitOf).find(Boolean),
    called: [stemWords, ...near.map((folder) => [folder])].map(calledBy).find(Boolean),
    udName: /^([a-z]+(?:_[a-z0-9]+)?)-ud-(?:train(?:-\w+)*|dev|test)$/i.exec(stem)?.[1],
  };
}

/** A name without the words that `drop` picks. What is left keeps its separators. */
export function withoutWords(name: string, drop: (word: string) => boolean): string {
  const pieces = Array.from(name.matchAll(WORD));
  const kept = pieces.filter(([, , word]) => !drop(word));
  if (kept.length === pieces.length) return name;
  return kept.map(([whole, , word], at) => (at === 0 && kept[0] !== pieces[0] ? word : whole)).join('');
}

/** A word that tells a file's part in a study, rather than which treebank or system it belongs to. */
export function isMarker(word: string): boolean {
  return splitOf(word) !== undefined || /^(ud|conll[ux]?)$/i.test(word);
}

/** The treebank that the name of a gold or training file speaks of. It is empty for `dev.conllu`. */
export function nameInStem({ udName, stem, split }: Clues): string {
  const isPart = (word: string): boolean => split === 'train' && /^(part)?\d{0,2}$/i.test(word);
  return udName ?? withoutWords(stem, (word) => isMarker(word) || GOLD_WORD.test(word) || isPart(word));
}

export function treebankName(clues: Clues): string {
  const folder = clues.folders.findLast((name) => !isMarker(name) && !GOLD_WORD.test(name));
  return nameInStem(clues) || folder?.replace(/^UD_/, '') || 'treebank';
}

export function inSameFolder(a: Clues, b: Clues): boolean {
  return a.folders.join('/') === b.folders.join('/');
}

export function isInDataFolder({ folders }: Clues): boolean {
  return DATA_FOLDER.test(folders.at(-1) ?? '');
}

export function isBareSplit(clues: Clues): boolean {
  return clues.split !== undefined && (clues.udName !== undefined || nameInStem(clues) === '');
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

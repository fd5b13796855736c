interface Entry {
  meaning: string;
  /** Other ways in which the page writes the term. */
  also?: string[];
  /** An everyday word too, so it is explained only where a `Term` asks for it. */
  onlyOnRequest?: true;
}

const entries = {
  LAS: { meaning: 'Labelled attachment score: the share of words that have the right head and the right relation.' },
  UAS: { meaning: 'Unlabelled attachment score: the share of words that have the right head, whatever the relation.' },
  HDLAS: {
    meaning:
      'Head and dependents LAS: a word is right only if its own arc is, and it has exactly its gold dependents with their relations. So a wrong arc counts against the heads too (Smith et al. 2018).',
  },
  CLAS: { meaning: 'LAS over content words only, so that languages with many function words are not favoured.' },
  MLAS: { meaning: 'CLAS in which a word also needs its UPOS, its features and its function words right.' },
  BLEX: { meaning: 'CLAS in which a word also needs its lemma right.' },
  ELAS: { meaning: 'LAS over the edges of the enhanced graph, where a word may have several heads.' },
  EULAS: { meaning: 'ELAS with the subtypes of relations left out.' },
  UPOS: {
    meaning:
      'One of the 17 parts of speech of Universal Dependencies, such as NOUN. As a score, the share that are right.',
    also: ['POS tag'],
  },
  XPOS: { meaning: 'A treebank’s own part-of-speech tag, such as NNS. As a score, the share that are right.' },
  UFeats: { meaning: 'The share of words whose universal features, such as Case and Number, are all right.' },
  AllTags: { meaning: 'The share of words whose UPOS, XPOS and universal features are all right.' },
  Lemmas: { meaning: 'The share of words that have the right dictionary form.' },
  Words: { meaning: 'How well a system splits the text into gold’s words.', onlyOnRequest: true },
  F1: {
    meaning:
      'The harmonic mean of precision and recall. It is plain accuracy when a system splits the text into the same words as gold.',
  },
  precision: { meaning: 'Of the words to which the system gave a category, the share that are right.' },
  gold: { meaning: 'The annotation that is taken to be right, and that systems are scored against.' },
  treebank: { meaning: 'Sentences annotated with their syntactic trees.', onlyOnRequest: true },
  'CoNLL-U': {
    meaning:
      'The file format of Universal Dependencies: a word to a line in ten tab-separated columns, and a blank line after each sentence.',
  },
  'model-labelled': { meaning: 'Annotated by a language model, not by people. It shows the tool and is no benchmark.' },
  relation: {
    meaning:
      'What a word is to its head, the word that it depends on: subject (nsubj) or object (obj), for example. An arc points from the head, with the relation as its label.',
    onlyOnRequest: true,
  },
  'frequency class': {
    meaning:
      'The natural log of a word’s relative frequency in the training set, rounded down. The lowest class holds the unseen words, and each next one is about 2.7 times as frequent.',
  },
  'unknown word': { meaning: 'A word whose form is not in the training set.', also: ['unknown words'] },
  'word class': { meaning: 'Open classes take new words (nouns, verbs); closed ones do not (pronouns, adpositions).' },
  projectivity: {
    meaning: 'An arc is projective if all the words under it descend from its head. Others cross another arc.',
    also: ['non-projective'],
  },
  'type-token ratio': {
    meaning: 'Distinct forms ÷ words. It is higher where morphology is rich, or the text is short.',
  },
  baseline: { meaning: 'The system that the others are compared against. Choose it in the rail.', onlyOnRequest: true },
  'macro mean': { meaning: 'The mean of the treebanks’ scores, each counting the same whatever its size.' },
  pooled: { meaning: 'The micro average: the words of all treebanks counted together, so a large one weighs more.' },
  '95% interval': {
    meaning:
      'How far the score might move with other sentences of the same kind, found by drawing the sentences again at random (a bootstrap).',
    also: ['95% intervals'],
  },
  'paired bootstrap': {
    meaning:
      'The sentences are drawn again at random many times, the same ones for each system, to see how often a difference holds.',
  },
  Holm: {
    meaning: 'A correction that raises p-values so that many tests together find no more by chance than one does.',
  },
  McNemar: { meaning: 'A test of two systems on the words that only one of them has right.' },
  'oracle ensemble': { meaning: 'The score if, for each word, we could pick whichever system is right: a ceiling.' },
  seed: {
    meaning: 'The number that fixes training’s random choices. Runs that differ only in seed show how much is chance.',
    also: ['seeds'],
  },
  epoch: { meaning: 'One pass of training over the training set.', also: ['epochs'] },
  'dev set': { meaning: 'Sentences kept out of training, on which each epoch is scored to choose the best.' },
  'cross-validation': {
    meaning: 'The sentences are split into folds, and each fold is analysed by a model that was trained on the others.',
  },
  'pre-trained vectors': {
    meaning:
      'Numbers for each word, learned from plain text, so that words which are used alike are close. They help with words that the treebank lacks.',
  },
  'character model': {
    meaning:
      'A small network that reads each word’s letters, so that its endings count even if the word is new. Its size is that of a letter’s vector.',
  },
  'predicted tags': {
    meaning: 'Parts of speech from a tagger, given to the parser as input. Gold tags in their place give a ceiling.',
  },
  sizes: {
    meaning:
      'Paper is the network of Smith et al. (2018). Small trains several times as fast, and is a few points of LAS worse.',
    onlyOnRequest: true,
  },
  recipe: {
    meaning:
      'How the network is trained: loss, learning rate and dropout. Fast needs far fewer epochs; Paper follows UUParser.',
    onlyOnRequest: true,
  },
  backend: {
    meaning: 'What does the arithmetic: the processor (wasm) or the graphics card (WebGL). Automatic times both.',
    onlyOnRequest: true,
  },
  confidence: {
    meaning:
      'The parser’s probability that a word has this head and relation: what is left after the other actions that would have led to another arc.',
  },
  'second choice': { meaning: 'The likeliest other arc for a word, and its probability.' },
  transition: {
    meaning:
      'One move of the parser: SHIFT, SWAP, LEFT-ARC or RIGHT-ARC. It takes the best-scored one until a tree is left.',
    also: ['transitions'],
    onlyOnRequest: true,
  },
  stack: { meaning: 'The words that have been read and still lack a head. The top is s0.', onlyOnRequest: true },
  buffer: { meaning: 'The words still to be read, and then ROOT. The first is b0.', onlyOnRequest: true },
  SHIFT: { meaning: 'Moves the first word of the buffer to the top of the stack.' },
  'LEFT-ARC': { meaning: 'Makes the top of the stack a dependent of the first word of the buffer, and takes it off.' },
  'RIGHT-ARC': { meaning: 'Makes the top of the stack a dependent of the word under it, and takes it off.' },
  SWAP: { meaning: 'Puts the top of the stack back behind the next word. Reordering words is how arcs come to cross.' },
  'oracle’s cost': {
    meaning:
      'How many gold arcs an action would put out of reach, and one more for a wrong relation. The oracle knows the gold tree. It has one fixed plan for SWAP, and rules out what goes against that.',
  },
  'tag order': { meaning: 'How many earlier tags a tag depends on in the HMM tagger. 2 is a trigram tagger.' },
  'emission order': { meaning: 'How many tags a word depends on in the HMM tagger, its own included.' },
  'held-out protocol': { meaning: 'The test fold is kept out of every step, so the figures are those of new text.' },
  optimistic: {
    meaning:
      'Forsbom (2009) tests on the corpus that trained the first tagger. A wide context then scores by memorising it, and does not do as well on new text.',
  },
  'one-standard-deviation rule': {
    meaning: 'Keep the smallest tree whose cross-validated error is within one standard deviation of the least.',
  },
} satisfies Record<string, Entry>;

export type TermName = keyof typeof entries;

/** Every term that the page explains. */
export const GLOSSARY: Record<TermName, Entry> = entries;

export function isTermName(name: string): name is TermName {
  return Object.hasOwn(GLOSSARY, name);
}

const NAME_OF = new Map(
  Object.keys(GLOSSARY)
    .filter(isTermName)
    .filter((name) => !GLOSSARY[name].onlyOnRequest)
    .flatMap((name) => [name, ...(GLOSSARY[name].also ?? [])].map((written) => [written, name] as const))
    .flatMap(([written, name]) => [written, written[0].toUpperCase() + written.slice(1)].map((each) => [each, name])),
);
const WRITTEN = new RegExp(
  `(?<![\\p{L}\\p{N}_./-])(${[...NAME_OF.keys()].join('|')})(?![\\p{L}\\p{N}_/-]|\\.\\p{L})`,
  'u',
);

/** A text in pieces, with the first mention of each term named. */
export function findTerms(text: string): { text: string; term?: TermName }[] {
  const seen = new Set<TermName | undefined>();
  return text.split(WRITTEN).map((piece) => {
    const term = NAME_OF.get(piece);
    const isFirst = !seen.has(term);
    seen.add(term);
    return { text: piece, term: isFirst ? term : undefined };
  });
}

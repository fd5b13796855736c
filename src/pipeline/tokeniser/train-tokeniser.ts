import { Random } from '../../base/random.ts';
import { endOf, tokenise } from '../../corpus/tokenise.ts';
import type { Treebank } from '../../corpus/treebank.ts';
import { Alphabet, type IsKnown } from './characters.ts';
import { type GoldPassage, goldPassages } from './gold-text.ts';
import { bestOf, learnRules, Readings, type Rule } from './multiwords.ts';
import { PerceptronTrainer, type Weights } from './perceptron.ts';
import { SentenceGaps } from './sentence-gaps.ts';
import { TokenGaps } from './token-gaps.ts';
import type { Tokeniser } from './tokeniser.ts';

const EPOCHS = 4;
const MARGIN = 15;
const FOLDS = 10;
/** With fewer of its tokens written against the next, a treebank is taken to have lost its spacing. */
const LEAST_GLUED = 0.005;
/** Of a larger treebank, passages with about this many tokens in all are learned from. */
const MAX_TOKENS = 400_000;
/** A plain gap that is never split is learned from this often. Most gaps are the same few, within common words. */
const PLAIN_REPEATS = 2;

/** Something to learn from, again in each epoch. */
type Lesson = (trainer: PerceptronTrainer) => void;

interface Passage extends GoldPassage {
  isKnown: IsKnown;
}

/** A word counts as known only if another tenth of the treebank has it, so that training meets unknown words too. */
function jackknifed(passages: GoldPassage[], alphabet: Alphabet): Passage[] {
  const foldOf = (at: number): number => 1 << Math.floor((FOLDS * at) / passages.length);
  const foldsOfWord = new Map<string, number>();
  passages.forEach(({ tokens }, at) => {
    for (const word of tokens.flatMap(({ words }) => words))
      foldsOfWord.set(word, (foldsOfWord.get(word) ?? 0) | foldOf(at));
  });
  const folds = new Map<number, number>();
  for (const [word, bits] of foldsOfWord) {
    const hash = alphabet.hash(word);
    folds.set(hash, (folds.get(hash) ?? 0) | bits);
  }
  return passages.map((passage, at) => {
    const others = ~foldOf(at);
    return { ...passage, isKnown: (hash) => ((folds.get(hash) ?? 0) & others) !== 0 };
  });
}

function tokenLessons(passages: Passage[], alphabet: Alphabet, joinsOverSpaces: boolean): Lesson[] {
  const everSplit = new Set<number>();
  const read = passages.map(({ text, tokens, isKnown }) => {
    const gaps = new TokenGaps(alphabet.read(text), tokenise(text), isKnown);
    const goldEnds = new Set(tokens.map(endOf));
    const splits = gaps.characters.ends.map((end) => goldEnds.has(end));
    for (const at of splits.keys()) if (splits[at] && gaps.isPlain(at)) everSplit.add(gaps.place(at));
    return { gaps, splits };
  });
  const repeats = new Map<number, number>();
  const lessons: Lesson[] = [];
  for (const { gaps, splits } of read) {
    splits.forEach((ends, at) => {
      if (!gaps.isOpen(at, joinsOverSpaces)) return;
      if (gaps.isPlain(at) && !everSplit.has(gaps.place(at))) {
        const seen = repeats.get(gaps.place(at)) ?? 0;
        if (seen === PLAIN_REPEATS) return;
        repeats.set(gaps.place(at), seen + 1);
      }
      lessons.push((trainer) => trainer.classify(gaps.features(at), gaps.prior(at), ends));
    });
  }
  return lessons;
}

function sentenceLessons(passages: Passage[], alphabet: Alphabet): Lesson[] {
  return passages.flatMap(({ tokens, isKnown }) => {
    const gaps = new SentenceGaps(tokens, alphabet, isKnown);
    let opening = 0;
    return tokens.slice(0, -1).map(({ endsSentence }, at): Lesson => {
      const first = opening;
      if (endsSentence) opening = at + 1;
      return (trainer) => trainer.classify(gaps.features(at, first), gaps.prior(at), endsSentence);
    });
  });
}

function multiwordLessons(passages: Passage[], alphabet: Alphabet, rules: Rule[]): Lesson[] {
  if (rules.length === 0) return [];
  const readings = new Readings(rules, alphabet);
  const keyOf = (words: string[]): string => words.join('\t').normalize('NFC');
  return passages.flatMap(({ tokens, isKnown }) => {
    const forms = tokens.map(({ form }) => form);
    return tokens.flatMap(({ form, words }, at): Lesson[] => {
      const gold = readings.of(form).findIndex((reading) => keyOf(reading.words) === keyOf(words));
      if (gold < 0 || readings.of(form).length === 1) return [];
      const lesson: Lesson = (trainer) => {
        const wrong = readings.features(forms, at, isKnown);
        const [right] = wrong.splice(gold, 1);
        trainer.prefer(right, wrong[bestOf(wrong, trainer)]);
      };
      return [lesson];
    });
  });
}

function learn(lessons: Lesson[]): Weights {
  const random = new Random(1);
  const trainer = new PerceptronTrainer(MARGIN);
  for (let epoch = 0; epoch < EPOCHS; epoch++) for (const lesson of random.shuffle(lessons)) lesson(trainer);
  return trainer.average();
}

/** Learns where a treebank departs from the rules in splitting tokens and sentences, and its multiword tokens. */
export function trainTokeniser(train: Treebank): Tokeniser {
  const alphabet = new Alphabet();
  const stride = Math.ceil(train.wordCount / MAX_TOKENS);
  const passages = jackknifed(goldPassages(train), alphabet).filter((_, at) => at % stride === 0);
  const tokens = passages.flatMap((passage) => passage.tokens);
  const hasSpacing = tokens.filter(({ isGlued }) => isGlued).length >= LEAST_GLUED * tokens.length;
  const joinsOverSpaces = tokens.some(({ form }) => form.includes(' '));
  const rules = learnRules(tokens.filter(({ words }) => words.length > 1));
  const spaced = hasSpacing ? passages : [];
  const weights = {
    tokens: learn(tokenLessons(spaced, alphabet, joinsOverSpaces)),
    sentences: learn(sentenceLessons(spaced, alphabet)),
    multiwords: learn(multiwordLessons(passages, alphabet, rules)),
  };
  return { hasSpacing, joinsOverSpaces, rules, weights };
}

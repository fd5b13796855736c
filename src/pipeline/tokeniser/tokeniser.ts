import { type Lexicon, lexiconKey } from '../../analysis/lexicon.ts';
import type { SplitToken } from '../../corpus/raw-text.ts';
import { type FormCount, splitSentences, type Token, tokenise } from '../../corpus/tokenise.ts';
import { Alphabet, type IsKnown, SPACE } from './characters.ts';
import { bestOf, Readings, type Rule } from './multiwords.ts';
import { Perceptron, type Weights } from './perceptron.ts';
import { SentenceGaps } from './sentence-gaps.ts';
import { TokenGaps } from './token-gaps.ts';

/** What a treebank has taught about splitting text. */
export interface Tokeniser {
  /** Whether it kept its spacing. If not, tokens and sentences are split by rule. */
  hasSpacing: boolean;
  /** Whether it has tokens with a space in them. */
  joinsOverSpaces: boolean;
  rules: Rule[];
  weights: Record<(typeof DECISIONS)[number], Weights>;
}

export const DECISIONS = ['tokens', 'sentences', 'multiwords'] as const;

/** Up to its last letter or digit. A treebank has too few web addresses to learn that they are never split. */
const ADDRESS = /\b(?:https?:\/\/|www\.)[\w\-.~:/?#@&=%+]*\w/g;

/** Per offset in the text, 1 if it lies within a web address. */
function withinAddresses(text: string): Uint8Array {
  const within = new Uint8Array(text.length + 1);
  for (const { 0: address, index } of text.matchAll(ADDRESS)) within.fill(1, index + 1, index + address.length);
  return within;
}

/** A tokeniser made ready for use. */
export class LoadedTokeniser {
  private readonly alphabet = new Alphabet();
  private readonly readings: Readings;
  private readonly isKnown: IsKnown;
  private readonly countOf: FormCount;
  private readonly tokens: Perceptron;
  private readonly sentences: Perceptron;
  private readonly multiwords: Perceptron;

  /** `lexicon` is that of its training set. */
  constructor(
    private readonly tokeniser: Tokeniser,
    lexicon: Lexicon,
  ) {
    // Tokenised input never needs these.
    let known: Set<number> | undefined;
    this.isKnown = (hash) => {
      known ??= new Set(Array.from(lexicon.counts.keys(), (word) => this.alphabet.hash(word)));
      return known.has(hash);
    };
    this.countOf = (form) => lexicon.counts.get(lexiconKey(form)) ?? 0;
    this.readings = new Readings(tokeniser.rules, this.alphabet);
    [this.tokens, this.sentences, this.multiwords] = DECISIONS.map((name) => new Perceptron(tokeniser.weights[name]));
  }

  private findTokens(text: string): Token[] {
    const characters = this.alphabet.read(text);
    const { starts, ends, kinds } = characters;
    const gaps = new TokenGaps(characters, tokenise(text), this.isKnown);
    const isAddress = withinAddresses(text);
    const tokens: Token[] = [];
    let start: number | undefined;
    for (let at = 0; at < kinds.length; at++) {
      if (kinds[at] === SPACE) continue;
      start ??= starts[at];
      if (isAddress[ends[at]]) continue;
      const isOpen = gaps.isOpen(at, this.tokeniser.joinsOverSpaces);
      if (isOpen && gaps.prior(at) + this.tokens.score(gaps.features(at)) < 0) continue;
      tokens.push({ form: text.slice(start, ends[at]), start });
      start = undefined;
    }
    return tokens;
  }

  private findSentences(tokens: Token[]): Token[][] {
    const gaps = new SentenceGaps(tokens, this.alphabet, this.isKnown);
    const sentences: Token[][] = [];
    for (let at = 0, first = 0; at < tokens.length; at++) {
      if (at + 1 < tokens.length && gaps.prior(at) + this.sentences.score(gaps.features(at, first)) < 0) continue;
      sentences.push(tokens.slice(first, at + 1));
      first = at + 1;
    }
    return sentences;
  }

  private findWords(tokens: Token[]): SplitToken[] {
    const forms = tokens.map(({ form }) => form);
    return tokens.map((token, at) => {
      const readings = this.readings.of(token.form);
      if (readings.length === 1) return token;
      const best = bestOf(this.readings.features(forms, at, this.isKnown), this.multiwords);
      return best === 0 ? token : { ...token, words: readings[best].words };
    });
  }

  /** The sentences of a passage, which has single spaces and none at its ends. */
  split(text: string): SplitToken[][] {
    const sentences = this.tokeniser.hasSpacing
      ? this.findSentences(this.findTokens(text))
      : splitSentences(tokenise(text, this.countOf));
    return sentences.map((tokens) => this.findWords(tokens));
  }
}

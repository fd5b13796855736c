// What the tokeniser sees when it asks whether a sentence ends after a token.
import { splitSentences, type Token } from '../../corpus/tokenise.ts';
import { type Alphabet, CAPITAL, type IsKnown, isAlphanumeric, SMALL } from './characters.ts';
import { mix } from './perceptron.ts';

/** The rules' answer counts for this much, so it holds wherever the treebank has shown nothing else. */
const RULE_WEIGHT = 40;
/** Tokens on each side that features look at. */
const REACH = 3;
const SHAPE_LENGTH = 4;
const SUFFIX_LENGTH = 3;

/** The gaps between the tokens of one passage. Gap `at` follows token `at`. */
export class SentenceGaps {
  /** Per token, after `REACH` empty entries and before as many. */
  private readonly words: Int32Array;
  /** The kinds of its characters, with runs cut short: `Aa`, `AA`, `0:0`. */
  private readonly shapes: Int32Array;
  private readonly suffixes: Int32Array;
  /** Its last character, and its last two: in a script of syllables, the ending of a verb. */
  private readonly finals: Int32Array;
  private readonly endings: Int32Array;
  /** Whether a space follows it. */
  private readonly spaced: Int32Array;
  /** Whether the training set has it, and whether it starts with a capital, another letter or digit, or a mark. */
  private readonly habits: Int32Array;
  private readonly ruleEnds: Set<Token | undefined>;

  constructor(
    private readonly tokens: Token[],
    alphabet: Alphabet,
    isKnown: IsKnown,
  ) {
    const column = (): Int32Array => new Int32Array(tokens.length + 2 * REACH);
    [this.words, this.shapes, this.suffixes, this.finals, this.endings, this.spaced, this.habits] = Array.from(
      { length: 7 },
      column,
    );
    this.ruleEnds = new Set(splitSentences(tokens).map((sentence) => sentence.at(-1)));
    tokens.forEach(({ form, start }, at) => {
      const { codes, kinds } = alphabet.read(form);
      const shape = kinds.filter((kind, index) => kind !== kinds[index - 1] || (index === 1 && kind !== SMALL));
      const index = at + REACH;
      this.words[index] = codes.reduce(mix, 0);
      this.shapes[index] = shape.slice(0, SHAPE_LENGTH).reduce(mix, 0);
      this.suffixes[index] = codes.slice(-SUFFIX_LENGTH).reduce(mix, 0);
      this.finals[index] = codes[codes.length - 1];
      this.endings[index] = codes.slice(-2).reduce(mix, 0);
      this.spaced[index] = +(tokens[at + 1]?.start !== start + form.length);
      const first = isAlphanumeric(kinds[0]) ? +(kinds[0] === CAPITAL) : 2;
      this.habits[index] = 2 * first + +isKnown(this.words[index]);
    });
  }

  prior(at: number): number {
    return this.ruleEnds.has(this.tokens[at]) ? RULE_WEIGHT : -RULE_WEIGHT;
  }

  /** `first` is the token with which the sentence began. */
  features(at: number, first: number): number[] {
    const { words, shapes, suffixes, finals, endings, spaced, habits } = this;
    const [last, next, opening] = [at + REACH, at + 1 + REACH, first + REACH];
    const gap = mix(mix(mix(this.prior(at), spaced[last]), shapes[last]), shapes[next]);
    const cased = mix(spaced[last], shapes[next]);
    const length = Math.min(at - first, 3 + Math.floor(Math.log2(at - first + 1)));
    const all = (...parts: number[]): number => parts.reduce(mix, 0);
    return [
      gap,
      mix(this.prior(at), spaced[last]),
      mix(words[last], spaced[last]),
      mix(words[last], cased),
      mix(words[next], cased),
      mix(words[last], gap),
      mix(words[next], gap),
      mix(words[last - 1], gap),
      mix(words[next + 1], gap),
      mix(words[next + 1], cased),
      mix(suffixes[last], cased),
      mix(suffixes[next], cased),
      mix(suffixes[next + 1], cased),
      all(words[last], words[next], cased),
      all(words[last - 1], words[last], cased),
      all(words[next], words[next + 1], cased),
      all(words[next], shapes[next + 1], cased),
      all(shapes[last - 1], spaced[last - 1], gap),
      all(shapes[next + 1], spaced[next], gap),
      all(shapes[last - 1], shapes[next + 1], gap),
      all(shapes[last - 2], shapes[last - 1], gap),
      all(shapes[next + 1], shapes[next + 2], gap),
      all(words[next + 2], shapes[next + 1], cased),
      all(habits[last], habits[next], gap),
      all(habits[next], habits[next + 1], cased),
      mix(length, gap),
      mix(length, cased),
      all(length, words[last], cased),
      mix(words[opening], gap),
      all(words[opening], length, cased),
      all(shapes[opening], length, gap),
      mix(finals[last], cased),
      mix(endings[last], cased),
      mix(finals[next], cased),
      all(finals[last - 1], finals[last], cased),
      all(finals[last], finals[next], cased),
    ];
  }
}

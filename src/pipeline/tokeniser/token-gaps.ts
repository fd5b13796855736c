// What the tokeniser sees when it asks whether a token ends after a character.
import { endOf, type Token } from '../../corpus/tokenise.ts';
import { CAPITAL, type Characters, type IsKnown, isAlphanumeric, SMALL, SPACE } from './characters.ts';
import { mix } from './perceptron.ts';

/** The rules' answer counts for this much, so it holds wherever the treebank has shown nothing else. */
const RULE_WEIGHT = 40;
/** Known words are looked for up to this length. */
const LONGEST_WORD = 6;

/** First and last offset from the character before the gap. */
type Window = [number, number];
// biome-ignore format: one row to a length
const CODE_WINDOWS: Window[] = [
  [-1, -1], [0, 0], [1, 1], [2, 2],
  [-2, -1], [-1, 0], [0, 1], [1, 2], [2, 3],
  [-2, 0], [-1, 1], [0, 2], [1, 3],
  [-2, 1], [-1, 2], [0, 3], [1, 4],
];
// biome-ignore format: as above
const KIND_WINDOWS: Window[] = [[0, 1], [-1, 1], [0, 2], [-1, 2], [-2, 3], [-3, 1], [0, 4]];

function hashWindow(column: number[], at: number, [first, last]: Window): number {
  let hash = 0;
  for (let index = at + first; index <= at + last; index++) {
    hash = mix(hash, index >= 0 && index < column.length ? column[index] : SPACE);
  }
  return hash;
}

/** Stretches of characters that belong together. Each array has one entry to a character, and two to spare. */
class Stretches {
  /** The hash of the stretch up to and including this character; of the rest from it on; and of the whole. */
  readonly upTo: Int32Array;
  readonly from: Int32Array;
  readonly whole: Int32Array;
  /** Where the stretch starts, and its last character. */
  readonly first: Int32Array;
  readonly last: Int32Array;

  constructor({ codes }: Characters, continues: (at: number) => boolean) {
    const { length } = codes;
    [this.upTo, this.from, this.whole, this.first, this.last] = [0, 1, 2, 3, 4].map(() => new Int32Array(length + 2));
    for (let at = 0; at < length; at++) {
      const goesOn = at > 0 && continues(at);
      this.upTo[at] = mix(goesOn ? this.upTo[at - 1] : 0, codes[at]);
      this.first[at] = goesOn ? this.first[at - 1] : at;
    }
    for (let at = length - 1; at >= 0; at--) {
      const goesOn = at + 1 < length && continues(at + 1);
      this.from[at] = mix(goesOn ? this.from[at + 1] : 0, codes[at]);
      this.whole[at] = goesOn ? this.whole[at + 1] : this.upTo[at];
      this.last[at] = goesOn ? this.last[at + 1] : at;
    }
  }
}

/** The gaps of one passage. Gap `at` follows character `at`. */
export class TokenGaps {
  /** Runs of letters, of digits or of one mark. */
  private readonly runs: Stretches;
  /** What stands between spaces. */
  private readonly chunks: Stretches;
  /** Per gap, the length of the longest known word that ends at it, that starts at it, and that spans it. */
  private readonly ending: Uint8Array;
  private readonly starting: Uint8Array;
  private readonly spanning: Uint8Array;
  private readonly ruleEnds: Set<number>;

  constructor(
    readonly characters: Characters,
    byRule: Token[],
    private readonly isKnown: IsKnown,
  ) {
    const { codes, kinds } = characters;
    const caseless = (at: number): number => (kinds[at] === CAPITAL ? SMALL : kinds[at]);
    this.runs = new Stretches(characters, (at) => caseless(at) === caseless(at - 1));
    this.chunks = new Stretches(characters, (at) => kinds[at] !== SPACE && kinds[at - 1] !== SPACE);
    this.ruleEnds = new Set(byRule.map(endOf));
    [this.ending, this.starting, this.spanning] = [0, 1, 2].map(() => new Uint8Array(codes.length));
    for (let first = 0; first < codes.length; first++) this.findWordsFrom(first);
  }

  private findWordsFrom(first: number): void {
    const { codes } = this.characters;
    const { ending, starting, spanning } = this;
    let hash = 0;
    for (let last = first; last < Math.min(codes.length, first + LONGEST_WORD) && codes[last] !== SPACE; last++) {
      hash = mix(hash, codes[last]);
      if (!this.isKnown(hash)) continue;
      const length = last - first + 1;
      ending[last] = Math.max(ending[last], length);
      if (first > 0) starting[first - 1] = length;
      for (let gap = first; gap < last; gap++) spanning[gap] = Math.max(spanning[gap], length);
    }
  }

  /** Whether there is anything to decide: the answer is no after a space, and yes at the end. */
  isOpen(at: number, joinsOverSpaces: boolean): boolean {
    const { kinds } = this.characters;
    return kinds[at] !== SPACE && at + 1 < kinds.length && (joinsOverSpaces || kinds[at + 1] !== SPACE);
  }

  /** Whether the gap lies between two letters or digits of one word by the rules, as most gaps do. */
  isPlain(at: number): boolean {
    const { kinds } = this.characters;
    return isAlphanumeric(kinds[at]) && kinds[at] === kinds[at + 1] && this.prior(at) < 0;
  }

  /** A hash of what stands between the spaces around the gap, and of the gap's place in it. */
  place(at: number): number {
    return mix(this.chunks.upTo[at], this.chunks.from[at + 1]);
  }

  prior(at: number): number {
    return this.ruleEnds.has(this.characters.ends[at]) ? RULE_WEIGHT : -RULE_WEIGHT;
  }

  features(at: number): number[] {
    const { codes, kinds } = this.characters;
    const { runs, chunks, isKnown, ending, starting, spanning } = this;
    const pair = mix(mix(this.prior(at), kinds[at]), kinds[at + 1]);
    const known = (...hashes: number[]): number => hashes.reduce((all, hash) => mix(all, +isKnown(hash)), pair);
    const features = [
      pair,
      this.place(at),
      mix(runs.upTo[at], runs.from[at + 1]),
      mix(runs.upTo[at], codes[at + 1]),
      mix(codes[at], runs.from[at + 1]),
      mix(mix(runs.upTo[Math.max(0, at - 1)], codes[at]), pair),
      mix(runs.from[at + 2], pair),
      mix(chunks.upTo[at], pair),
      mix(chunks.from[at + 1], pair),
      mix(chunks.from[at + 2], pair),
      known(runs.upTo[at], runs.whole[at], runs.whole[at + 1]),
      known(chunks.upTo[at], chunks.whole[at]),
      known(chunks.upTo[at], mix(chunks.upTo[at], codes[at + 1])),
      mix(known(runs.upTo[at], runs.whole[at]), runs.from[at + 1]),
      mix(pair, spanning[at]),
      mix(pair, ending[at]),
      mix(pair, starting[at]),
      mix(mix(mix(pair, ending[at]), starting[at]), spanning[at]),
      // Addresses and file names are told by their ends and their length.
      mix(runs.whole[chunks.first[at]], this.prior(at)),
      mix(runs.whole[chunks.first[at]], pair),
      mix(runs.whole[chunks.last[at]], pair),
      mix(Math.clz32(chunks.last[at] - chunks.first[at]), pair),
      mix(pair, codes[at]),
      mix(pair, codes[at + 1]),
    ];
    for (const window of CODE_WINDOWS) features.push(hashWindow(codes, at, window));
    for (const window of KIND_WINDOWS) features.push(hashWindow(kinds, at, window));
    return features;
  }
}

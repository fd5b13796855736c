import { counted, InputError } from '../base/errors.ts';
import { Interner } from '../base/interner.ts';
import { type Treebank, valueAt } from '../corpus/treebank.ts';
import { UNALIGNED } from './run.ts';
import { commonSubsequence } from './subsequence.ts';
import type { Spans } from './text.ts';

/** One of the two files that are being aligned. */
export interface Side extends Spans {
  treebank: Treebank;
}

/** The word alignment of the CoNLL 2018 shared task, ties broken as its scorer breaks them. */
class WordAligner {
  readonly systemOf: Int32Array;
  private readonly keys = new Interner();
  /** The next gold word and the next system word. */
  private g = 0;
  private s = 0;

  constructor(
    private readonly gold: Side,
    private readonly system: Side,
    private readonly keyOf: (form: string, multiword: boolean) => string,
  ) {
    this.systemOf = new Int32Array(gold.start.length).fill(UNALIGNED);
  }

  run(): void {
    const { gold, system } = this;
    while (this.g < gold.start.length && this.s < system.start.length) {
      const { g, s } = this;
      if (gold.multiword[g] || system.multiword[s]) this.alignMultiwordSpan();
      else if (gold.start[g] === system.start[s] && gold.end[g] === system.end[s]) this.systemOf[this.g++] = this.s++;
      else if (gold.start[g] <= system.start[s]) this.g++;
      else this.s++;
    }
  }

  /** Moves past the smallest span that holds whole multiword tokens of both files, and aligns the words in it. */
  private alignMultiwordSpan(): void {
    const { gold, system } = this;
    let end = gold.multiword[this.g] ? gold.end[this.g] : system.end[this.s];
    if (!system.multiword[this.s] && system.start[this.s] < gold.start[this.g]) this.s++;
    else if (!gold.multiword[this.g] && gold.start[this.g] < system.start[this.s]) this.g++;
    const { g: firstGold, s: firstSystem } = this;
    const isInside = (side: Side, word: number): boolean =>
      word < side.start.length && (side.multiword[word] ? side.start[word] < end : side.end[word] <= end);
    while (isInside(gold, this.g) || isInside(system, this.s)) {
      const goldIsNext =
        this.g < gold.start.length && (this.s >= system.start.length || gold.start[this.g] <= system.start[this.s]);
      const side = goldIsNext ? gold : system;
      const word = goldIsNext ? this.g++ : this.s++;
      if (side.multiword[word]) end = Math.max(end, side.end[word]);
    }
    this.alignByForm(firstGold, firstSystem);
  }

  private key({ treebank, multiword }: Side, word: number): number {
    return this.keys.intern(this.keyOf(valueAt(treebank.form, word), multiword[word] === 1));
  }

  private keysOf(side: Side, first: number, end: number): number[] {
    return Array.from({ length: end - first }, (_, at) => this.key(side, first + at));
  }

  private alignByForm(fromGold: number, fromSystem: number): void {
    let firstGold = fromGold;
    let firstSystem = fromSystem;
    // Equal forms are always paired, so a common beginning, which as a rule is the whole span, needs no table.
    for (; ; this.systemOf[firstGold++] = firstSystem++) {
      if (firstGold === this.g || firstSystem === this.s) return;
      if (this.key(this.gold, firstGold) !== this.key(this.system, firstSystem)) break;
    }
    const gold = this.keysOf(this.gold, firstGold, this.g);
    const system = this.keysOf(this.system, firstSystem, this.s);
    const pairs = commonSubsequence(gold, system);
    if (!pairs) {
      const { file, line } = this.system.treebank;
      const sizes = `${counted(system.length, 'word')} here against ${counted(gold.length, 'word')} in gold`;
      const cause = `multiword tokens tie together ${sizes}, which is too many to align. Check the range lines.`;
      throw new InputError(cause, { file, line: line[firstSystem] });
    }
    for (const [g, s] of pairs) this.systemOf[firstGold + g] = firstSystem + s;
  }
}

/** Per gold word, its system word or `UNALIGNED`. Within multiword tokens, words match when `keyOf` is the same. */
export function alignWords(gold: Side, system: Side, keyOf: (form: string, multiword: boolean) => string): Int32Array {
  const aligner = new WordAligner(gold, system, keyOf);
  aligner.run();
  return aligner.systemOf;
}

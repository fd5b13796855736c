import { IntList } from '../base/int-list.ts';
import { PairTable } from './pair-table.ts';
import { NONE } from './tag-grams.ts';

const SUFFIX_LENGTH = 10;

export class SuffixGuesser {
  private readonly suffixes = new PairTable();
  private readonly tags = new PairTable();
  private readonly firstTag = new IntList();
  private readonly nextTag = new IntList();

  constructor(private readonly tagCount: number) {}

  add(form: string, shape: number, tag: number): void {
    let node = NONE;
    for (const symbol of symbols(form, shape)) {
      node = this.suffixes.add(node, symbol, 1);
      if (node === this.firstTag.length) this.firstTag.push(NONE);
      const entry = this.tags.add(node, tag, 1);
      if (entry < this.nextTag.length) continue;
      this.nextTag.push(this.firstTag.items[node]);
      this.firstTag.items[node] = entry;
    }
  }

  guess(form: string, shape: number): Float64Array {
    const guess = new Float64Array(this.tagCount);
    let node = NONE;
    for (const symbol of symbols(form, shape)) {
      node = this.suffixes.find(node, symbol);
      if (node === NONE) break;
      const total = this.suffixes.count(node) + 4;
      for (let tag = 0; tag < guess.length; tag++) guess[tag] *= 4 / total;
      for (let entry = this.firstTag.items[node]; entry !== NONE; entry = this.nextTag.items[entry]) {
        guess[this.tags.second(entry)] += this.tags.count(entry) / total;
      }
    }
    return guess;
  }
}

function symbols(form: string, shape: number): number[] {
  const letters = Array.from(form.toLowerCase(), (letter) => letter.codePointAt(0) ?? 0);
  return [0, shape, ...letters.slice(-SUFFIX_LENGTH).reverse()];
}

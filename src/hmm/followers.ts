import { EMPTY, type TagGrams } from './tag-grams.ts';

/** A gram's row is its tail, then 224 bits: one for each tag, shared in a larger tagset. */
const ROW = 8;
const BIT_WORDS = ROW - 1;

/** Where in a row a tag's bit is. */
export const bitWord = (tag: number): number => 1 + ((tag >> 5) % BIT_WORDS);

/** Per gram, the tags seen after it. Any other tag leads where it would from a shorter gram. */
export class Followers {
  private readonly rows: Int32Array;

  constructor(grams: TagGrams) {
    const { table } = grams;
    this.rows = new Int32Array(table.size * ROW);
    for (let gram = EMPTY + 1; gram < table.size; gram++) {
      this.rows[gram * ROW] = grams.tail(gram);
      this.rows[table.first(gram) * ROW + bitWord(table.second(gram))] |= 1 << table.second(gram);
    }
  }

  /** `gram` without older tags that make no difference to a tag, given by its `bitWord` and `1 << tag`. */
  shorten(gram: number, word: number, bit: number): number {
    const { rows } = this;
    let kept = gram;
    while ((rows[kept * ROW + word] & bit) === 0) kept = rows[kept * ROW];
    return kept;
  }
}

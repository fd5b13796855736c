import { AffixTrie, type Example } from './affix-trie.ts';
import { SHAPE_COUNT, shapeOf } from './shape.ts';

const PREFIX_LENGTH = 5;

interface Shape {
  suffixes: AffixTrie;
  prefixes: AffixTrie;
  /** In proportion to P(tag | shape). */
  shares: Float64Array;
}

/** Guesses a form's tag from rare forms of the same shape: by their suffixes, and with half that say, their prefixes. */
export class SuffixGuesser {
  private readonly shapes: Shape[];
  /** P(tag) over all the rare forms. It is the guess for a shape that training never showed. */
  private readonly prior: Float64Array;
  private readonly bySuffix: Float64Array;
  private readonly byPrefix: Float64Array;

  /** `rare` has each pair of form and tag once, since new words are more like rare types than like rare tokens. */
  constructor(
    rare: { form: string; tag: number }[],
    tagCount: number,
    private readonly suffixLength: number,
  ) {
    const examples = Array.from({ length: SHAPE_COUNT }, (): Example[] => []);
    this.prior = new Float64Array(tagCount);
    this.bySuffix = new Float64Array(tagCount);
    this.byPrefix = new Float64Array(tagCount);
    for (const { form, tag } of rare) {
      examples[shapeOf(form)].push({ text: form.toLowerCase(), tag });
      this.prior[tag] += 1 / rare.length;
    }
    this.shapes = examples.map((ofShape) => {
      const suffixes = new AffixTrie('suffix', ofShape);
      const shares = this.prior.slice();
      suffixes.refine(shares, '', 0);
      return { suffixes, prefixes: new AffixTrie('prefix', ofShape), shares };
    });
  }

  /** Adds `weight` · P(tag | form) to `guess`, for every tag. */
  addGuess(guess: Float64Array, form: string, weight: number): void {
    const { bySuffix, byPrefix, prior } = this;
    const { suffixes, prefixes, shares } = this.shapes[shapeOf(form)];
    const text = form.toLowerCase();
    bySuffix.set(prior);
    byPrefix.set(prior);
    suffixes.refine(bySuffix, text, this.suffixLength);
    prefixes.refine(byPrefix, text, Math.min(PREFIX_LENGTH, this.suffixLength));
    let sum = 0;
    for (let tag = 0; tag < prior.length; tag++) {
      if (prior[tag] === 0) continue;
      bySuffix[tag] *= Math.sqrt(byPrefix[tag] / shares[tag]);
      sum += bySuffix[tag];
    }
    const scale = weight / sum;
    for (let tag = 0; tag < prior.length; tag++) guess[tag] += scale * bySuffix[tag];
  }
}

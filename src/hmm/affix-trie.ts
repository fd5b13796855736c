/** A rare form in lower case, and one tag that it was seen with. */
export interface Example {
  text: string;
  tag: number;
}

/** What a shorter affix weighs against a longer one's examples, for each different tag among them (Witten-Bell). */
const SMOOTHING = 3;
const LAST_SINGLE_UNIT = 0xffff;

/**
 * The tags of the examples that share a suffix, or a prefix. A node sorts its examples out only when it is first
 * asked, so a model is ready at once and holds only the affixes that its input has.
 */
export class AffixTrie {
  private children?: Map<number, AffixTrie>;
  /** Pairs of a tag and its count. */
  private tagCounts?: number[];

  /** `length` is that of this node's affix, in UTF-16 code units. */
  constructor(
    private readonly side: 'suffix' | 'prefix',
    private readonly examples: Example[],
    private readonly length = 0,
  ) {}

  /**
   * Mixes into `shares` the tags of ever longer affixes of `text`, from the empty one to `maxCharacters`. The shares
   * come in summing to 1, and go out right only in proportion.
   */
  refine(shares: Float64Array, text: string, maxCharacters: number): void {
    let sum = 1;
    let node: AffixTrie | undefined = this;
    for (let characters = 0; node && node.examples.length > 0; characters++) {
      const tagCounts = node.countTags();
      const perExample = sum / (SMOOTHING * (tagCounts.length / 2));
      for (let at = 0; at < tagCounts.length; at += 2) shares[tagCounts[at]] += perExample * tagCounts[at + 1];
      sum += perExample * node.examples.length;
      node = characters < maxCharacters ? node.child(text) : undefined;
    }
  }

  private countTags(): number[] {
    if (!this.tagCounts) {
      const counts = new Map<number, number>();
      for (const { tag } of this.examples) counts.set(tag, (counts.get(tag) ?? 0) + 1);
      const tagCounts: number[] = [];
      for (const [tag, count] of counts) tagCounts.push(tag, count);
      this.tagCounts = tagCounts;
    }
    return this.tagCounts;
  }

  private child(text: string): AffixTrie | undefined {
    const character = this.nextCharacter(text);
    if (character === undefined) return undefined;
    this.children ??= this.split();
    return this.children.get(character);
  }

  private split(): Map<number, AffixTrie> {
    const children = new Map<number, AffixTrie>();
    for (const example of this.examples) {
      const character = this.nextCharacter(example.text);
      if (character === undefined) continue;
      const child = children.get(character);
      const length = this.length + (character > LAST_SINGLE_UNIT ? 2 : 1);
      if (child) child.examples.push(example);
      else children.set(character, new AffixTrie(this.side, [example], length));
    }
    return children;
  }

  /** The code point of `text` next to this node's affix. */
  private nextCharacter(text: string): number | undefined {
    if (this.length >= text.length) return undefined;
    if (this.side === 'prefix') return text.codePointAt(this.length);
    const last = text.length - this.length - 1;
    const pair = last > 0 ? (text.codePointAt(last - 1) ?? 0) : 0;
    return pair > LAST_SINGLE_UNIT ? pair : text.charCodeAt(last);
  }
}

// CoNLL-U Plus (universaldependencies.org/ext-format.html): any of the ten columns and any others, in any order.
const STANDARD = ['ID', 'FORM', 'LEMMA', 'UPOS', 'XPOS', 'FEATS', 'HEAD', 'DEPREL', 'DEPS', 'MISC'];
const DECLARATION = /^#\s*global\.columns\s*=(.*)/;

/** The names that a `# global.columns` comment gives, if it is one. */
export function declaredColumns(comment: string): string[] | undefined {
  return DECLARATION.exec(comment)?.[1].trim().split(/\s+/);
}

export function declaresColumns(text: string): boolean {
  return text.split('\n').some((line) => DECLARATION.test(line.trimStart()));
}

/** Puts the declared columns into the standard order, with those of other projects after them. */
export class PlusColumns {
  /** For each column of the result, where it stands in the file, or -1. */
  private readonly sources: number[];
  private readonly standardised: string[];
  /** The comment that is true of the result. */
  readonly comment: string;

  constructor(readonly names: string[]) {
    // UD v1 says UPOSTAG and XPOSTAG.
    this.standardised = names.map((name) => name.toUpperCase().replace(/^([UX]POS)TAG$/, '$1'));
    const others = [...names.keys()].filter((at) => !STANDARD.includes(this.standardised[at]));
    this.sources = [...STANDARD.map((name) => this.standardised.indexOf(name)), ...others];
    this.comment = `# global.columns = ${[...STANDARD, ...others.map((at) => names[at])].join(' ')}`;
  }

  /** Whether the lines are those of CoNLL-U, perhaps with further columns. */
  get areStandard(): boolean {
    return STANDARD.every((_, at) => this.sources[at] === at);
  }

  /** A standard column that is declared twice. */
  get repeated(): string | undefined {
    return STANDARD.find((name) => this.standardised.indexOf(name) !== this.standardised.lastIndexOf(name));
  }

  has(name: string): boolean {
    return this.standardised.includes(name);
  }

  /** Without an ID column, the word is given `id`. */
  arrange(fields: string[], id: number): string[] {
    return this.sources.map((source, at) => fields[source] ?? (at === 0 ? String(id) : '_'));
  }
}

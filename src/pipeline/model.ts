import type { Lexicon } from '../analysis/lexicon.ts';
import { counted, InputError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { readRawText } from '../corpus/raw-text.ts';
import type { Column, Treebank } from '../corpus/treebank.ts';
import type { Parameters } from '../neural/parameters.ts';
import { Parser, type ParserDesign, type Watchers } from '../parser/parser.ts';
import type { GoldTree, Trace } from '../parser/trace.ts';
import { type AnyTagger, type LoadedTagger, loadTagger } from './tags.ts';
import { LoadedTokeniser, type Tokeniser } from './tokeniser/tokeniser.ts';

/** A trained parser with all that it needs to parse new text. */
export interface Model extends ParserDesign {
  parameters: Parameters;
  tokeniser: Tokeniser;
  /** If the parser uses tags. */
  tagger?: AnyTagger;
  /** Of the training set. */
  lexicon: Lexicon;
}

export function requireBoundedSentences({ sentenceStart, sentenceCount, file, line }: Treebank): void {
  for (let sentence = 0; sentence < sentenceCount; sentence++) {
    const length = sentenceStart[sentence + 1] - sentenceStart[sentence];
    if (length <= LIMITS.parsedWords) continue;
    const cause = `this sentence has ${counted(length, 'word')}; the parser takes ${counted(LIMITS.parsedWords, 'word')} at most. Split it.`;
    throw new InputError(cause, { file, line: line[sentenceStart[sentence]] });
  }
}

/** A model on the current backend. Dispose of it after use. */
export class LoadedModel {
  /** Those that it can be given. None, if it parses without tags. */
  readonly tags: string[];
  private readonly parser: Parser;
  private readonly tagger?: LoadedTagger;
  private readonly tokeniser: LoadedTokeniser;

  constructor(model: Model) {
    this.tags = model.tagger ? model.vocabulary.tags.toSorted() : [];
    this.parser = new Parser(model, model.parameters);
    this.tagger = model.tagger && loadTagger(model.tagger);
    this.tokeniser = new LoadedTokeniser(model.tokeniser, model.lexicon);
  }

  /** Splits raw text into sentences, tokens and words, as the training set does. */
  tokenise(text: string, name = 'the text'): Treebank {
    return readRawText(text, name, (passage) => this.tokeniser.split(passage));
  }

  /**
   * The input with HEAD and DEPREL predicted, and UPOS too if the parser uses tags. Nothing else changes. The input's
   * own tags are read only with `keepTags`.
   */
  async annotate(input: Treebank, keepTags = false, watchers?: Watchers): Promise<Treebank> {
    requireBoundedSentences(input);
    const upos = this.tagger && (keepTags ? input.upos : await this.tagger.tag(input));
    return { ...input, upos: upos ?? input.upos, ...(await this.parser.parse(input, upos, watchers)) };
  }

  /** Nothing, if the parser uses no tags. */
  async tag(input: Treebank): Promise<Column | undefined> {
    return this.tagger?.tag(input);
  }

  /** The steps by which the first sentence is parsed, with its own tags. */
  trace(input: Treebank, gold?: GoldTree): Promise<Trace> {
    return this.parser.trace(input, this.tagger && input.upos, gold);
  }

  dispose(): void {
    this.parser.dispose();
    this.tagger?.dispose();
  }
}

import { countBefore } from '../base/bisect.ts';
import { InputError, type Notice } from '../base/errors.ts';
import { IntList } from '../base/int-list.ts';
import { Interner } from '../base/interner.ts';
import { countText, LIMITS } from '../base/limits.ts';
import {
  COLUMN_NAMES,
  type Column,
  type ColumnName,
  constantColumn,
  type EmptyNode,
  type MultiwordToken,
  NO_HEAD,
  type Treebank,
  valueAt,
} from './treebank.ts';

export class ColumnBuilder {
  readonly ids = new IntList();
  readonly interner = new Interner();

  constructor(private readonly blank: string) {}

  /** Gives the next word the value `text.slice(start, end)`. */
  push(text: string, start = 0, end = text.length): void {
    this.ids.push(this.interner.intern(text, start, end));
  }

  /** Leaves blank the words before `word` that have no value yet. */
  skipTo(word: number): void {
    while (this.ids.length < word) this.push(this.blank);
  }

  finish(wordCount: number): Column {
    if (this.ids.length === 0) return constantColumn(this.blank, wordCount);
    this.skipTo(wordCount);
    return { ids: this.ids.toArray(), values: this.interner.values };
  }
}

/**
 * Gathers a treebank. For each sentence call `startSentence`; for each word call `addWord` and push one value to
 * each column in use. A column that is never pushed to comes out blank.
 */
export class TreebankBuilder implements Record<ColumnName, ColumnBuilder> {
  readonly form = new ColumnBuilder('_');
  readonly lemma = new ColumnBuilder('_');
  readonly upos = new ColumnBuilder('_');
  readonly xpos = new ColumnBuilder('_');
  readonly feats = new ColumnBuilder('_');
  readonly deprel = new ColumnBuilder('_');
  readonly deps = new ColumnBuilder('_');
  readonly misc = new ColumnBuilder('_');
  readonly extra = new ColumnBuilder('');
  readonly head = new IntList();
  readonly line = new IntList();
  readonly sentenceStart = new IntList();
  readonly comments: string[] = [];
  readonly multiwords: MultiwordToken[] = [];
  readonly emptyNodes: EmptyNode[] = [];
  readonly notices: Notice[] = [];
  readonly noticed = new Set<string>();

  constructor(readonly file: string) {}

  get wordCount(): number {
    return this.head.length;
  }

  get sentenceCount(): number {
    return this.comments.length;
  }

  startSentence(comments = ''): void {
    this.sentenceStart.push(this.wordCount);
    this.comments.push(comments);
  }

  addWord(line: number, head = NO_HEAD): void {
    if (this.head.length === LIMITS.treebankWords) {
      const cause = `this file has over ${countText(LIMITS.treebankWords, 'word')}. Split it.`;
      throw new InputError(cause, { file: this.file, line });
    }
    this.head.push(head);
    this.line.push(line);
  }

  /** Keeps the first line of each kind only. */
  notice(message: string, line: number): void {
    if (!this.noticed.has(message)) this.notices.push({ file: this.file, line, message });
    this.noticed.add(message);
  }

  finish(trailer = ''): Treebank {
    const { file, wordCount, sentenceCount, comments, multiwords, emptyNodes, notices } = this;
    this.sentenceStart.push(wordCount);
    return {
      ...{ file, wordCount, sentenceCount, comments, trailer, multiwords, emptyNodes, notices },
      sentenceStart: this.sentenceStart.toArray(),
      head: this.head.toArray(),
      line: this.line.toArray(),
      form: this.form.finish(wordCount),
      lemma: this.lemma.finish(wordCount),
      upos: this.upos.finish(wordCount),
      xpos: this.xpos.finish(wordCount),
      feats: this.feats.finish(wordCount),
      deprel: this.deprel.finish(wordCount),
      deps: this.deps.finish(wordCount),
      misc: this.misc.finish(wordCount),
      extra: this.extra.finish(wordCount),
    };
  }
}

/** A treebank of the given sentences, in the given order, with their comments and line numbers. */
export function selectSentences(treebank: Treebank, sentences: Iterable<number>): Treebank {
  const builder = new TreebankBuilder(treebank.file);
  const { multiwords, emptyNodes, sentenceStart } = treebank;
  for (const sentence of sentences) {
    const start = sentenceStart[sentence];
    const shift = builder.wordCount - start;
    let node = countBefore(emptyNodes.length, (at) => emptyNodes[at].sentence < sentence);
    for (; emptyNodes[node]?.sentence === sentence; node++) {
      builder.emptyNodes.push({ ...emptyNodes[node], sentence: builder.sentenceCount });
    }
    let next = countBefore(multiwords.length, (at) => multiwords[at].first < start);
    builder.startSentence(treebank.comments[sentence]);
    for (let word = start; word < sentenceStart[sentence + 1]; word++) {
      const token = multiwords[next]?.first === word ? multiwords[next++] : undefined;
      if (token) builder.multiwords.push({ ...token, first: token.first + shift, last: token.last + shift });
      builder.addWord(treebank.line[word], treebank.head[word]);
      for (const name of COLUMN_NAMES) builder[name].push(valueAt(treebank[name], word));
    }
  }
  return builder.finish();
}

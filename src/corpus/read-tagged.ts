import { ByteCache, hashStep } from '../base/byte-cache.ts';
import { decodeText } from '../base/encoding.ts';
import { InputError, quote } from '../base/errors.ts';
import { TreebankBuilder } from './builder.ts';
import type { Treebank } from './treebank.ts';

const TAB = 9;
const SPACE = 32;
const NOT_CLEAN = -1;
const LINE_FEED = 10;
const BYTE_ORDER_MARK = [0xef, 0xbb];
/** TnT's `%% comment`, and `# key = value` as in CoNLL-U. No token looks like either: `#` and `%%` are tokens. */
const COMMENT = /^(%% [^\t]*|# *\w[^\t=]* =[^\t]*|# new(doc|par) *)$/;
const HEADER = /^(word|form|token)s?\s+(tag|[ux]?pos)s?(\s|$)/i;
const TITLE = 'this line was taken for a title, and left out';
/** `1 000 000 000` is one token; a line of more words than that is not. */
const MAX_WORDS_IN_FORM = 4;

export const isTaggedComment = (line: string): boolean => COMMENT.test(line);

interface TaggedLayout {
  /** Spaces separate the columns of a line that has no tab. Otherwise they are part of the form. */
  spaced: boolean;
  /** The first line of text is a title. */
  titled: boolean;
}

/**
 * Reads the format of HunPos and TnT: a form, or a form and its tag, with a blank line after each
 * sentence. The tag goes to both `upos` and `xpos`, and any further columns to `extra`.
 */
export class TaggedReader {
  private readonly builder: TreebankBuilder;
  private readonly forms: ByteCache;
  private readonly tags: ByteCache;
  /** Comment lines not yet given to a sentence. */
  private comments = '';
  private afterBlank = true;
  private hasWords = false;
  private line = 0;

  constructor(
    private readonly file: string,
    private readonly layout: TaggedLayout,
  ) {
    const builder = new TreebankBuilder(file);
    this.builder = builder;
    this.forms = new ByteCache((bytes) => builder.form.interner.intern(decodeText(bytes, file, this.line)));
    this.tags = new ByteCache((bytes) => builder.upos.interner.intern(decodeText(bytes, file, this.line)));
  }

  /** A `PieceHandler`. */
  addPiece(bytes: Uint8Array, firstLine: number): number {
    this.line = firstLine;
    for (let start = 0; start < bytes.length; this.line++) {
      let end = this.addCleanLine(bytes, start);
      if (end === NOT_CLEAN) {
        end = bytes.indexOf(LINE_FEED, start);
        this.addOtherLine(decodeText(bytes.subarray(start, end), this.file, this.line));
      }
      start = end + 1;
    }
    return this.line;
  }

  /** The sentences read since the last call, which must be whole. Their columns share their values with later ones. */
  take(): Treebank {
    const { builder } = this;
    const treebank = builder.finish();
    for (const list of [builder.form.ids, builder.upos.ids, builder.extra.ids, builder.head, builder.line])
      list.length = 0;
    builder.sentenceStart.length = 0;
    return {
      ...treebank,
      xpos: treebank.upos,
      comments: builder.comments.splice(0),
      notices: builder.notices.splice(0),
    };
  }

  finish(): Treebank {
    return { ...this.take(), trailer: this.comments };
  }

  private refuse(cause: string): never {
    throw new InputError(cause, { file: this.file, line: this.line });
  }

  /** Reads from its bytes an empty line, or one of one or two columns without spaces. Gives where its line feed is. */
  private addCleanLine(bytes: Uint8Array, start: number): number {
    const { form, upos, wordCount } = this.builder;
    if (bytes[start] === LINE_FEED) {
      this.afterBlank = true;
      return start;
    }
    if (!this.hasWords || (bytes[start] === BYTE_ORDER_MARK[0] && bytes[start + 1] === BYTE_ORDER_MARK[1])) {
      return NOT_CLEAN;
    }
    let formEnd = start;
    let formHash = 0;
    while (bytes[formEnd] > SPACE) formHash = hashStep(formHash, bytes[formEnd++]);
    let end = formEnd;
    let tagHash = 0;
    if (bytes[formEnd] === TAB) for (end++; bytes[end] > SPACE; end++) tagHash = hashStep(tagHash, bytes[end]);
    // HunPos ends each line that it writes with a tab.
    const lineEnd = bytes[end] === TAB ? end + 1 : end;
    if (bytes[lineEnd] !== LINE_FEED || formEnd === start) return NOT_CLEAN;
    this.startWord();
    form.ids.push(this.forms.get(bytes, start, formEnd, formHash));
    if (end > formEnd + 1) {
      upos.skipTo(wordCount);
      upos.ids.push(this.tags.get(bytes, formEnd + 1, end, tagHash));
    }
    return lineEnd;
  }

  private addOtherLine(raw: string): void {
    // Files joined end to end can have a byte order mark at the seam.
    const text = raw.replace(/^[ \t\uFEFF]+/, '');
    if (text === '') {
      this.afterBlank = true;
    } else if (isTaggedComment(text)) {
      this.comments += `${text}\n`;
    } else if (!this.hasWords && HEADER.test(text)) {
      this.builder.notice('this line names the columns, and was left out', this.line);
    } else if (!this.hasWords && this.layout.titled && !this.builder.noticed.has(TITLE) && !text.startsWith('#')) {
      this.builder.notice(TITLE, this.line);
    } else {
      const [form, tag, ...further] = this.fieldsOf(text);
      if (tag === undefined && raw.startsWith('\t')) this.refuse('the form is empty: this line starts with a tab');
      const { builder } = this;
      const word = builder.wordCount;
      this.startWord();
      builder.form.push(form);
      if (tag === undefined) return;
      builder.upos.skipTo(word);
      builder.upos.push(tag);
      if (further.length === 0) return;
      builder.extra.skipTo(word);
      builder.extra.push(`\t${further.join('\t')}`);
    }
  }

  private fieldsOf(text: string): string[] {
    // TnT lines its tags up with runs of tabs.
    const [form, ...rest] = text.split('\t').map(withoutPadding);
    const tagAt = rest.findIndex((field) => field !== '');
    if (tagAt >= 0) return [form, ...rest.slice(tagAt, rest.findLastIndex((field) => field !== '') + 1)];
    const words = form.split(/ +/);
    if (words.length > MAX_WORDS_IN_FORM) {
      this.refuse(`expected CoNLL-U or one token a line, but found ${quote(text)}. Split the text into tokens first.`);
    }
    if (words.length === 1) return words;
    if (this.layout.spaced) {
      this.builder.notice('no tab was found, so the last word of each line was read as its tag', this.line);
      return [words.slice(0, -1).join(' '), ...words.slice(-1)];
    }
    this.builder.notice('this line has spaces but no tab, and was read as one token without a tag', this.line);
    return [form];
  }

  private startWord(): void {
    const { builder } = this;
    if (this.afterBlank) builder.startSentence();
    if (this.comments !== '') builder.comments[builder.sentenceCount - 1] += this.comments;
    this.comments = '';
    this.afterBlank = false;
    this.hasWords = true;
    builder.addWord(this.line);
  }
}

/** Not `trim`: a no-break or ideographic space can be a token. */
function withoutPadding(field: string): string {
  return field.replace(/^ +|(?<! ) +$/g, '');
}

/** The comments of a tagged file as CoNLL-U has them: TnT's start with `%%`. */
export function conlluComments({ comments, trailer }: Treebank): Pick<Treebank, 'comments' | 'trailer'> {
  const convert = (lines: string): string => lines.replace(/^%%/gm, '#');
  return { comments: comments.map(convert), trailer: convert(trailer) };
}

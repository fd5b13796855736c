import { InputError, quote } from '../base/errors.ts';
import { detach } from '../base/interner.ts';
import { TreebankBuilder } from './builder.ts';
import type { Treebank } from './treebank.ts';

const TAB = 9;
const SPACE = 32;
const BYTE_ORDER_MARK = 0xfeff;
/** TnT's `%% comment`, and `# key = value` as in CoNLL-U. No token looks like either: `#` and `%%` are tokens. */
const COMMENT = /^(%% [^\t]*|# *\w[^\t=]* =[^\t]*|# new(doc|par) *)$/;
const HEADER = /^(word|form|token)s?\s+(tag|[ux]?pos)s?(\s|$)/i;
/** `1 000 000 000` is one token; a line of more words than that is not. */
const MAX_WORDS_IN_FORM = 4;

export const isTaggedComment = (line: string): boolean => COMMENT.test(line);

/**
 * Reads the format of HunPos and TnT a line at a time: a form, or a form and its tag, with a blank line after each
 * sentence. The tag goes to both `upos` and `xpos`, and any further columns to `extra`.
 */
export class TaggedReader {
  private readonly builder: TreebankBuilder;
  private readonly noticed = new Set<string>();
  /** Comment lines not yet given to a sentence. */
  private comments = '';
  private afterBlank = true;
  private line = 0;

  /** With `spaced`, spaces separate the columns of a line that has no tab; without, they are part of the form. */
  constructor(
    private readonly file: string,
    private readonly spaced: boolean,
  ) {
    this.builder = new TreebankBuilder(file);
  }

  addLine(text: string, start: number, end: number, line: number): void {
    this.line = line;
    if (start === end) this.afterBlank = true;
    else if (this.builder.wordCount === 0 || !this.addCleanWord(text, start, end)) {
      this.addOtherLine(detach(text, start, end));
    }
  }

  finish(): Treebank {
    const treebank = this.builder.finish(this.comments);
    return { ...treebank, xpos: treebank.upos };
  }

  private refuse(cause: string): never {
    throw new InputError(cause, { file: this.file, line: this.line });
  }

  /** Reports the first line of each kind only. */
  private notice(message: string): void {
    if (!this.noticed.has(message)) this.builder.notices.push({ file: this.file, line: this.line, message });
    this.noticed.add(message);
  }

  /** Reads in place a line of one or two columns without spaces, and tells whether it was one. */
  private addCleanWord(text: string, start: number, end: number): boolean {
    let tab = end;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code > SPACE && code !== BYTE_ORDER_MARK) continue;
      if (code !== TAB || tab < end || at === start || at === end - 1) return false;
      tab = at;
    }
    this.addForm(text, start, tab);
    if (tab < end) this.addTag(text, tab + 1, end);
    return true;
  }

  private addOtherLine(raw: string): void {
    // Files joined end to end can have a byte order mark at the seam.
    const text = raw.replace(/^[ \t\uFEFF]+/, '');
    if (text === '') {
      this.afterBlank = true;
    } else if (isTaggedComment(text)) {
      this.comments += `${text}\n`;
    } else if (this.builder.wordCount === 0 && HEADER.test(text)) {
      this.notice('this line names the columns, and was left out');
    } else {
      const [form, tag, ...further] = this.fieldsOf(text);
      if (tag === undefined && raw.startsWith('\t')) this.refuse('the form is empty: this line starts with a tab');
      this.addForm(form, 0, form.length);
      if (tag !== undefined) this.addTag(tag, 0, tag.length);
      if (further.length > 0) {
        this.builder.extra.skipTo(this.builder.wordCount - 1);
        this.builder.extra.push(`\t${further.join('\t')}`);
      }
    }
  }

  private fieldsOf(text: string): string[] {
    if (/[\0\r]/.test(text))
      this.refuse('this is not plain text. Save the file as UTF-8, with LF or CRLF line endings.');
    // TnT lines its tags up with runs of tabs.
    const [form, ...rest] = text.split('\t').map(withoutPadding);
    const tagAt = rest.findIndex((field) => field !== '');
    if (tagAt >= 0) return [form, ...rest.slice(tagAt, rest.findLastIndex((field) => field !== '') + 1)];
    const words = form.split(/ +/);
    if (words.length > MAX_WORDS_IN_FORM) {
      this.refuse(`expected CoNLL-U or one token a line, but found ${quote(text)}. Split the text into tokens first.`);
    }
    if (words.length === 1) return words;
    if (this.spaced) {
      this.notice('no tab was found, so the last word of each line was read as its tag');
      return [words.slice(0, -1).join(' '), ...words.slice(-1)];
    }
    this.notice('this line has spaces but no tab, and was read as one token without a tag');
    return [form];
  }

  private addForm(text: string, start: number, end: number): void {
    const { builder } = this;
    if (this.afterBlank) builder.startSentence();
    if (this.comments !== '') builder.comments[builder.sentenceCount - 1] += this.comments;
    this.comments = '';
    this.afterBlank = false;
    builder.addWord(this.line);
    builder.form.push(text, start, end);
  }

  private addTag(text: string, start: number, end: number): void {
    this.builder.upos.skipTo(this.builder.wordCount - 1);
    this.builder.upos.push(text, start, end);
  }
}

/** Not `trim`: a no-break or ideographic space can be a token. */
function withoutPadding(field: string): string {
  return field.replace(/^ +|(?<! ) +$/g, '');
}

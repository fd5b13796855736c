import { decodeText } from '../base/encoding.ts';
import { counted, InputError, quote } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { LIMITS, sizeText } from '../base/limits.ts';
import { readPieces } from '../base/lines.ts';
import { TreebankBuilder } from './builder.ts';
import { declaredColumns, PlusColumns } from './plus-columns.ts';
import { NO_HEAD, type Treebank } from './treebank.ts';
import { COLUMNS, FIELD_OF, HEAD_FIELD, WordLine } from './word-line.ts';

/** CoNLL-X files stop after FEATS (unparsed) or after DEPREL. */
const CONLL_X_WIDTHS = [6, 8];
const MAX_TITLE_LINES = 5;
const HASH_SIGN = 35;
const LINE_FEED = 10;
const PADDED_OR_EMPTY =
  'empty columns are read as _ and spaces around values are dropped, unlike in the official scorer';

/**
 * Reads CoNLL-U a line at a time. A sentence starts where the IDs start again, so stray and missing blank lines do
 * no harm. A well-formed word line is read from its bytes; any other is decoded, then repaired or refused.
 */
export class ConlluReader {
  private readonly builder: TreebankBuilder;
  private readonly wordLine: WordLine;
  private readonly titles: { line: number; text: string }[] = [];
  /** Comment lines not yet given to a sentence. */
  private comments = '';
  /** The ID of the last word of the current sentence. */
  private lastId = 0;
  private afterBlank = true;
  /** The number of columns of the first word line. */
  private width = 0;
  /** Set if they are not the standard ones, and then every line is decoded. */
  private columns?: PlusColumns;
  private line = 0;
  private bytesRead = 0;

  constructor(private readonly file: string) {
    this.builder = new TreebankBuilder(file);
    this.wordLine = new WordLine(this.builder, (bytes) => decodeText(bytes, file, this.line));
  }

  get hasSentences(): boolean {
    return this.builder.sentenceCount > 0;
  }

  /** A reader for the sentences that follow in the same file. */
  next(): ConlluReader {
    const reader = new ConlluReader(this.file);
    reader.width = this.width;
    reader.columns = this.columns;
    return reader;
  }

  /** A `PieceHandler`. */
  addPiece(bytes: Uint8Array, firstLine: number): number {
    const { wordLine } = this;
    this.bytesRead += bytes.length;
    if (this.bytesRead > LIMITS.treebankBytes) {
      this.refuse(`this file holds over ${sizeText(LIMITS.treebankBytes)}. Split it.`, firstLine);
    }
    this.line = firstLine - 1;
    for (let start = 0; start < bytes.length; ) {
      this.line++;
      if (bytes[start] === HASH_SIGN && !this.columns) {
        start = this.addCommentLines(bytes, start);
        continue;
      }
      if (wordLine.scan(bytes, start) && !this.columns) {
        this.width ||= COLUMNS;
        this.addWord(wordLine.id, wordLine.head);
        wordLine.pushColumns(bytes);
      } else if (wordLine.end === start) {
        this.addBlankLine();
      } else {
        this.addText(decodeText(bytes.subarray(start, wordLine.end), this.file, this.line));
      }
      start = wordLine.end + 1;
    }
    return this.line + 1;
  }

  finish(): Treebank {
    if (this.hasSentences) this.checkSentence();
    else if (this.titles.length > 0) this.refuseTitle();
    if (!this.afterBlank) this.repair('no blank line ends the last sentence');
    return this.builder.finish(this.comments);
  }

  private refuse(cause: string, line = this.line): never {
    throw new InputError(cause, { file: this.file, line });
  }

  private refuseTitle({ text, line } = this.titles[0]): never {
    this.refuse(`expected CoNLL-U, a word to a line in 10 tab-separated columns, but found ${quote(text)}`, line);
  }

  /** Reports a fault that leaves the meaning plain. */
  private repair(fault: string, line = this.line): void {
    this.builder.notice(`${fault}, so the official scorer would refuse the file`, line);
  }

  private addBlankLine(): void {
    if (this.afterBlank) this.repair('this blank line ends no sentence');
    this.afterBlank = true;
  }

  /** Decodes adjoining comment lines as one string, which spares the garbage collector. Gives where they end. */
  private addCommentLines(bytes: Uint8Array, start: number): number {
    let end = start;
    let lines = 0;
    // The first line may declare columns under which the next is a word.
    const most = this.width === 0 ? 1 : bytes.length;
    for (; lines < most && end < bytes.length && bytes[end] === HASH_SIGN; lines++)
      end = bytes.indexOf(LINE_FEED, end) + 1 || bytes.length;
    this.addComments(decodeText(bytes.subarray(start, end), this.file, this.line));
    this.line += lines - 1;
    return end;
  }

  /** Whole lines, from the current one on. */
  private addComments(text: string): void {
    if (!text.includes('global.columns')) this.comments += text;
    else
      this.comments += text
        .split('\n')
        .map((comment, at) => this.declare(comment, this.line + at))
        .join('\n');
  }

  /** Follows a `global.columns` comment, and gives it as it is true of the words once they are read. */
  private declare(comment: string, line: number): string {
    const names = declaredColumns(comment);
    if (!names) return comment;
    const columns = new PlusColumns(names);
    if (names[0] === '') this.refuse('global.columns names no columns', line);
    if (columns.repeated) this.refuse(`global.columns names ${columns.repeated} twice`, line);
    this.columns = columns.areStandard ? undefined : columns;
    if (!this.columns) return comment;
    this.repair('these are not the ten columns of CoNLL-U', line);
    if (!columns.has('FORM')) this.builder.notice('there is no FORM column, so every word is read as _', line);
    return columns.comment;
  }

  private addText(raw: string): void {
    // Files joined end to end can have a byte order mark at the seam.
    const text = raw.replace(/^[ \t\uFEFF]+/, '');
    if (text.trim() === '') {
      this.repair('this blank line holds spaces or tabs');
      this.addBlankLine();
    } else if (text.startsWith('#') && !this.isHashWord(text)) {
      this.addComments(`${text}\n`);
    } else if (this.columns) {
      this.addFields(this.tidied(this.declaredFieldsOf(raw, this.columns)));
    } else if (this.width === 0 && !/^\d[\d.-]*(\t|( +\S+){9})/.test(text)) {
      if (this.titles.push({ line: this.line, text }) > MAX_TITLE_LINES) this.refuseTitle();
      this.builder.notice('the text above the first sentence is not CoNLL-U and was left out', this.line);
    } else {
      this.addFields(this.tidied(this.fieldsOf(text)));
    }
  }

  /** Where the first column is not the ID, a word such as `#` can start a line. */
  private isHashWord(text: string): boolean {
    const names = this.columns?.names;
    return names !== undefined && !/^id$/i.test(names[0]) && (names.length > 1 ? /^#[^\s=]*\t/ : /^#\S*$/).test(text);
  }

  private declaredFieldsOf(text: string, columns: PlusColumns): string[] {
    const { length } = columns.names;
    const tabbed = text.trimEnd().includes('\t') || length === 1;
    const fields = tabbed ? text.split('\t') : text.trim().split(/ +/);
    while (fields.length > length && fields[fields.length - 1].trim() === '') fields.pop();
    if (fields.length !== length) {
      this.refuse(
        `global.columns names ${counted(length, 'column')}, but there are ${fields.length} in ${quote(text)}`,
      );
    }
    if (!tabbed) this.repair('columns are separated by spaces, not tabs');
    return columns.arrange(fields, this.afterBlank ? 1 : this.lastId + 1);
  }

  /** Ten fields or more. */
  private fieldsOf(text: string): string[] {
    const tabbed = text.trimEnd().includes('\t');
    const fields = tabbed ? text.split('\t') : text.trim().split(/ +/);
    const written = fields.length;
    const filled = fields.findLastIndex((field) => field.trim() !== '') + 1;
    fields.length = Math.max(filled, Math.min(written, COLUMNS));
    this.width ||= written < COLUMNS && CONLL_X_WIDTHS.includes(filled) ? filled : fields.length;
    const isConllX = CONLL_X_WIDTHS.includes(this.width) && filled <= this.width && this.width <= written;
    if (isConllX) fields.length = this.width;
    if (tabbed ? fields.length < COLUMNS && !isConllX : fields.length !== COLUMNS) {
      this.refuse(`expected 10 tab-separated columns but found ${tabbed ? fields.length : 'no tab'} in ${quote(text)}`);
    }
    if (!tabbed) this.repair('columns are separated by spaces, not tabs');
    if (written !== COLUMNS) this.repair(`this line has ${written < COLUMNS ? 'fewer' : 'more'} than 10 columns`);
    while (fields.length < COLUMNS) fields.push('_');
    return fields;
  }

  /** Spaces are kept where they can be data: in FORM, LEMMA, and from MISC on. */
  private tidied(fields: string[]): string[] {
    if (fields[1] === '') this.refuse('the FORM column is empty');
    return fields.map((field, column) => {
      if (column >= COLUMNS) return field;
      const value = (column === 1 || column === 2 || column === COLUMNS - 1 ? field : field.trim()) || '_';
      if (value !== field) this.builder.notice(PADDED_OR_EMPTY, this.line);
      return value;
    });
  }

  private addFields(fields: string[]): void {
    const { builder, line } = this;
    const id = /^(\d{1,9})(?:([-.])(\d{1,9}))?$/.exec(fields[0]);
    if (!id) this.refuse(`the ID ${quote(fields[0])} is not a number, a range like 3-4 or an empty node like 5.1`);
    const first = Number(id[1]);
    if (id[2] === '-') {
      this.expect(first, fields[0]);
      const length = Number(id[3]) - first + 1;
      if (length < 1) this.refuse(`the range ${fields[0]} runs backwards`);
      if ((builder.multiwords.at(-1)?.last ?? -1) >= builder.wordCount) {
        this.refuse(`the range ${fields[0]} overlaps the one before it`);
      }
      const last = builder.wordCount + length - 1;
      builder.multiwords.push({ first: builder.wordCount, last, fields: fields.slice(1), line });
    } else if (id[2] === '.') {
      this.expect(first + 1, fields[0]);
      builder.emptyNodes.push({ sentence: builder.sentenceCount - 1, after: first, fields, line });
    } else {
      this.addWord(first, this.parseHead(fields[HEAD_FIELD]));
      for (const [name, field] of FIELD_OF) builder[name].push(fields[field]);
      if (fields.length > COLUMNS) {
        builder.extra.skipTo(builder.wordCount - 1);
        builder.extra.push(`\t${fields.slice(COLUMNS).join('\t')}`);
      }
    }
  }

  /** Checks that word `id` may come next, and starts a sentence if it is the first of one. */
  private expect(id: number, written?: string): void {
    const { builder } = this;
    const resumes = this.afterBlank && this.comments !== '';
    if (id === 1 && (this.lastId > 0 || builder.sentenceCount === 0)) {
      if (builder.sentenceCount > 0) this.checkSentence();
      if (!this.afterBlank) this.repair('no blank line comes before this sentence');
      builder.startSentence(this.comments);
      this.lastId = 0;
    } else if (id !== this.lastId + 1 || resumes) {
      // What was taken for a title was the first word, damaged.
      if (builder.sentenceCount === 0 && this.titles.length > 0) this.refuseTitle(this.titles.at(-1));
      const expected = resumes ? 1 : this.lastId + 1;
      this.refuse(`the ID ${written ?? id} is out of order: word ${expected} should come next`);
    } else if (this.comments !== '' || this.afterBlank) {
      this.repair(`a ${this.afterBlank ? 'blank line' : 'comment'} stands inside this sentence`);
      builder.comments[builder.sentenceCount - 1] += this.comments;
    }
    this.comments = '';
    this.afterBlank = false;
  }

  private addWord(id: number, head: number): void {
    this.expect(id);
    this.lastId = id;
    this.builder.addWord(this.line, head);
  }

  private parseHead(field: string): number {
    if (field === '_') return NO_HEAD;
    return /^\d{1,9}$/.test(field) ? Number(field) : this.refuse(`the HEAD ${quote(field)} is not a word ID, 0 or _`);
  }

  /** The checks that need the whole of the current sentence. */
  private checkSentence(): void {
    const { head, line, wordCount, multiwords } = this.builder;
    const token = multiwords.at(-1);
    if (token && token.last >= wordCount) this.refuse('this range runs past the end of its sentence', token.line);
    if (this.lastId === 0) this.refuse('this sentence has no words');
    for (let word = wordCount - this.lastId; word < wordCount; word++) {
      if (head.items[word] > this.lastId) {
        const cause = `the HEAD ${head.items[word]} is outside its sentence of ${counted(this.lastId, 'word')}`;
        this.refuse(cause, line.items[word]);
      }
    }
  }
}

/** Reads CoNLL-U, CoNLL-U Plus or CoNLL-X, or throws an `InputError` with the line and the cause. */
export async function readConllu(input: Input): Promise<Treebank> {
  const reader = new ConlluReader(input.name);
  await readPieces(input, (bytes, line) => reader.addPiece(bytes, line));
  return reader.finish();
}

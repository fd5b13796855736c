// Raw text, as sentences of tokens that look like those of a tagged corpus (Forsbom 2009, section 2.4).

import { InputError } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { IntList } from '../base/int-list.ts';
import { Interner } from '../base/interner.ts';
import { readLines } from '../base/lines.ts';
import { beginsLikeConll, isSpacedTagged } from './format-signs.ts';
import { findWraps } from './raw-text.ts';
import { readBatches } from './read-batches.ts';
import { hasDetachedStops } from './read-unparsed.ts';
import { respell } from './respell.ts';
import { type Text, TextBuilder } from './text.ts';
import { requireBoundedRuns } from './text-limits.ts';
import { type FormCount, rolesOf, SentenceSplitter, tokenise } from './tokenise.ts';

/** Running text; a sentence a line with spaces between tokens; or one token a line or CoNLL-U. `auto` tells which. */
export const RAW_FORMATS = ['auto', 'text', 'sentences', 'tokens'] as const;
export type RawFormat = (typeof RAW_FORMATS)[number];
export type RawLayout = Exclude<RawFormat, 'auto'>;

const SPACE = 32;
const SAMPLE_LINES = 200;
/** Wrapping is told from at least this many lines at a time. */
const BLOCK_LINES = 500;

/** Whether the first lines have columns, are single tokens, or have their punctuation split off already. */
export async function tellLayout(input: Input, format: RawFormat): Promise<RawLayout> {
  if (format !== 'auto') return format;
  const lines: string[] = [];
  let isConll = false;
  const enough = new Error();
  await readLines(input, (text, start, end) => {
    const line = text.slice(start, end).trim();
    isConll ||= beginsLikeConll(line);
    if (line !== '' && !line.startsWith('#') && lines.push(line) === SAMPLE_LINES) throw enough;
  }).catch((error: unknown) => {
    if (error !== enough) throw error;
  });
  if (isConll || isSpacedTagged(lines.join('\n'))) return 'tokens';
  const most = (pattern: RegExp): boolean => lines.filter((line) => pattern.test(line)).length > 0.9 * lines.length;
  // A line of Chinese has no spaces either, but is longer than a token.
  if (most(/^\d[\d.-]*(\t[^\t]*){5}|^\S+\t+\S+$|^(?!.*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}].{7})\S+$/u))
    return 'tokens';
  return hasDetachedStops(lines.join('\n')) ? 'sentences' : 'text';
}

export class RawReader {
  private readonly builder = new TextBuilder();
  /** What stands between two spaces is tokenised once: run `r` is `tokens` from `starts[r]` up to `starts[r + 1]`. */
  private readonly runs = new Interner();
  private readonly starts = new IntList();
  /** A form's id times four, plus its role. */
  private readonly tokens = new IntList();

  /** `countOf` tells how the tagged corpus writes abbreviations, clitics and marks. */
  constructor(private readonly countOf: FormCount) {
    this.starts.push(0);
  }

  /** Gives the number of its tokens. */
  async add(input: Input, layout: RawLayout): Promise<number> {
    const { builder } = this;
    const before = builder.form.ids.length;
    if (layout === 'tokens') await readBatches(input, ({ treebank }) => builder.add(treebank));
    else if (layout === 'text') await this.addText(input);
    else await this.addSentences(input);
    if (builder.form.ids.length === before) throw new InputError('this file has no words', { file: input.name });
    return builder.form.ids.length - before;
  }

  finish(): Text {
    return this.builder.finish();
  }

  private addSentences(input: Input): Promise<void> {
    const { builder } = this;
    return readTextLines(input, (line) => {
      if (line !== '') builder.startSentence();
      forEachRun(line, (from, to) => builder.form.push(line, from, to));
    });
  }

  /** A line break ends a sentence, unless the lines around it show that the text is wrapped. */
  private async addText(input: Input): Promise<void> {
    const { builder, runs, starts, tokens } = this;
    const splitter = new SentenceSplitter();
    const lines: string[] = [];
    let isBroken = true;
    const addLine = (line: string): void =>
      forEachRun(line, (from, to) => {
        const run = runs.intern(line, from, to);
        if (run === starts.length - 1) this.addRun(runs.values[run]);
        for (let at = starts.items[run]; at < starts.items[run + 1]; at++) {
          if (splitter.starts(tokens.items[at] & 3) || isBroken) builder.startSentence();
          builder.form.ids.push(tokens.items[at] >> 2);
          isBroken = false;
        }
      });
    const addLines = (count: number): void => {
      const wraps = findWraps(lines);
      lines.splice(0, count).forEach((line, at) => {
        addLine(line);
        isBroken ||= !wraps[at];
      });
    };
    await readTextLines(input, (text, line) => {
      requireBoundedRuns(text, { file: input.name, line });
      if (lines.push(text) === 2 * BLOCK_LINES) addLines(BLOCK_LINES);
    });
    addLines(lines.length);
  }

  private addRun(run: string): void {
    const { countOf, builder } = this;
    // The space lets an abbreviation keep its full stop. An acute accent on its own was typed for a quote.
    const tokens = tokenise(`${run.normalize().replaceAll('´', '’')} `, countOf);
    rolesOf(tokens).forEach((role, at) => {
      this.tokens.push(4 * builder.form.interner.intern(respell(tokens, at, countOf)) + role);
    });
    this.starts.push(this.tokens.length);
  }
}

/** Without their padding. */
export function readTextLines(input: Input, onLine: (text: string, line: number) => void): Promise<void> {
  return readLines(input, (piece, start, end, line) => onLine(piece.slice(start, end).trim(), line));
}

function forEachRun(line: string, onRun: (from: number, to: number) => void): void {
  for (let from = 0, to = 0; from < line.length; from = ++to) {
    while (to < line.length && line.charCodeAt(to) > SPACE) to++;
    if (to > from) onRun(from, to);
  }
}

import type { Input } from '../base/input.ts';
import { formCounter } from '../corpus/abbreviations.ts';
import { ColumnBuilder } from '../corpus/builder.ts';
import { readRawText } from '../corpus/raw-text.ts';
import { readBatches } from '../corpus/read-batches.ts';
import type { TaggerInput } from '../corpus/read-conllu-or-tagged.ts';
import { readTextLines } from '../corpus/read-raw.ts';
import { respell } from '../corpus/respell.ts';
import { requireBoundedText } from '../corpus/text-limits.ts';
import { splitSentences, type Token, tokenise } from '../corpus/tokenise.ts';
import { type Column, type Treebank, valueAt } from '../corpus/treebank.ts';
import { writeConllu } from '../corpus/write-conllu.ts';
import { writeTagged } from '../corpus/write-tagged.ts';
import type { Decoder } from './decoder.ts';
import { asConllu, combineColumns, withTags } from './tag-column.ts';
import { NONE } from './tag-grams.ts';
import type { OnNotices } from './training-files.ts';

export interface Output {
  /** By default, that of the input. */
  format?: TaggerInput['format'];
  /** Whether to add to each word how it was looked up. */
  tokenTypes?: boolean;
  write(piece: string | Uint8Array<ArrayBuffer>): unknown;
  onNotices: OnNotices;
  /** Within a batch. */
  onProgress?: (done: number) => void;
}

/** As HunPos marks them: seen, seen in lower case, and unknown. */
const TOKEN_TYPES = ['S', '*L', '*'];

function tokenTypes({ lexicon }: Decoder, { form, sentenceStart }: Treebank): Column {
  const starts = new Set(sentenceStart);
  const ids = form.ids.map((_, word) => {
    const text = valueAt(form, word);
    if (lexicon.has(text)) return 0;
    return lexicon.formOf(text, starts.has(word)) === NONE ? 2 : 1;
  });
  return { ids, values: TOKEN_TYPES };
}

/** `form` has the words as the model would spell them. */
async function writeBatch(
  decoder: Decoder,
  batch: TaggerInput,
  output: Output,
  form = batch.treebank.form,
): Promise<void> {
  const { treebank } = batch;
  const text = { ...treebank, form };
  const { mapping, settings } = decoder.counts;
  const found = decoder.tag(text, { onProgress: output.onProgress });
  const tags = mapping?.revert(form, found) ?? found;
  const types = output.tokenTypes && tokenTypes(decoder, text);
  output.onNotices(treebank.notices);
  if ((output.format ?? batch.format) === 'tagged') {
    const extra = types ? combineColumns(types, treebank.extra, (type, rest) => `\t${type}${rest}`) : treebank.extra;
    await output.write(writeTagged({ ...treebank, extra }, tags));
    return;
  }
  const addType = (type: string, rest: string): string =>
    [...rest.split('|').filter((part) => part !== '_' && !part.startsWith('TokenType=')), `TokenType=${type}`].join(
      '|',
    );
  const misc = types ? combineColumns(types, treebank.misc, addType) : treebank.misc;
  for (const piece of writeConllu({ ...withTags(asConllu(batch), settings.column, tags), misc }))
    await output.write(piece);
}

/** Tags CoNLL-U or one token a line, and writes each sentence as soon as it has arrived. A change of tagset is reverted. */
export function tagTokens(decoder: Decoder, input: Input, output: Output): Promise<void> {
  return readBatches(input, (batch) => writeBatch(decoder, batch, output));
}

/**
 * Tags running text, which it tokenises as the model's corpus was, or a tokenised sentence on each line. The output
 * keeps the text's own quotes and dashes.
 */
export async function tagText(
  decoder: Decoder,
  input: Input,
  layout: 'text' | 'sentences',
  abbreviations: string[],
  output: Output,
): Promise<void> {
  const lines: string[] = [];
  let characters = 0;
  await readTextLines(input, (line) => {
    lines.push(line);
    characters += line.length + 1;
    requireBoundedText(characters, input.name);
  });
  const countOf = formCounter(decoder.counts.forms.values, decoder.family.emissions.count, abbreviations);
  const respelled = new ColumnBuilder('_');
  const split = (passage: string): Token[][] => {
    const atSpaces = (): Token[] => Array.from(passage.matchAll(/\S+/g), (run) => ({ form: run[0], start: run.index }));
    const tokens = layout === 'text' ? tokenise(passage, countOf) : atSpaces();
    for (const at of tokens.keys()) respelled.push(respell(tokens, at, countOf));
    return layout === 'text' || tokens.length === 0 ? splitSentences(tokens) : [tokens];
  };
  // No wrapping runs over a blank line.
  const treebank = readRawText(lines.join(layout === 'text' ? '\n' : '\n\n'), input.name, split);
  const comments = output.format === 'tagged' ? treebank.comments.map(() => '') : treebank.comments;
  const batch: TaggerInput = { format: 'conllu', treebank: { ...treebank, comments } };
  await writeBatch(decoder, batch, output, respelled.finish(treebank.wordCount));
}

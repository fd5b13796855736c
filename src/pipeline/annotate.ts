// Whole files, for the page and the command line alike.
import { counted, InputError, type Notice, quoteSome } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { selectSentences } from '../corpus/builder.ts';
import { readUnparsedFile, type TextFormat } from '../corpus/read-unparsed.ts';
import { sentenceOf, type Treebank } from '../corpus/treebank.ts';
import { writeConllu } from '../corpus/write-conllu.ts';
import type { Belief } from '../parser/confidence.ts';
import { type LoadedModel, requireBoundedSentences } from './model.ts';
import { givenTags } from './tags.ts';

export interface AnnotateOptions {
  /** Told from the file, if it is not given. */
  format?: TextFormat;
  /** Parse with the input's UPOS column. */
  keepTags?: boolean;
  /** Give each sentence a `# confidence` comment. */
  confidence?: boolean;
  leastConfidentFirst?: boolean;
}

export interface AnnotatedSentence {
  conllu: string;
  /** The mean over its words; 0 unless the options need it. */
  confidence: number;
}

/** Tagged and then parsed together: enough to fill batches with sentences of like length, and to keep progress even. */
const WORDS_AT_ONCE = 50_000;
/** CoNLL-U Plus has it on the first line of the file. */
const COLUMNS_LINE = /^#\s*global\.columns.*\n/;

const TAKEN_AS_TOKENISED =
  'this looks tokenised, so its words and sentences were kept. To have them split, state that it is raw text.';

/** The parser makes nothing of a tag that it has not seen, so a file in another tagset would be parsed badly. */
export function checkTags(input: Treebank, known: string[]): Notice[] {
  const { ids, values } = givenTags(input);
  const isStrange = values.map((tag) => !known.includes(tag));
  const strange = ids.filter((id) => isStrange[id]);
  if (strange.length === 0) return [];
  const place = { file: input.file, line: input.line[ids.indexOf(strange[0])] };
  const tags = quoteSome(Array.from(new Set(strange), (id) => values[id]));
  const message = `the model does not know the tag of ${counted(strange.length, 'word')} (${tags})`;
  if (2 * strange.length <= ids.length) return [{ ...place, message }];
  throw new InputError(`${message}. Let it tag the file itself, or use its tags: ${known.join(' ')}`, place);
}

/** Reads a file for a model, and refuses before the work starts what would fail in the middle of it. */
export async function readAnnotatable(file: Input, model: LoadedModel, options: AnnotateOptions): Promise<Treebank> {
  const { format, treebank: input } = await readUnparsedFile(file, options.format, model);
  requireBoundedSentences(input);
  const notices = [...input.notices];
  if (format === 'tokenised' && !options.format) notices.push({ file: file.name, message: TAKEN_AS_TOKENISED });
  if (options.keepTags && model.tags.length > 0) notices.push(...checkTags(input, model.tags));
  return { ...input, notices };
}

/** Runs of sentences with about as many words in each. The comments after the last sentence are left out. */
export function divide(treebank: Treebank, count: number): Treebank[] {
  if (count === 1) return [{ ...treebank, trailer: '' }];
  const startOf = (part: number): number =>
    part === count ? treebank.sentenceCount : sentenceOf(treebank, Math.floor((treebank.wordCount * part) / count));
  return Array.from({ length: count }, (_, part) => {
    const first = startOf(part);
    const sentences = Array.from({ length: startOf(part + 1) - first }, (_, at) => first + at);
    return selectSentences(treebank, sentences);
  });
}

function withConfidence(comments: string, confidence: number): string {
  return `${comments.replace(/^# confidence = [\d.]+\n/m, '')}# confidence = ${confidence.toFixed(3)}\n`;
}

export async function annotateSentences(
  model: LoadedModel,
  input: Treebank,
  options: AnnotateOptions,
  onProgress?: (done: number) => void,
): Promise<AnnotatedSentence[]> {
  const parts = divide(input, Math.ceil(input.wordCount / WORDS_AT_ONCE));
  const sentences: AnnotatedSentence[] = [];
  for (const [at, part] of parts.entries()) {
    const means = new Float64Array(part.sentenceCount);
    const onBeliefs = (sentence: number, beliefs: Belief[]): void => {
      means[sentence] = beliefs.reduce((sum, { confidence }) => sum + confidence, 0) / beliefs.length;
    };
    const parsed = await model.annotate(part, options.keepTags, {
      onBeliefs: options.confidence || options.leastConfidentFirst ? onBeliefs : undefined,
      onProgress: (done) => onProgress?.((at + done) / parts.length),
    });
    const comments = parsed.comments.map((own, each) => (options.confidence ? withConfidence(own, means[each]) : own));
    const blocks = [...writeConllu({ ...parsed, comments })].join('').split('\n\n');
    for (const [each, confidence] of means.entries()) sentences.push({ conllu: `${blocks[each]}\n\n`, confidence });
  }
  return sentences;
}

/** The pieces of the annotated file. Equally confident sentences keep their order. */
export function arrange(sentences: AnnotatedSentence[], { trailer }: Treebank, options: AnnotateOptions): string[] {
  const [first] = sentences;
  const columns = first?.conllu.match(COLUMNS_LINE)?.[0] ?? '';
  const ordered = options.leastConfidentFirst ? sentences.toSorted((a, b) => a.confidence - b.confidence) : sentences;
  return [columns, ...ordered.map((each) => each.conllu.slice(each === first ? columns.length : 0)), trailer];
}

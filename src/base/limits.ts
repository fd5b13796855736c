// Every size past which arclens refuses an input or leaves it out. docs/limits.md states them, and a test compares the two.
import { counted } from './errors.ts';

export const LIMITS = {
  /** It stops a file without line breaks from filling the memory. */
  lineBytes: 16e6,
  /** Of a file that is held whole. The largest treebank in UD has 3.5 million. */
  treebankWords: 20e6,
  treebankBytes: 2e9,
  /** Running text is split whole, and with its sentences takes some thirty times its size in memory. */
  textCharacters: 50e6,
  /** On a longer run, `Intl.Segmenter` takes quadratic time, and at last the rules' pattern runs out of stack. */
  unspacedCharacters: 100_000,
  /** Of a report, a study file or a manifest. */
  jsonCharacters: 200e6,
  /** Aligning the words that multiword tokens tie together takes a bit for each pair that is compared. */
  alignedPairs: 1e8,
  crossedCategories: 2e7,

  /** The longest sentences in UD have about 400 words. */
  parsedWords: 2500,
  tracedWords: 500,
  typedCharacters: 20_000,
  studyRuns: 100_000,

  vectorValues: 2000,
  vectorLineBytes: 1e6,

  /** A zip, a study's or a model's too, is unpacked in memory. */
  zipBytes: 2 ** 30,
  /** As many as a zip can list without its 64-bit extension. */
  zipFiles: 65_535,
  /** CoNLL-U swells about five times. What swells more than this is one thing over and over. */
  swelling: 100,
  /** Up to this size, a file may swell as it likes. */
  swollenBytes: 50e6,

  /** A larger file, which is to say published word vectors, is read where it lies, and does not travel with a study. */
  portableBytes: 250e6,
  /** A README or a licence is kept with its treebank; another program's model is not. */
  unusedBytes: 1e6,
} as const;

/** `16 MB`, `2 GB` */
export function sizeText(bytes: number): string {
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${Math.round(bytes / 1e9)} GB`;
}

/** `20 million words`, `2,500 words` */
export function countText(count: number, noun: string): string {
  return count < 1e6 ? counted(count, noun) : `${count / 1e6} million ${noun}s`;
}

/** Why a gzip file or a zip is refused, if it swells too much. */
export function swellingFault(packed: number, unpacked: number): string | undefined {
  if (unpacked <= LIMITS.swollenBytes || unpacked <= LIMITS.swelling * packed) return undefined;
  return `this unpacks to over ${LIMITS.swelling} times its size, as no real data does. If you trust it, unpack it first.`;
}

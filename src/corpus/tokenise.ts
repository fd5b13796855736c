export interface Token {
  form: string;
  /** Where it starts in its line. */
  start: number;
}

/** How often a treebank has a form, whatever its case. It settles what rules cannot: `Mr.` against `Mr .` */
export type FormCount = (form: string) => number;

const LETTERS = String.raw`[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}\u200c\u200d\u00ad]*`;
/** Within a word: an apostrophe or hyphen, the marks in `3.5` and `12:30`, Finnish `EU:n`, a Hebrew acronym's quote. */
const JOINER = String.raw`['’\-‐]|(?<=\p{Nd})[.,:/](?=\p{Nd})|(?<=\p{Lu}):(?=\p{Ll})|(?<=\p{sc=Hebrew})["״](?=\p{sc=Hebrew})`;
const TOKEN = new RegExp(
  [
    String.raw`(?:https?://|www\.)\S*[^\s.,;:!?)\]"'”’]`,
    String.raw`\w[\w.+\-]{0,63}@[\w\-]+(?:\.[\w\-]+)+`,
    String.raw`(?:[\p{Lu}\p{Ll}]{1,2}\.){2,}`,
    `${LETTERS}(?:(?:${JOINER})${LETTERS})*`,
    String.raw`\p{RI}{2}|\p{ExtPict}(?:[\p{M}\p{EMod}]|\u200d\p{ExtPict})*`,
    String.raw`[!?]+|\.+|-+|[^\s\p{Cc}\p{Cf}]`,
  ].join('|'),
  'gu',
);
const ENCLITIC = /(?<=.)(?:n['’]t|['’](?:s|m|d|re|ve|ll))$/i;
const PROCLITIC = /^\p{L}{1,6}['’]/u;
/** Two characters of a script that is written without spaces. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{2}/u;
/** With no treebank to ask, a run of such a script up to this length is taken to be a word already. */
const LONGEST_UNSPACED_WORD = 4;
const SENTENCE_END = /^[\p{Sentence_Terminal}…]+$/u;
const CLOSER = /^["'\p{Pe}\p{Pf}]$/u;

/** Made when it is first needed, which for most scripts is never: that takes 10 ms. */
let segmenter: Intl.Segmenter | undefined;

function splitWord(word: string, countOf?: FormCount): string[] {
  const mayBeSeveral = countOf ? countOf(word) === 0 : word.length > LONGEST_UNSPACED_WORD;
  if (mayBeSeveral && UNSPACED.test(word)) {
    segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
    return Array.from(segmenter.segment(word), ({ segment }) => segment);
  }
  if (!word.includes("'") && !word.includes('’')) return [word];
  const outnumbers = (part: string): boolean => countOf !== undefined && countOf(part) > countOf(word);
  const enclitic = ENCLITIC.exec(word);
  if (enclitic && (!countOf || outnumbers(enclitic[0].replace('’', "'")))) {
    return [word.slice(0, enclitic.index), enclitic[0]];
  }
  const proclitic = PROCLITIC.exec(word)?.[0];
  return proclitic && outnumbers(proclitic.replace('’', "'")) ? [proclitic, word.slice(proclitic.length)] : [word];
}

function isAbbreviation(word: string, countOf?: FormCount): boolean {
  return countOf !== undefined && countOf(`${word}.`) > countOf(word);
}

/** Splits a line into tokens by rule. */
export function tokenise(line: string, countOf?: FormCount): Token[] {
  const tokens: Token[] = [];
  let end = -1;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(line); match; match = TOKEN.exec(line)) {
    const last = tokens[tokens.length - 1];
    const isInnerStop = match[0] === '.' && match.index === end && TOKEN.lastIndex < line.length;
    if (isInnerStop && isAbbreviation(last.form, countOf)) {
      last.form += '.';
    } else {
      let start = match.index;
      for (const form of splitWord(match[0], countOf)) {
        tokens.push({ form, start });
        start += form.length;
      }
    }
    end = TOKEN.lastIndex;
  }
  return tokens;
}

export function endOf({ form, start }: Token): number {
  return start + form.length;
}

/** What a token does to sentences. */
const ROLES = { other: 0, stops: 1, closes: 2, continues: 3 } as const;

/** `isJoined` says that no space comes before the token. */
function roleOf(form: string, isJoined: boolean): number {
  if (SENTENCE_END.test(form)) return ROLES.stops;
  if (isJoined && CLOSER.test(form)) return ROLES.closes;
  return /^[\p{Ll},;]/u.test(form) ? ROLES.continues : ROLES.other;
}

/** A sentence ends at a full stop and any closing marks on it, unless a small letter follows. */
export class SentenceSplitter {
  /** Whether the tokens so far could be a whole sentence. */
  private stopped = false;

  /** Whether the next token, which has this role, starts a sentence. */
  starts(role: number): boolean {
    const { stopped } = this;
    this.stopped = role === ROLES.stops || (stopped && role === ROLES.closes);
    return stopped && role === ROLES.other;
  }
}

export function rolesOf(tokens: Token[]): number[] {
  return tokens.map(({ form, start }, at) => roleOf(form, at > 0 && start === endOf(tokens[at - 1])));
}

export function splitSentences(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [];
  const splitter = new SentenceSplitter();
  rolesOf(tokens).forEach((role, at) => {
    if (splitter.starts(role) || at === 0) sentences.push([]);
    sentences[sentences.length - 1].push(tokens[at]);
  });
  return sentences;
}

// A treebank as the running text that it was made from.

import type { Token } from '../../corpus/tokenise.ts';
import { commentValue, type Treebank, valueAt } from '../../corpus/treebank.ts';

export interface GoldToken extends Token {
  words: string[];
  /** Whether the next token follows without a space. */
  isGlued: boolean;
  endsSentence: boolean;
}

export interface GoldPassage {
  text: string;
  tokens: GoldToken[];
}

/** A treebank that marks no paragraphs is cut after this many sentences. */
const PASSAGE_SENTENCES = 40;

/** The spacing of the `# text` comment wins over that of MISC, if the comment has the tokens. */
function followText(tokens: GoldToken[], text = ''): void {
  const ends: number[] = [];
  let rest = text;
  for (const { form } of tokens) {
    if (!rest.startsWith(form)) return;
    ends.push(text.length - rest.length + form.length);
    rest = rest.slice(form.length).trimStart();
  }
  const glued = ends.map((end) => /\S/.test(text.charAt(end)));
  // Some tools write the comment by joining the tokens.
  if (glued.includes(true)) for (let at = 0; at + 1 < tokens.length; at++) tokens[at].isGlued = glued[at];
}

function* sentenceTokens(treebank: Treebank): Generator<GoldToken[]> {
  const { sentenceStart, form, misc } = treebank;
  const multiwordAt = new Map(treebank.multiwords.map((token) => [token.first, token]));
  for (let sentence = 0; sentence < treebank.sentenceCount; sentence++) {
    const tokens: GoldToken[] = [];
    for (let word = sentenceStart[sentence]; word < sentenceStart[sentence + 1]; ) {
      const multiword = multiwordAt.get(word);
      const words = Array.from({ length: (multiword?.last ?? word) - word + 1 }, (_, at) => valueAt(form, word + at));
      const isGlued = (multiword?.fields[8] ?? valueAt(misc, word)).split('|').includes('SpaceAfter=No');
      word += words.length;
      const endsSentence = word >= sentenceStart[sentence + 1];
      tokens.push({ form: multiword?.fields[0] ?? words[0], start: 0, words, isGlued, endsSentence });
    }
    followText(tokens, commentValue(treebank, sentence, 'text'));
    yield tokens;
  }
}

export function goldPassages(treebank: Treebank): GoldPassage[] {
  const groups: GoldToken[][][] = [];
  let sentence = 0;
  for (const tokens of sentenceTokens(treebank)) {
    const opens = /^#\s*new(?:doc|par)\b/m.test(treebank.comments[sentence]);
    if (sentence++ === 0 || opens || groups[groups.length - 1].length === PASSAGE_SENTENCES) groups.push([]);
    groups[groups.length - 1].push(tokens);
  }
  return groups.map((group) => {
    const tokens = group.flat();
    let text = '';
    for (const token of tokens) {
      token.start = text.length;
      text += token.isGlued ? token.form : `${token.form} `;
    }
    return { text: text.trimEnd(), tokens };
  });
}

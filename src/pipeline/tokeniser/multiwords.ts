// Multiword tokens: `du` is `de le`. Each one seen gives a rule, and a perceptron picks among the rules that fit.
import { z } from 'zod';
import type { Alphabet, IsKnown } from './characters.ts';
import { hashText, mix, type Perceptron } from './perceptron.ts';

/** A token `prefix + stem + suffix` is the words `before`, then `stem + ending`, then `after`. */
export const ruleSchema = z.object({
  prefix: z.string(),
  suffix: z.string(),
  before: z.array(z.string()),
  ending: z.string(),
  after: z.array(z.string()),
  /** If given, it holds for these stems only, in lower case. */
  stems: z.array(z.string()).optional(),
});
export type Rule = z.infer<typeof ruleSchema>;

/** A rule must be seen with this many stems to be tried on others. */
const GENERAL_STEMS = 3;

/** The rule whose stem is the longest start of a word that is found in the token. */
function explain(token: string, words: string[]): [rule: Rule, stem: string] {
  let best = { at: 0, stem: '' };
  words.forEach((word, at) => {
    const characters = [...word];
    while (!token.includes(characters.join(''))) characters.pop();
    if (characters.join('').length > best.stem.length) best = { at, stem: characters.join('') };
  });
  const { at, stem } = best;
  const start = at === 0 ? token.indexOf(stem) : token.lastIndexOf(stem);
  const [prefix, suffix] = [token.slice(0, start), token.slice(start + stem.length)];
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  return [{ prefix, suffix, before, ending: words[at].slice(stem.length), after }, stem];
}

export function learnRules(multiwords: { form: string; words: string[] }[]): Rule[] {
  const found = new Map<string, { rule: Rule; stems: Set<string> }>();
  for (const { form, words } of multiwords) {
    const [rule, stem] = explain(
      form.normalize('NFC'),
      words.map((word) => word.normalize('NFC')),
    );
    const key = JSON.stringify(rule);
    const entry = found.get(key) ?? { rule, stems: new Set() };
    found.set(key, entry);
    entry.stems.add(stem.toLowerCase());
  }
  return Array.from(found.values(), ({ rule, stems }) =>
    stems.size < GENERAL_STEMS ? { ...rule, stems: [...stems] } : rule,
  );
}

/** One way to read a token. */
export interface Reading {
  words: string[];
  /** Hashes: of the rule, of its main word, and of that word's first and last character. */
  rule: number;
  main: number;
  first: number;
  last: number;
  length: number;
}

/** The readings that some rules give to tokens. */
export class Readings {
  private readonly byForm = new Map<string, Reading[]>();

  constructor(
    private readonly rules: Rule[],
    private readonly alphabet: Alphabet,
  ) {}

  private reading(words: string[], main: string, rule: number): Reading {
    const { codes } = this.alphabet.read(main);
    return {
      words,
      rule,
      main: codes.reduce(mix, 0),
      first: codes[0],
      last: codes[codes.length - 1],
      length: codes.length,
    };
  }

  /** The token as one word comes first. */
  of(form: string): Reading[] {
    const known = this.byForm.get(form);
    if (known) return known;
    const token = form.normalize('NFC').replaceAll('’', "'");
    const readings = [this.reading([form], form, 0)];
    this.rules.forEach(({ prefix, suffix, before, ending, after, stems }, at) => {
      const fits = (text: string): boolean => text.startsWith(prefix) && text.endsWith(suffix);
      if (token.length < prefix.length + suffix.length || !(fits(token) || fits(form))) return;
      const stem = token.slice(prefix.length, token.length - suffix.length);
      if (stems ? !stems.includes(stem.toLowerCase()) : !/^[^\s\p{M}]/u.test(stem)) return;
      readings.push(this.reading([...before, stem + ending, ...after], stem + ending, at + 1));
    });
    this.byForm.set(form, readings);
    return readings;
  }

  /** The features of each reading of token `at`. */
  features(forms: string[], at: number, isKnown: IsKnown): number[][] {
    const readings = this.of(forms[at]);
    const [whole] = readings;
    const [previous, next] = [forms[at - 1] ?? '', forms[at + 1] ?? ''];
    return readings.map(({ words, rule, main, first, last, length }) => {
      const known = 2 * +isKnown(main) + +isKnown(whole.main);
      const values = [0, whole.main, known, mix(known, length), first, last, mix(first, length), mix(first, last)];
      const context = [previous, next, previous.slice(0, 1), next.slice(0, 1), previous.slice(-1)].map(hashText);
      const shared = [main, mix(known, words.length), mix(mix(known, length), +(rule === 0)), mix(first, length)];
      return [...[...values, ...context].map((value) => mix(rule + 1, value)), ...shared];
    });
  }
}

/** The place of the features that score highest; the first, among equals. */
export function bestOf(candidates: number[][], perceptron: Perceptron): number {
  const scores = candidates.map((features) => perceptron.score(features));
  return scores.indexOf(Math.max(...scores));
}

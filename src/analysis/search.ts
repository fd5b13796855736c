import { InputError, quote } from '../base/errors.ts';
import { isWordMetric, type WordMetric } from '../scoring/metrics.ts';

const STEPS = ['head', 'pred', 'gold'] as const;
const SEARCH_FIELDS = ['form', 'lemma', 'upos', 'xpos', 'deprel', 'feats', 'misc', 'sent_id', 'cause'] as const;
export const CAUSES = ['tokenisation', 'tagging', 'other'] as const;

/** From a word to its head, to the system's word, or back to gold's. */
export type Step = (typeof STEPS)[number];
export type SearchField = (typeof SEARCH_FIELDS)[number];

/** A quoted value is matched exactly. In any other, `*` stands for any characters. */
export interface SearchValue {
  text: string;
  quoted: boolean;
}

/** `pred.head.upos=NOUN|PROPN` follows the steps `pred` and `head`, and tests the field `upos` against two values. */
export interface SearchTerm {
  steps: Step[];
  test: { field: SearchField } | { feature: string } | { metric: WordMetric };
  negated: boolean;
  values: SearchValue[];
}

const CONDITION = /^([\p{L}][\p{L}\p{N}_.[\]]*)\s*(!?=)\s*/u;
const VALUE = /^"((?:[^"\\]|\\.)*)"|^[^\s|"]+/;

function parseTest(name: string, values: SearchValue[]): SearchTerm['test'] {
  const isOneOf = (allowed: readonly string[]): boolean => values.every(({ text }) => allowed.includes(text));
  if (isWordMetric(name) && isOneOf(['right', 'wrong'])) return { metric: name };
  const field = SEARCH_FIELDS.find((candidate) => candidate === name.toLowerCase());
  if (field === 'cause' && !isOneOf(CAUSES)) throw new InputError(`A cause is one of ${CAUSES.join(', ')}.`);
  if (field) return { field };
  if (isWordMetric(name)) throw new InputError(`${name} is either right or wrong: try ${name}=wrong.`);
  if (/^\p{Lu}/u.test(name)) return { feature: name };
  throw new InputError(
    `There is no field ${quote(name)}. Use ${SEARCH_FIELDS.join(', ')}, a feature such as Case, or a metric such as LAS.`,
  );
}

function parseStep(name: string): Step {
  const step = STEPS.find((candidate) => candidate === name.toLowerCase());
  if (step) return step;
  throw new InputError(`${quote(name)} cannot stand before a field. Use head., pred. or gold., as in head.upos=VERB.`);
}

/** The values at the start of `text`, and what follows them. */
function parseValues(text: string): [SearchValue[], string] {
  const values: SearchValue[] = [];
  for (let rest = text; ; rest = rest.slice(1)) {
    const match = VALUE.exec(rest);
    if (!match) {
      if (rest.startsWith('"')) throw new InputError('A quotation mark is not closed. To look for one, write "\\"".');
      throw new InputError(`A value is missing ${rest === '' ? 'at the end' : `before ${quote(rest)}`}.`);
    }
    values.push({ text: match[1]?.replace(/\\(.)/g, '$1') ?? match[0], quoted: match[1] !== undefined });
    rest = rest.slice(match[0].length);
    if (!rest.startsWith('|')) return [values, rest];
  }
}

/** The terms of a search, all of which must hold, or an `InputError` that says what to write. See docs/search.md. */
export function parseSearch(query: string): SearchTerm[] {
  const terms: SearchTerm[] = [];
  for (let rest = query.trim(); rest !== ''; ) {
    const [condition, path, operator] = CONDITION.exec(rest) ?? ['', 'form', '='];
    const [values, after] = parseValues(rest.slice(condition.length));
    const names = path.split('.');
    const test = parseTest(names[names.length - 1], values);
    terms.push({ steps: names.slice(0, -1).map(parseStep), test, negated: operator === '!=', values });
    rest = after.trimStart();
  }
  return terms;
}

/** A value as it has to be written in a search to stand for itself. */
export function searchLiteral(value: string): string {
  return /^[\w:$]+$/.test(value) ? value : `"${value.replace(/["\\]/g, '\\$&')}"`;
}

/** Whether `text` is the pattern, with any characters for each `*`. */
export function matchesPattern(pattern: string, text: string): boolean {
  if (!pattern.includes('*')) return pattern === text;
  const [first, ...middle] = pattern.split('*');
  const last = middle.pop() ?? '';
  let position = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && position <= text.length - last.length;
}

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { matchesPattern, parseSearch, searchLiteral } from '../../src/analysis/search.ts';
import { InputError } from '../../src/base/errors.ts';
import { conlluText } from '../data.ts';
import { sourceOf } from './sources.ts';

const GOLD = conlluText(
  'She/PRON/2/nsubj saw/VERB/0/root stars/NOUN/2/obj with/ADP/5/case lenses/NOUN/2/obl today/NOUN/2/obl:tmod',
  '__proto__/X/0/root =1+1/SYM/1/dep */SYM/1/dep',
).replace('PRON\t_\t_', 'PRON\t_\tCase=Acc,Nom|Person=3');
const SYSTEM = conlluText(
  'She/PRON/2/nsubj saw/VERB/0/root stars/VERB/2/obj with/ADP/5/case lenses/NOUN/3/nmod today/NOUN/2/obl',
  '__proto__/X/0/root =1+1*/SYM/1/dep',
);

async function found(query, rest = {}) {
  const source = await sourceOf(GOLD, { S: SYSTEM, perfect: GOLD });
  const { rows } = await source.sentences({
    metric: 'LAS',
    systems: ['S'],
    filters: [{ kind: 'search', query, ...rest }],
  });
  return rows.flatMap(({ marked, forms }) => marked.map((id) => forms[id - 1])).join(' ');
}

it.each([
  ['she', 'She'],
  ['"she"', ''],
  ['s*s|*day', 'stars today'],
  ['"*"', '*'],
  ['__proto__', '__proto__'],
  ['=1+1', '=1+1'],
  ['UPOS = noun deprel!=obj', 'lenses today'],
  ['deprel=obl', 'lenses today'],
  ['deprel=obl:tmod', 'today'],
  ['Case=Nom', 'She'],
  ['feats=Person=3', 'She'],
  ['deprel=obl head.upos=VERB pred.deprel=nmod', 'lenses'],
  ['head.upos=ROOT', 'saw __proto__'],
  ['head.head.form=saw', 'with'],
  ['pred.head.form=stars pred.head.upos=VERB pred.head.gold.upos=NOUN', 'lenses'],
  ['pred.form=(unaligned)', '=1+1 *'],
  ['sent_id=1 LAS=wrong', 'lenses'],
  ['pred.head.UPOS=wrong', 'lenses'],
  ['cause=tokenisation', '=1+1 *'],
])('finds %s', async (query, words) => {
  expect(await found(query)).toBe(words);
});

it('looks at the system that the filter names', async () => {
  expect(await found('pred.deprel=obl', { system: 'perfect' })).toBe('lenses today');
});

it.each([
  ['pos=NOUN', /no field "pos"\. Use form/],
  ['parent.upos=X', /"parent" cannot stand/],
  ['upos=', /value is missing/],
  ['"open', /not closed/],
  ['LAS=1', /right or wrong/],
])('refuses %s, and says what to write', async (query, message) => {
  await expect(found(query)).rejects.toThrow(message);
});

it('reads back any literal, and meets any text with terms or a message', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a="\\|* .!é') });
  const property = fc.property(text, (value) => {
    expect(parseSearch(`form=${searchLiteral(value)}`)[0].values[0].text).toBe(value);
    try {
      parseSearch(value);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('reads back any terms, and answers any pieces of the syntax or says what is wrong', async () => {
  const value = fc.string({ unit: fc.constantFrom(...'a_#="\\|* é\n') });
  const term = fc.record({
    steps: fc.array(fc.constantFrom('head', 'pred', 'gold'), { maxLength: 3 }),
    field: fc.constantFrom('form', 'upos', 'misc', 'sent_id'),
    negated: fc.boolean(),
    texts: fc.array(fc.oneof(value, fc.constantFrom('__proto__', 'constructor')), { minLength: 1, maxLength: 3 }),
  });
  const write = ({ steps, field, negated, texts }) =>
    `${[...steps, field].join('.')}${negated ? '!=' : '='}${texts.map(searchLiteral).join('|')}`;
  const readBack = fc.property(fc.array(term, { maxLength: 3 }), (terms) => {
    const read = parseSearch(terms.map(write).join(' ')).map(({ test, values, ...rest }) => ({
      ...rest,
      ...test,
      texts: values.map(({ text }) => text),
    }));
    expect(read).toEqual(terms);
  });
  fc.assert(readBack, { seed: 1, numRuns: 200 });

  const pieces =
    'head. pred. gold. form feats= cause=other LAS=wrong Case= constructor ToString= = != | * " \\ saw'.split(' ');
  const answered = fc.asyncProperty(fc.array(fc.constantFrom(' ', ...pieces), { maxLength: 6 }), async (query) => {
    await found(query.join('')).catch((error) => expect(error).toBeInstanceOf(InputError));
  });
  await fc.assert(answered, { seed: 1, numRuns: 200 });
});

it('matches wildcards as a regular expression does', () => {
  const over = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  const property = fc.property(over('ab*'), over('ab'), (pattern, text) => {
    expect(matchesPattern(pattern, text)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(text));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

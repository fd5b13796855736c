import { expect, test } from 'vitest';
import { TagMapping } from '../../src/hmm/tag-mapping.ts';
import { readTagRules } from '../../src/study/tag-rules.ts';
import { corpusOf, tagsOf } from './corpora.ts';

const rulesOf = (text: string) => readTagRules(new File([text], 'map'));

async function change(rules: string, sentence: string) {
  const mapping = new TagMapping(await rulesOf(rules));
  const { form, upos } = await corpusOf(sentence);
  const changed = mapping.apply(form, upos);
  return { mapping, changed: tagsOf(changed).join(' '), back: tagsOf(mapping.revert(form, changed)).join(' ') };
}

test('a word’s rule holds in any case, comes before a tag’s, and is reverted', async () => {
  const { mapping, changed, back } = await change('är\tVB\tCOP\nVB\tV\n', 'Är/VB går/VB är/NN');
  expect([changed, back, mapping.merged()]).toEqual(['COP V NN', 'VB VB NN', []]);
});

test('rules apply once, so two tags can swap', async () => {
  expect(await change('A B\nB A', 'x/A y/B')).toMatchObject({ changed: 'B A', back: 'A B' });
});

test('a new tag is reverted on a word that no rule names', async () => {
  const { mapping } = await change('är VB COP', 'är/VB');
  const { form, upos } = await corpusOf('vore/COP');
  expect(tagsOf(mapping.revert(form, upos))).toEqual(['VB']);
});

test('merged tags stay merged, and are named', async () => {
  const { mapping, back } = await change('PC JJ', 'målad/PC röd/JJ hus/NN');
  expect([back, mapping.merged()]).toEqual(['JJ JJ NN', [{ tag: 'JJ', from: ['JJ', 'PC'] }]]);
});

test('rules that fit no word are noticed, and a mapping of no others is refused', async () => {
  const { mapping } = await change('vb V\nhass VB AUX\ngår NN N\nGår VB V', 'går/VB hus/NN');
  expect(mapping.check()[0].message).toMatch(/fit no word: "vb", "hass VB".* "går NN"$/);
  const idle = await change('"VB"\t"V"', 'går/VB');
  expect(() => idle.mapping.check()).toThrow(/would change nothing/);
});

test('a comment may follow a rule, and # may be a word or a tag', async () => {
  expect(await rulesOf('NN\tN\t# nouns\nhar VB AUX  # not\tmodal\n£\tSYM\t#\n#\t#\tSYM\nx # Y')).toEqual([
    { tag: 'NN', to: 'N' },
    { word: 'har', tag: 'VB', to: 'AUX' },
    { word: '£', tag: 'SYM', to: '#' },
    { word: '#', tag: '#', to: 'SYM' },
    { word: 'x', tag: '#', to: 'Y' },
  ]);
});

test('rules may have a header, comments, arrows and Windows line ends', async () => {
  expect(await rulesOf('\uFEFFword\ttag\tnew tag\r\n# verbs\r\nHar VB -> AUX\r\n\tNN\tN\r\n')).toEqual([
    { word: 'har', tag: 'VB', to: 'AUX' },
    { tag: 'NN', to: 'N' },
  ]);
});

test.each([
  ['A B\nA C', /map:2: an earlier line/],
  ['A,B', /map:1: expected a tag/],
  ['A _', /stands for no tag/],
  ['# none', /no rules/],
])('a bad mapping is refused (%#)', async (text, message) => {
  await expect(rulesOf(text)).rejects.toThrow(message);
});

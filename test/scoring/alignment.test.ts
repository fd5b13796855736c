import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align, TextDiffers } from '../../src/scoring/align.ts';
import { UNALIGNED } from '../../src/scoring/run.ts';
import { scoreRun } from '../../src/scoring/score.ts';
import { conllu } from '../data.ts';

/** A character, and how each of two files goes on after it: in the token, with a new one, or with a new sentence. */
const cut = fc.record({
  after: fc.constantFrom('nothing', 'token', 'token', 'sentence'),
  words: fc.oneof(
    fc.constant([]),
    fc.constant([]),
    fc.array(fc.constantFrom('a', 'é', '_'), { minLength: 2, maxLength: 3 }),
  ),
});
const texts = fc.array(fc.tuple(fc.constantFrom('a', 'é', '_', '#'), cut, cut), { minLength: 1, maxLength: 12 });

/** The file, and for each word its token's span of characters and whether that is a multiword token. */
function fileOf(text, side) {
  const spans = [];
  const line = (id, form) => `${id}\t${form}${'\t_'.repeat(8)}\n`;
  let [written, start, id] = ['', 0, 0];
  for (const [at, entry] of text.entries()) {
    const { after, words } = entry[side];
    const isLast = at === text.length - 1;
    if (after === 'nothing' && !isLast) continue;
    const form = text
      .slice(start, at + 1)
      .map(([character]) => character)
      .join('');
    if (words.length > 0) written += line(`${id + 1}-${id + words.length}`, form);
    for (const word of words.length > 0 ? words : [form]) {
      written += line(++id, word);
      spans.push({ start, end: at + 1, word, isMultiword: words.length > 0 });
    }
    start = at + 1;
    if (after === 'sentence' || isLast) [written, id] = [`${written}\n`, 0];
  }
  return { written, spans };
}

const aligned = async (gold, system) => [...align(await conllu(gold), await conllu(system)).systemOf];

test('pairs words in order and only with their like, however two files split one text', async () => {
  const property = fc.asyncProperty(texts, async (text) => {
    const [gold, system] = [fileOf(text, 1), fileOf(text, 2)];
    const systemOf = await aligned(gold.written, system.written);
    const paired = systemOf.filter((word) => word !== UNALIGNED);
    expect(paired).toEqual([...new Set(paired)].sort((a, b) => a - b));
    const hasMultiwords = [...gold.spans, ...system.spans].some(({ isMultiword }) => isMultiword);
    for (const [at, { start, end, word }] of gold.spans.entries()) {
      if (systemOf[at] !== UNALIGNED) expect(system.spans[systemOf[at]].word).toBe(word);
      const twin = system.spans.findIndex((other) => other.start === start && other.end === end);
      if (!hasMultiwords) expect(systemOf[at]).toBe(twin < 0 ? UNALIGNED : twin);
    }
    // Where the tokens agree as they are, the official scorer accepts the files, and its comparison holds.
    const hasAccent = text.some(([character]) => character === 'é');
    if (hasAccent) expect(await aligned(gold.written, system.written.normalize('NFD'))).toEqual(systemOf);
    expect(await aligned(gold.written, gold.written)).toEqual([...gold.spans.keys()]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('compares tags and relations too whichever way their accents are composed', async () => {
  const text = '1\tså\tså\tÅ\tÄ\t_\t0\trôt\t_\t_\n\n';
  const { counts } = scoreRun(await conllu(text), await conllu(text.normalize('NFD')));
  expect([counts.Lemmas, counts.AllTags, counts.LAS].map(({ correct }) => correct)).toEqual([1, 1, 1]);
});

test('refuses a text with one character changed', async () => {
  const property = fc.asyncProperty(texts, fc.nat(), async (text, place) => {
    const plain = text.map(([character, gold, system]) => [
      character,
      { ...gold, words: [] },
      { ...system, words: [] },
    ]);
    const changed = plain.map((entry, at) => (at === place % text.length ? entry.with(0, 'x') : entry));
    await expect(aligned(fileOf(plain, 1).written, fileOf(changed, 2).written)).rejects.toThrow(TextDiffers);
  });
  await fc.assert(property, { seed: 1 });
});

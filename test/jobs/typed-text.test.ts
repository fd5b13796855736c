import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { modelInUse, parseTyped, traceSentence } from '../../src/jobs/typed-text.ts';
import { startWasm } from '../../src/neural/backend.ts';
import { readModel } from '../../src/pipeline/model-file.ts';
import { conllu, conlluText } from '../data.ts';

const load = (path) => modelInUse(path, path, readModel(readFileSync(join(import.meta.dirname, path)), path));
let toy: ReturnType<typeof load>;
let english: ReturnType<typeof load>;
beforeAll(async () => {
  await startWasm();
  [toy, english] = ['../pipeline/version-1-hmm.model', '../../public/models/en.model'].map(load);
});

const parse = (model, text, more = {}) => parseTyped([model], { text, changes: [], limit: Infinity, ...more });
const nodesOf = ({ sentences }) => sentences.map(({ trees }) => trees.systems[0].nodes);

/** A walk down from the one root reaches every word. */
function expectOneTree(nodes) {
  const reached = [...nodes.keys()].filter((node) => nodes[node].head === 'root');
  expect(reached).toHaveLength(1);
  for (const head of reached) reached.push(...[...nodes.keys()].filter((node) => nodes[node].head === head));
  expect(reached).toHaveLength(nodes.length);
}

async function expectTrees(model, text, format) {
  const parsed = await parse(model, text, { format });
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(text) && format === 'raw') expect(parsed.sentenceCount).toBeGreaterThan(0);
  for (const [at, nodes] of nodesOf(parsed).entries()) {
    expectOneTree(nodes);
    for (const { insight } of nodes) {
      expect(insight.confidence).toBeGreaterThanOrEqual(0);
      expect(insight.confidence + (insight.second?.probability ?? 0)).toBeLessThan(1.0001);
    }
    const reread = await conllu(parsed.sentences[at].conllu[0]);
    expect([reread.wordCount, reread.notices]).toEqual([nodes.length, []]);
  }
  return parsed;
}

describe('any string gives trees with one root', () => {
  const pieces = [
    ...['the', 'otter', "didn't", 'Mr.', '3.5', 'http://a.b/c', '<b>', '_', '#', '1-2', '.', ',', '?!', '“', '('],
    ...[
      'שלום',
      'مرحبا',
      '我们走。',
      '수달이',
      'ภาษาไทย',
      'λόγος',
      'e\u0301',
      '\u0301',
      '👩‍👩‍👧',
      '🇸🇪',
      '👍🏽',
      '\ud83d',
    ],
    ...[' ', ' ', ' ', '\n', '\r\n', '\n\n', '\t', '\u00a0', '\u200b', '\u200d', '\u202e', '\u2028', '\ufeff', '\0'],
  ];
  const strings = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' }),
    fc.string({ unit: 'binary', maxLength: 30 }),
    fc.string({ unit: 'grapheme', maxLength: 30 }),
  );

  it('as raw text', () =>
    fc.assert(
      fc.asyncProperty(strings, async (text) => void (await expectTrees(english, text, 'raw'))),
      { seed: 1, numRuns: 120, examples: [[''], [' \n '], ['😀'], ['😀'.repeat(200)], ['x'.repeat(20_000)]] },
    ));

  it.each([undefined, 'tokenised'])('or a refusal that names the line, with the format %s', async (format) => {
    let refused = 0;
    const refusal = (error) => {
      if (!(error instanceof InputError && /^the text:\d+: /.test(error.message))) throw error;
      refused++;
    };
    await fc.assert(
      fc.asyncProperty(strings, async (text) => void (await expectTrees(toy, text, format).catch(refusal))),
      { seed: 2, numRuns: 300 },
    );
    expect(refused).toBeLessThan(30);
  });

  it('as one line of 2,000 words', async () => {
    const line = Array.from(
      { length: 2000 },
      (_, at) => ['the', 'otter', 'and', '水', 'found', '😀'][((at * at) % 7) % 6],
    );
    expect(nodesOf(await expectTrees(english, line.join(' '), 'tokenised'))[0]).toHaveLength(2000);
    expect(nodesOf(await expectTrees(toy, line.join(' '), 'raw')).flat()).toHaveLength(2000);
  });

  it('or a refusal past a limit', async () => {
    await expect(parse(toy, 'a '.repeat(2501), { format: 'tokenised' })).rejects.toThrow('takes 2,500 words at most');
    await expect(parse(toy, 'a'.repeat(20_001))).rejects.toThrow('takes 20,000 characters');
  });
});

it('gives each word its count and frequency class in the training set', async () => {
  const [[wanted, wug]] = nodesOf(await parse(toy, 'Wanted wug'));
  // 50 rounds of the grammar's four patterns, which have 19 words between them.
  const classOf = (count) => Math.floor(Math.log((count + 1) / (50 * 19 + toy.lexicon.types)));
  expect(wanted.insight).toMatchObject({ count: 50, frequencyClass: classOf(50) });
  expect(wug.insight).toMatchObject({ count: 0, frequencyClass: classOf(0) });
});

it('parses with a changed tag, for as long as the same word stands there', async () => {
  const changes = [{ sentence: 0, position: 4, form: 'sail', tag: 'VERB' }];
  const withTag = async (tag) =>
    nodesOf(await parse(english, 'I saw the ship sail.', { changes: [{ ...changes[0], tag }] }))[0][4];
  const [noun, other] = [await withTag('NOUN'), await withTag('VERB')];
  expect([noun.tag, other.tag, noun.insight.ownTag]).toEqual(['NOUN', 'VERB', other.insight.ownTag]);
  expect([noun.relation, other.relation]).toEqual(['obj', 'ccomp']);
  expect(nodesOf(await parse(english, 'I saw the big house.', { changes }))[0][4].tag).toBe('NOUN');
});

it('scores pasted CoNLL-U against its own tree, and steps to where the parse leaves it', async () => {
  const { sentences } = await parse(toy, conlluText('otter/NOUN/2/obj found/VERB/0/root ./PUNCT/2/punct'));
  const { gold, systems } = sentences[0].trees;
  expect(systems[0].nodes.map(({ verdict }) => verdict.arc)).toEqual(['wrong label', 'right', 'right']);
  const { steps, firstWrong, trees } = await traceSentence(toy, { words: systems[0].nodes, gold: gold.nodes });
  expect(systems[0].nodes).toMatchObject(trees.systems[0].nodes);
  expect(steps[firstWrong].candidates[0]).toMatchObject({ arc: { dependent: 0, relation: 'nsubj' }, cost: 1 });
});

it('steps through a sentence that takes a SWAP', async () => {
  const [words] = nodesOf(await parse(toy, 'what otter wanted to mend'));
  const { steps, firstWrong } = await traceSentence(toy, { words, gold: words });
  expect(steps.map(({ candidates }) => candidates[0].transition)).toContain('SWAP');
  expect(firstWrong).toBeUndefined();
});

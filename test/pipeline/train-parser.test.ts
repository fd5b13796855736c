import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/base/limits.ts';
import { findTreeFault, headsOf } from '../../src/corpus/tree.ts';
import { constantColumn, valueAt } from '../../src/corpus/treebank.ts';
import { writeConllu } from '../../src/corpus/write-conllu.ts';
import { startWasm } from '../../src/neural/backend.ts';
import { FIRST_ROW, Lookup, UNKNOWN_ROW } from '../../src/neural/vocabulary.ts';
import { LoadedModel } from '../../src/pipeline/model.ts';
import { readModel, writeModel } from '../../src/pipeline/model-file.ts';
import { prepareTags } from '../../src/pipeline/tags.ts';
import { type TrainedParser, trainParser } from '../../src/pipeline/train-parser.ts';
import { conllu, conlluText } from '../data.ts';
import { toySettings, toyText } from '../toy.ts';

const train = await conllu(toyText(80), 'train.conllu');
const dev = await conllu(toyText(20, 2), 'dev.conllu');
const quiet = () => undefined;
const text = (treebank) => [...writeConllu(treebank)].join('');
const values = (column) => Array.from(column.ids, (id) => column.values[id]);

async function run(changes = {}, data = {}, source = 'hmm', report = quiet) {
  const settings = toySettings(changes);
  const all = { train, dev, ...data };
  const tagging = settings.features.includes('pos') ? await prepareTags(all, source, 'wasm', quiet) : undefined;
  return trainParser({ ...all, tagging }, settings, 'wasm', report);
}

let trained: TrainedParser;
beforeAll(async () => {
  await startWasm();
  trained = await run({ epochs: 20, rate: 0.03, exploreAfter: 20 });
});

describe('training', () => {
  it('learns a grammar with crossing arcs', () => {
    const [best] = trained.predictions;
    expect(best.treebank.head).toEqual(dev.head);
    expect(values(best.treebank.deprel)).toEqual(values(dev.deprel));
  });

  it('learns with the paper’s recipe too', async () => {
    const { history } = await run({ recipe: 'paper', rate: 0.02, epochs: 20 });
    expect(history.at(-1).las).toBeGreaterThan(90);
  });

  it('keeps the parses of the five best epochs, and the model of the best', async () => {
    const { history, predictions, model } = await run({ epochs: 7, rate: 0.01 });
    const kept = predictions.map(({ epoch }) => history[epoch - 1].las);
    expect(kept).toEqual(
      history
        .map(({ las }) => las)
        .sort((a, b) => b - a)
        .slice(0, 5),
    );
    expect((await new LoadedModel(model).annotate(dev)).head).toEqual(predictions[0].treebank.head);
  });

  it('gives the same model for the same seed, and another for another', async () => {
    const bytes = async (seed) => Buffer.from(writeModel((await run({ seed })).model));
    expect((await bytes(1)).equals(await bytes(1))).toBe(true);
    const weights = async (seed) => (await run({ seed })).model.parameters['top.weight'];
    expect(await weights(1)).not.toEqual(await weights(2));
  });

  it('skips and counts the sentences that are not trees', async () => {
    const bad = conlluText('a/X/2/dep b/X/1/dep c/X/0/root', 'a/X/0/root b/X/0/root', 'a/X b/X');
    const notices = [];
    await run({ epochs: 1 }, { train: await conllu(bad + toyText(8), 'mixed.conllu') }, 'hmm', (event) => {
      if (event.kind === 'notice') notices.push(event.notice);
    });
    expect(notices).toEqual([
      { file: 'mixed.conllu', line: 1, message: expect.stringMatching(/a cycle.*3 sentences/) },
    ]);
  });

  it('refuses a dev set that is only partly parsed', async () => {
    const partial = await conllu(conlluText('a/X/0/root', 'b/X'), 'part.conllu');
    await expect(run({}, { dev: partial })).rejects.toThrow('part.conllu:3: this word has no HEAD');
  });

  it('refuses a dev set with no trees', async () => {
    await expect(run({}, { dev: await conllu(conlluText('a/X b/X'), 'blind.conllu') })).rejects.toThrow(
      'blind.conllu: this file has no trees',
    );
  });
});

describe('tags', () => {
  const mistagged = { ...dev, upos: constantColumn('SYM', dev.wordCount) };

  it.each(['hmm', 'neural'])('come from the %s tagger, whatever gold has', async (source) => {
    const tagging = await prepareTags({ train, dev: mistagged }, source, 'wasm', quiet);
    expect(values(tagging.dev)).toEqual(values(dev.upos));
  });

  it('of gold never reach the parser or its output unless they are asked for', async () => {
    const output = async (data, source) => text((await run({}, data, source)).predictions[0].treebank);
    expect(await output({ dev: mistagged }, 'hmm')).toBe(await output({}, 'hmm'));
    expect(await output({ dev: mistagged }, 'gold')).toContain('SYM');
    const model = new LoadedModel(trained.model);
    expect(text(await model.annotate(mistagged))).toBe(text(await model.annotate(dev)));
    expect((await model.annotate(mistagged, true)).head).not.toEqual(dev.head);
    expect(values((await run({ features: [] })).predictions[0].treebank.upos)).not.toContain('NOUN');
  });

  it('are jackknifed for training', async () => {
    const odd = await conllu(toyText(40) + conlluText('otter/NOUN/2/nsubj zzz/INTJ/0/root'));
    const tagging = await prepareTags({ train: odd, dev }, 'hmm', 'wasm', quiet);
    expect(values(tagging.train)).not.toContain('INTJ');
  });

  it('come from a file only if it has the same words', async () => {
    const tagging = await prepareTags({ train, dev, tagged: mistagged }, 'file', 'wasm', quiet);
    expect(new Set(values(tagging.dev))).toEqual(new Set(['SYM']));
    const tagged = await conllu(conlluText('Other/X'), 'tags.conllu');
    await expect(prepareTags({ train, dev, tagged }, 'file', 'wasm', quiet)).rejects.toThrow(
      /tags.conllu:1: .*"Other"/,
    );
  });
});

it('updates the vectors of training words, and gives an unseen word its own untouched or else the unknown row', async () => {
  const vectors = { words: ['otter', 'walrus'], size: 2, values: Float32Array.of(0.5, -0.5, 0.25, 1) };
  const { model } = await run({ features: ['ext'], initialisation: 'dynet' }, { vectors });
  const { wordRows } = new Lookup(model.vocabulary).encode(await conllu(conlluText('Otter Walrus narwhal')));
  const row = (word) => [...model.parameters.words.subarray(2 * wordRows[word], 2 * wordRows[word] + 2)];
  expect(row(0)).not.toEqual([0.5, -0.5]);
  expect(row(0)[0]).toBeCloseTo(0.5, 0);
  expect(row(1)).toEqual([0.25, 1]);
  expect(wordRows[1]).toBeGreaterThanOrEqual(FIRST_ROW);
  expect(wordRows[2]).toBe(UNKNOWN_ROW);
});

describe('a model', () => {
  it.each(['hmm', 'neural'])('with the %s tagger parses the same after saving and opening', async (source) => {
    const { model } = await run({}, {}, source);
    const reopened = readModel(writeModel(model), 'toy.model');
    expect(text(await new LoadedModel(reopened).annotate(dev))).toBe(text(await new LoadedModel(model).annotate(dev)));
  });

  it('is refused when it is cut short, overwritten or has a part of the wrong size', () => {
    expect(() => readModel(writeModel(trained.model).subarray(0, 5000), 'toy.model')).toThrow(
      'toy.model: not an arclens',
    );
    const overwritten = writeModel(trained.model).fill(0x3f, 8000, 8004);
    expect(() => readModel(overwritten, 'toy.model')).toThrow('damaged');
    const parameters = { ...trained.model.parameters, padding: new Float32Array(1) };
    expect(() => readModel(writeModel({ ...trained.model, parameters }), 'toy.model')).toThrow('damaged');
  });

  it('gives any text trees with one root, which alone has the relation root', async () => {
    const model = new LoadedModel(trained.model);
    const words = fc.array(
      fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('otter', '.', '__proto__', '_', '\n')),
    );
    await fc.assert(
      fc.asyncProperty(words, async (parts) => {
        const parsed = await model.annotate(model.tokenise(parts.join(' ')));
        for (let at = 0; at < parsed.sentenceCount; at++) expect(findTreeFault(headsOf(parsed, at))).toBeUndefined();
        for (const [word, head] of parsed.head.entries())
          expect(valueAt(parsed.deprel, word) === 'root').toBe(head === 0);
      }),
      { seed: 1, numRuns: 60, examples: [[[]], [Array(2000).fill('otter')], [['x'.repeat(50_000)]]] },
    );
  });

  it('refuses a sentence past the limit', async () => {
    const model = new LoadedModel(trained.model);
    await expect(model.annotate(model.tokenise('a '.repeat(LIMITS.parsedWords + 1)))).rejects.toThrow('2,501 words');
  });
});

import { describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { readConllu } from '../../src/corpus/read-conllu.ts';
import { hasHeads } from '../../src/corpus/treebank.ts';
import { readTagger } from '../../src/hmm/model-file.ts';
import { tagWords, trainTagger } from '../../src/hmm/tagger.ts';
import type { Files, Job } from '../../src/jobs/job.ts';
import { runLabTask } from '../../src/jobs/lab-job.ts';
import {
  type BootstrapPlan,
  bootstrapJob,
  evaluationJob,
  LAB_MODEL,
  LAB_RESULT,
  LAB_TAGGED,
  taggingJob,
  trainingJob,
} from '../../src/jobs/lab-plan.ts';
import { readLabResult, trialName } from '../../src/study/lab-result.ts';
import {
  ALL_ORDERS,
  DEFAULT_LAB_SETTINGS,
  DEFAULT_ORDERS,
  DEFAULT_SEARCH,
  DEFAULT_TAGGER_SETTINGS,
  type Orders,
} from '../../src/study/tagger-settings.ts';
import { conlluText } from '../data.ts';
import { corpusOf, tagsOf } from '../hmm/corpora.ts';
import { toyText } from '../toy.ts';

async function run({ spec, files, after }: Job): Promise<Files> {
  if (spec.kind !== 'tagger lab') throw new Error(spec.kind);
  return runLabTask(spec.task, Object.assign({}, files, ...(await Promise.all(after.map(run)))), () => undefined);
}

const resultOf = async (files: Files) => readLabResult(await files[LAB_RESULT].text(), LAB_RESULT);

/** Sentences of `form/TAG`, with common ambiguous words and rare ones. */
function sentences(count: number, seed: number) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    let tag = 0;
    return Array.from({ length: 2 + random.below(6) }, () => {
      tag = (tag + 1 + random.below(2)) % 4;
      return `w${tag + random.below(random.below(4) === 0 ? 150 : 4)}/${'ABCD'[tag]}`;
    }).join(' ');
  });
}

const FOLDS = 4;
const settings = { ...DEFAULT_LAB_SETTINGS, folds: FOLDS };
const GENRES = [sentences(50, 1), sentences(31, 2)];
const SOURCE = GENRES.flat();
const RAW = sentences(150, 3).map((sentence) => sentence.replace(/\/./g, ''));
const source = [
  new File([conlluText(...GENRES[0])], 'data/news.conllu'),
  new File([GENRES[1].join('\n\n').replaceAll(' ', '\n').replaceAll('/', '\t')], 'fiction.tt'),
];
const plan: BootstrapPlan = {
  ...{ source, settings, raw: [new File([RAW.join('\n')], 'raw.txt')], rawFormat: 'sentences' },
  ...{ protocols: ['held-out', 'paper'], testedFolds: 1 },
  sourceOrders: [{ tagOrder: 1, emissionOrder: 2 }],
  bootstrapOrders: [{ tagOrder: 3, emissionOrder: 1 }],
};

const inFold = (fold: number) => (_: string, at: number) => at % FOLDS === fold;
const outside = (fold: number) => SOURCE.filter((_, at) => at % FOLDS !== fold);
const formOf = (word: string) => word.split('/')[0];

/** The sentences, as a tagger trained on `training` tags them. */
async function tagged(training: string[], orders: Orders, text: string[]) {
  const tagger = trainTagger(await corpusOf(...training), { ...DEFAULT_TAGGER_SETTINGS, ...orders });
  const tags = tagsOf(tagWords(tagger, await corpusOf(...text))).reverse();
  return text.map((sentence) => sentence.replace(/\S+/g, (word) => `${formOf(word)}/${tags.pop()}`));
}

/** One fold's tally for each genre, by comparing strings. */
async function tally(training: string[], orders: Orders, fold: number) {
  const known = new Set(training.join(' ').split(' ').map(formOf));
  const found = await tagged(training, orders, SOURCE);
  const tallies = GENRES.map(() => [0, 0, 0, 0]);
  for (const [at, sentence] of SOURCE.entries()) {
    if (at % FOLDS !== fold) continue;
    sentence.split(' ').forEach((word, place) => {
      const counts = tallies[at < GENRES[0].length ? 0 : 1];
      const first = known.has(formOf(word)) ? 0 : 2;
      counts[first]++;
      if (found[at].split(' ')[place] === word) counts[first + 1]++;
    });
  }
  return tallies;
}

const eachFold = <Value>(of: (fold: number) => Promise<Value>) => Promise.all([0, 1, 2, 3].map(of));

describe('cross-validation', { timeout: 30_000 }, () => {
  const evaluation = { source, settings, orders: DEFAULT_ORDERS, runs: true };

  test('counts each fold and genre with a tagger of the other folds', async () => {
    const result = await resultOf(await run(evaluationJob(evaluation)));
    expect(result.source).toMatchObject({ genres: ['news', 'fiction'], files: ['news.conllu', 'fiction.tt'], tags: 4 });
    expect(result.trials[0].tallies).toEqual(await eachFold((fold) => tally(outside(fold), DEFAULT_ORDERS, fold)));
  });

  test('gives its tags as a run, in the order of the source', async () => {
    const files = await run(evaluationJob(evaluation));
    const byFold = await eachFold((fold) => tagged(outside(fold), DEFAULT_ORDERS, SOURCE));
    expect(await files['held-out.source-2.2.conllu'].text()).toBe(
      conlluText(...SOURCE.map((_, at) => byFold[at % FOLDS][at])),
    );
    const gold = await files['held-out.gold.conllu'].text();
    expect(gold.replace(/^#.*\n/gm, '')).toBe(conlluText(...SOURCE));
    expect(gold.match(/genre = fiction/g)).toHaveLength(GENRES[1].length);
  });

  test('does not credit a run with the source’s trees', async () => {
    const files = await run(evaluationJob({ ...evaluation, source: [new File([toyText(8)], 'toy.conllu')] }));
    expect(hasHeads(await readConllu(files['held-out.gold.conllu']))).toBe(true);
    expect(hasHeads(await readConllu(files['held-out.source-2.2.conllu']))).toBe(false);
  });

  test('in blocks cuts each genre into runs', async () => {
    const { trials } = await resultOf(
      await run(evaluationJob({ ...evaluation, settings: { ...settings, folding: 'blocks' } })),
    );
    const wordsIn = (some: string[]) => some.join(' ').split(' ').length;
    expect(trials[0].tallies[0].map(([known, , unknown]) => known + unknown)).toEqual([
      wordsIn(GENRES[0].slice(0, 13)),
      wordsIn(GENRES[1].slice(0, 8)),
    ]);
  });

  test('trains with a mapping, and scores without it', async () => {
    const rules = [{ word: 'w1', tag: 'B', to: 'E' }];
    const files = await run(evaluationJob({ ...evaluation, rules }));
    const changed = (fold: number) => outside(fold).map((sentence) => sentence.replaceAll('w1/B', 'w1/E'));
    const byFold = await eachFold((fold) => tagged(changed(fold), DEFAULT_ORDERS, SOURCE));
    const reverted = SOURCE.map((_, at) => byFold[at % FOLDS][at].replaceAll('/E', '/B'));
    expect(await files['held-out.source-2.2.conllu'].text()).toBe(conlluText(...reverted));
    expect(await resultOf(files)).toMatchObject({ source: { tags: 5 }, merged: [] });
  });

  test('refuses more folds than sentences', async () => {
    const few = [new File([toyText(3)], 'few.conllu')];
    await expect(run(evaluationJob({ ...evaluation, source: few }))).rejects.toThrow(/3 sentences, too few for 4/);
  });
});

describe('bootstrapping', { timeout: 60_000 }, () => {
  const [[first], [second]] = [plan.sourceOrders, plan.bootstrapOrders];

  /** The five steps, from the training sentences: the tallies of the control, step 3's model and step 5's. */
  async function byHand(training: string[], fold: number) {
    const bootstrapped = await tagged(training, first, RAW);
    return Promise.all([
      tally(training, first, fold),
      tally(bootstrapped, second, fold),
      tally([...bootstrapped, ...training], second, fold),
    ]);
  }

  test('follows the five steps under both protocols', async () => {
    const { trials } = await resultOf(await run(bootstrapJob({ ...plan, testedFolds: 2 })));
    const heldOut = await Promise.all([2, 3].map((fold) => byHand(outside(fold), fold)));
    const paper = await eachFold((fold) => byHand(SOURCE, fold));
    expect(trials.map((trial) => [trial.protocol, trialName(trial), trial.tallies])).toEqual(
      Object.entries({ 'held-out': heldOut, paper }).flatMap(([protocol, folds]) =>
        ['source 2.1', 'bootstrap 2.1.1.3', 'final 2.1.1.3'].map((name, at) => [
          protocol,
          name,
          folds.map((fold) => fold[at]),
        ]),
      ),
    );
  });

  test('does not tokenise by the fold that is held out', async () => {
    const abbreviated = [new File([conlluText('a/A', 'b/B', 'c/C', 'Dr./D')], 'tiny.conllu')];
    const tiny = { ...plan, source: abbreviated, raw: [new File(['Dr. a'], 'raw')], rawFormat: 'text' as const };
    const words = async (protocol: 'held-out' | 'paper') =>
      (await resultOf(await run(bootstrapJob({ ...tiny, protocols: [protocol] })))).raw?.words;
    expect([await words('held-out'), await words('paper')]).toEqual([3, 2]);
  });

  test('does not take the fold that is held out for raw text', () => {
    const again = { ...plan, raw: [...plan.raw, source[1]] };
    expect(() => bootstrapJob(again)).toThrow(/fiction.tt: this file is in the source too/);
    expect(() => bootstrapJob({ ...again, protocols: ['paper'] })).not.toThrow();
  });

  test('calls the runs of the paper’s protocol optimistic', async () => {
    const files = await run(bootstrapJob({ ...plan, protocols: ['paper'], runs: true }));
    expect(Object.keys(files).filter((name) => !name.includes('optimistic'))).toEqual([LAB_RESULT]);
    expect(Object.keys(files)).toHaveLength(5);
  });

  test('gives the held-out fold as runs, and a final model that has it too', async () => {
    const files = await run(bootstrapJob({ ...plan, protocols: ['held-out'], runs: true, model: true }));
    const bootstrapped = await tagged(outside(3), first, RAW);
    const withoutComments = async (name: string) => (await files[name].text()).replace(/^#.*\n/gm, '');
    const tested = SOURCE.filter(inFold(3));
    expect(await withoutComments('held-out.gold.conllu')).toBe(conlluText(...tested));
    expect(await withoutComments('held-out.train.conllu')).toBe(conlluText(...outside(3)));
    expect(await withoutComments('held-out.bootstrap-2.1.1.3.conllu')).toBe(
      conlluText(...(await tagged(bootstrapped, second, tested))),
    );
    const model = readTagger(new Uint8Array(await files[LAB_MODEL].arrayBuffer()), LAB_MODEL);
    const expected = await tagged([...bootstrapped, ...SOURCE], second, SOURCE);
    expect(tagsOf(tagWords(model, await corpusOf(...SOURCE)))).toEqual(tagsOf((await corpusOf(...expected)).upos));
  });

  test('a grid gives what each setting gives alone', async () => {
    const grid = { ...plan, protocols: ['held-out' as const], sourceOrders: ALL_ORDERS, bootstrapOrders: ALL_ORDERS };
    const { trials } = await resultOf(await run(bootstrapJob(grid)));
    expect(new Set(trials.map(trialName)).size).toBe(256 + 16);
    for (const { source, bootstrap, tallies } of trials.filter((_, at) => at % 10 === 0)) {
      const training = bootstrap ? await tagged(outside(3), source, RAW) : outside(3);
      expect(tallies).toEqual([await tally(training, bootstrap ?? source, 3)]);
    }
  });
});

test('a trained model tags running text, keeping its quotes and using a morphological table', async () => {
  const corpus = new File([conlluText("``/OPEN Mr./TITLE Li/NAME runs/VERB ''/CLOSE", 'a/X b/X')], 'a.conllu');
  const { [LAB_MODEL]: model } = await run(trainingJob({ source: [corpus], settings: DEFAULT_TAGGER_SETTINGS }));
  const tagging = {
    model,
    input: new File(['“Mr. Li zz”'], 'text'),
    format: 'auto',
    output: 'tagged',
    search: DEFAULT_SEARCH,
  } as const;
  const files = await run(taggingJob({ ...tagging, morphTable: new File(['zz\tTITLE\n'], 'table') }));
  expect(await files[LAB_TAGGED].text()).toBe('“\tOPEN\nMr.\tTITLE\nLi\tNAME\nzz\tTITLE\n”\tCLOSE\n\n');
});

test('a morphological table has the tags that a mapped model prints', async () => {
  const corpus = new File([conlluText('a/DET dog/NOUN has/VERB run/VERB')], 'a.conllu');
  const rules = [
    { tag: 'NOUN', to: 'N' },
    { word: 'has', tag: 'VERB', to: 'AUX' },
    { word: 'hath', tag: 'VERB', to: 'AUX' },
  ];
  const { [LAB_MODEL]: model } = await run(trainingJob({ source: [corpus], settings: DEFAULT_TAGGER_SETTINGS, rules }));
  const [input, morphTable] = ['zz\nyy\nhath\n', 'zz\tNOUN\nyy\tN\nhath\tVERB\n'].map(
    (text) => new File([text], 'text'),
  );
  const tagging = { model, input, format: 'tokens', output: 'tagged', search: DEFAULT_SEARCH } as const;
  const files = await run(taggingJob({ ...tagging, morphTable }));
  expect(await files[LAB_TAGGED].text()).toBe('zz\tNOUN\nyy\tNOUN\nhath\tVERB\n\n');
  await expect(run(taggingJob({ ...tagging, morphTable: new File(['zz\t_'], 'table') }))).rejects.toThrow(
    /table:1: expected/,
  );
});

import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { splitAtFold } from '../../src/corpus/folds.ts';
import { readConllu } from '../../src/corpus/read-conllu.ts';
import { valueAt } from '../../src/corpus/treebank.ts';
import { jobKey } from '../../src/jobs/job-key.ts';
import { finishedRun, parserJob } from '../../src/jobs/plan.ts';
import { runJob } from '../../src/jobs/run-job.ts';
import { Scheduler } from '../../src/jobs/scheduler.ts';
import { startWasm } from '../../src/neural/backend.ts';
import { trainParser } from '../../src/pipeline/train-parser.ts';
import { fileKey, LARGE_VECTOR_BYTES } from '../../src/study/file-key.ts';
import { TRAINING_VERSION } from '../../src/study/training-version.ts';
import { conlluText } from '../conllu-text.ts';
import { toySettings, toyText } from '../toy.ts';

const files = { train: new File([toyText(24)], 'train.conllu'), dev: new File([toyText(8, 2)], 'dev.conllu') };
const planOf = (changes = {}) => ({
  treebank: 'toy',
  system: 'toy',
  settings: toySettings(),
  tagSource: 'hmm',
  backend: 'wasm',
  files,
  ...changes,
});
const digest = async (file) =>
  createHash('sha256')
    .update(new Uint8Array(await file.arrayBuffer()))
    .digest('hex');
const digests = (made) => Promise.all(Object.entries(made).map(async ([name, file]) => [name, await digest(file)]));

beforeAll(() => startWasm());

describe('a job that is broken off', () => {
  async function run(spec, last?) {
    const [saved, events] = [[], []];
    const save = async (checkpoint) => void saved.push(checkpoint);
    const made = await runJob(spec, files, (event) => events.push(event), { last, save });
    const curve = events.filter(({ kind }) => kind === 'epoch').map(({ epoch, las, loss }) => [epoch, las, loss]);
    return { saved, curve, made: await digests(made) };
  }
  const parser = (recipe) =>
    parserJob(planOf({ settings: toySettings({ recipe, features: ['char'], epochs: 7 }) })).spec;

  it.each([
    ['the fast recipe', parser('fast')],
    ['the paper’s recipe', parser('paper')],
    ['the neural tagger', { kind: 'tags', source: 'neural', backend: 'wasm' }],
  ])('goes on to the same bytes with %s', async (_, spec) => {
    const whole = await run(spec);
    for (const done of [whole.saved.length - 3, whole.saved.length]) {
      const resumed = await run(spec, whole.saved[done - 1]);
      expect(resumed.saved).toHaveLength(whole.saved.length - done);
      expect(resumed.made).toEqual(whole.made);
      expect(resumed.curve).toEqual(whole.curve);
    }
  });

  it('starts afresh if its checkpoint is cut short', async () => {
    const whole = await run(parser('fast'));
    const again = await run(parser('fast'), whole.saved[3].slice(0, -4));
    expect(again.saved).toHaveLength(7);
    expect(again.made).toEqual(whole.made);
  });
});

describe('cross-validation', () => {
  async function crossValidate(text, folds, changes = {}) {
    const plan = planOf({ folds, files: { train: new File([text], 'all.conllu') }, ...changes });
    const errors = [];
    const run = (spec, files, report) => runJob(spec, files, report);
    const scheduler = new Scheduler(new Map(), { slots: 1, run }, ({ error }) => error && errors.push(error));
    const result = await (await scheduler.submit(parserJob(plan))).result;
    return { errors, run: result && finishedRun(plan, result) };
  }

  it('parses every sentence, in order, with a parser and tagger that never saw it', async () => {
    const odd = conlluText(...Array(10).fill('zzz/INTJ/2/vocative found/VERB/0/root'));
    const text = toyText(20) + odd;
    const { run } = await crossValidate(text, 3, { settings: toySettings({ epochs: 12, rate: 0.03 }) });
    const [gold, parsed] = [await readConllu(new File([text], 'gold')), await readConllu(run.file)];
    const column = (treebank, name) => Array.from(treebank.head, (_, word) => valueAt(treebank[name], word));
    expect(column(parsed, 'form')).toEqual(column(gold, 'form'));
    expect(parsed.sentenceStart).toEqual(gold.sentenceStart);
    expect(column(parsed, 'deprel')).toContain('nsubj');
    expect(column(parsed, 'deprel')).not.toContain('vocative');
    expect(column(parsed, 'upos')).not.toContain('INTJ');
    expect(run).toMatchObject({ trained: { folds: 3, choseEpoch: false }, model: undefined });
  });

  it('keeps a fold’s last epoch, however well the others did', async () => {
    const settings = toySettings({ features: [], epochs: 4, rate: 0.000001 });
    const { rest, heldOut } = splitAtFold(await readConllu(files.train), { index: 0, count: 2 });
    const data = { train: rest, dev: heldOut, keepsLastEpoch: true };
    const { predictions } = await trainParser(data, settings, 'wasm', () => undefined);
    expect(predictions.map(({ epoch }) => epoch)).toEqual([4]);
  });

  it('refuses more folds than sentences', async () => {
    expect((await crossValidate(toyText(2), 3)).errors).toContain(
      'all.conllu: 2 sentences cannot be split into 3 folds',
    );
  });
});

it('lets no test set choose the epoch when there is no dev set', async () => {
  // At this rate all epochs tie, and the first would be chosen.
  const settings = toySettings({ features: [], epochs: 4, rate: 0.000001 });
  const plan = planOf({ settings, files: { train: files.train, test: files.dev } });
  const job = parserJob(plan);
  const events = [];
  const made = await runJob(job.spec, job.files, (event) => events.push(event));
  const run = finishedRun(plan, { files: made, events });
  expect([run.file.name, run.runnersUp, run.trained.choseEpoch]).toEqual(['epoch-4.conllu', [], false]);
});

describe('a job’s key', () => {
  it('is the same in the page and on the command line, whatever the files are called', async () => {
    const settings = Object.fromEntries(Object.entries(toySettings()).reverse());
    const copies = { train: new File([files.train], 'a', { lastModified: 1 }), dev: files.dev };
    const key = await jobKey(parserJob(planOf()));
    expect(await jobKey(parserJob(planOf({ backend: 'auto', settings, files: copies })))).toBe(key);
    expect(await jobKey(parserJob(planOf({ backend: 'webgl' })))).not.toBe(key);
    expect(await fileKey(files.train)).toBe(await digest(files.train));
  });

  it('changes with the version of training', async () => {
    vi.resetModules();
    vi.doMock('../../src/study/training-version.ts', () => ({ TRAINING_VERSION: TRAINING_VERSION + 1 }));
    const later = await import('../../src/jobs/job-key.ts');
    expect(await later.jobKey(parserJob(planOf()))).not.toBe(await jobKey(parserJob(planOf())));
  });

  // The losses are from a run, to notice a change. If one is meant, raise TRAINING_VERSION along with them.
  it.each([
    ['fast', [1, '3.3481']],
    ['paper', [1, '1.5480']],
  ])('stands for the same training by the %s recipe until that version is raised', async (recipe, expected) => {
    const { spec } = parserJob(planOf({ settings: toySettings({ recipe, features: ['char'], epochs: 3 }) }));
    const events = [];
    await runJob(spec, files, (event) => events.push(event));
    expect([TRAINING_VERSION, events.findLast(({ kind }) => kind === 'epoch').loss.toFixed(4)]).toEqual(expected);
  });

  it('reads a large vector file’s end too, and not its date', async () => {
    const body = new Blob([new Uint8Array(LARGE_VECTOR_BYTES + 5000)]);
    const keyOf = (end, lastModified) => fileKey(new File([body, end], 'large.vec', { lastModified }), true);
    const key = await keyOf('a', 1);
    expect(await keyOf('a', 2)).toBe(key);
    expect(await keyOf('b', 1)).not.toBe(key);
  });
});

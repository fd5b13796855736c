import { expect, it, vi } from 'vitest';
import { parserJob } from '../../src/jobs/plan.ts';
import { Scheduler } from '../../src/jobs/scheduler.ts';
import { toySettings } from '../toy.ts';

/** A scheduler whose jobs end when the test says so. */
function setUp(slots = 2) {
  const started = [];
  const statuses = new Map();
  const run = (spec, files, report, signal) =>
    new Promise((finish, fail) => {
      started.push({ spec, files, report, finish, fail, signal });
      signal.addEventListener('abort', () => fail(signal.reason));
    });
  const scheduler = new Scheduler(new Map(), { slots, run }, (status) => statuses.set(status.title, status));
  const starts = (count) => vi.waitFor(() => expect(started).toHaveLength(count), { interval: 2 });
  return { scheduler, started, statuses, starts };
}

const job = (system, features = [], train = 'words') =>
  parserJob({
    treebank: 'tb',
    system,
    settings: toySettings({ features }),
    tagSource: 'hmm',
    backend: 'wasm',
    files: { train: new File([train], 'train'), dev: new File(['dev'], 'dev') },
  });

it('makes a treebank’s tags once, before the runs that need them', async () => {
  const { scheduler, started, starts } = setUp();
  await scheduler.submit(job('+POS', ['pos']));
  await scheduler.submit(job('−EXT', ['char', 'pos']));
  await starts(1);
  const tagging = new File([], 'tagging');
  started[0].finish({ tagging });
  await starts(3);
  expect(started.map(({ spec }) => spec.kind)).toEqual(['tags', 'parser', 'parser']);
  expect(started[2].files.tagging).toBe(tagging);
});

it('skips a finished job and gives its events again, but reruns it when its data changes', async () => {
  const { scheduler, started, starts, statuses } = setUp();
  const { result } = await scheduler.submit(job('a'));
  await starts(1);
  started[0].report({ kind: 'progress', done: 0.5 });
  expect(statuses.get('tb a')).toMatchObject({ state: 'running', done: 0.5 });
  started[0].report({ kind: 'epoch', las: 50 });
  started[0].finish({});
  await result;
  expect((await (await scheduler.submit(job('b'))).result).events).toEqual([{ kind: 'epoch', las: 50 }]);
  expect(started).toHaveLength(1);
  await scheduler.submit(job('a', [], 'other words'));
  await starts(2);
});

it('keeps to its slots, and passes on the slot of a job that is cancelled', async () => {
  const { scheduler, started, starts, statuses } = setUp(1);
  const submitted = [];
  for (const name of ['a', 'b', 'c']) submitted.push(await scheduler.submit(job(name, [], name)));
  await starts(1);
  scheduler.cancel(submitted[1].key);
  expect(await submitted[1].result).toBeUndefined();
  expect(started).toHaveLength(1);
  scheduler.cancel(submitted[0].key);
  await starts(2);
  expect(started[0].signal.aborted).toBe(true);
  expect([...statuses.values()].map(({ state }) => state)).toEqual(['cancelled', 'cancelled', 'running']);
});

it('fails a run whose tagger fails, with both reasons, and tries both again when asked', async () => {
  const { scheduler, started, starts, statuses } = setUp();
  const { result } = await scheduler.submit(job('+POS', ['pos']));
  await starts(1);
  started[0].fail(new Error('no tags'));
  expect(await result).toBeUndefined();
  expect(statuses.get('tb tags')).toMatchObject({ state: 'failed', error: 'no tags' });
  expect(statuses.get('tb +POS')).toMatchObject({ state: 'failed', error: expect.stringContaining('tb tags') });
  await scheduler.submit(job('+POS', ['pos']));
  await starts(2);
});

it('cancels a run whose tagger is cancelled', async () => {
  const { scheduler, starts, statuses } = setUp();
  const { result } = await scheduler.submit(job('+POS', ['pos']));
  await starts(1);
  scheduler.cancel(statuses.get('tb tags').key);
  await result;
  expect(statuses.get('tb +POS').state).toBe('cancelled');
});

it('cancels a tagger with the last run that waits for it', async () => {
  const { scheduler, started, starts } = setUp();
  const first = await scheduler.submit(job('+POS', ['pos']));
  const second = await scheduler.submit(job('−EXT', ['char', 'pos']));
  await starts(1);
  scheduler.cancel(first.key);
  await first.result;
  expect(started[0].signal.aborted).toBe(false);
  scheduler.cancel(second.key);
  await second.result;
  expect(started[0].signal.aborted).toBe(true);
});

it('gives a free slot to what was asked for first, though its tags had to come before it', async () => {
  const { scheduler, started, starts, statuses } = setUp(1);
  await scheduler.submit(job('first', ['pos']));
  await starts(1);
  for (const name of ['b', 'c']) await scheduler.submit(job(name, [], name));
  await vi.waitFor(() => expect(statuses.has('tb c')).toBe(true));
  started[0].finish({});
  await starts(2);
  await new Promise((resolve) => setTimeout(resolve));
  started[1].finish({});
  await starts(3);
  expect(statuses.get('tb first').state).toBe('running');
});

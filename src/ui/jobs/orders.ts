// An order is work that a study has asked for. It is stored until it is done, so whichever tab is open carries it out.
import { useMemo } from 'react';
import { messageOf } from '../../base/errors.ts';
import type { Job, JobResult } from '../../jobs/job.ts';
import { jobKey } from '../../jobs/job-key.ts';
import { TRAINING_VERSION } from '../../study/training-version.ts';
import { showError } from '../state/activity.ts';
import { dropWork } from '../storage/job-store.ts';
import { refresh, save, useKept } from '../storage/kept.ts';
import { alone } from '../storage/locks.ts';
import { ORDER, Shelf, useShelf } from '../storage/shelf.ts';
import { ORDER_KINDS, type OrderKind } from './order-kinds.ts';
import { scheduler } from './scheduler.ts';
import { useJobs } from './state.ts';

type KindName = keyof typeof ORDER_KINDS;

export interface Order<Plan = unknown> {
  id: string;
  kind: KindName;
  plan: Plan;
  /** Its job's key. */
  key: string;
  /** The keys of all the jobs that must be done before that one, those of its `after` first. */
  needs: string[];
  /** Of the arclens that worked out these keys. */
  trainingVersion?: number;
  /** It is not taken up again until it is placed again. */
  stopped?: 'cancelled' | 'failed';
  error?: string;
}

const orders = new Shelf<Order>(ORDER);
/** The job keys of the orders that this tab has submitted, by `nameOf`. */
const followed = new Map<string, string>();

function nameOf(study: string, { id, key }: Order): string {
  return JSON.stringify([study, id, key]);
}

function allOrders(): { study: string; order: Order }[] {
  const studies = [...useKept.getState().studies.keys()];
  return studies.flatMap((study) => Array.from(orders.of(study).values(), (order) => ({ study, order })));
}

function isWanted(study: string, { id, key }: Order): boolean {
  const order = orders.of(study).get(id);
  return order?.key === key && !order.stopped;
}

function dependenciesOf({ after }: Job): Job[] {
  return [...after, ...after.flatMap(dependenciesOf)];
}

/** Deletes the stored work of those of these jobs, or of all jobs, that no order needs. */
export async function dropSpentWork(keys?: string[]): Promise<void> {
  const needed = new Set(allOrders().flatMap(({ order }) => [order.key, ...order.needs]));
  // Storage that fails has been reported by whatever was written to it.
  await dropWork((key) => !needed.has(key) && (keys?.includes(key) ?? true)).catch(() => undefined);
}

/** In one tab and one at a time, so that each sees the study as the last one left it. */
function finish(study: string, order: Order, kind: OrderKind<unknown>, result: JobResult): Promise<void> {
  return alone('finishing', async () => {
    await refresh().catch(() => undefined);
    if (!isWanted(study, order)) return;
    await kind.finish(study, order.plan, result);
    if (isWanted(study, order)) orders.remove(study, order.id);
    if (await save()) await dropSpentWork([order.key]);
  });
}

async function carryOut(study: string, order: Order): Promise<void> {
  const stop = (stopped: Order['stopped'], error?: string): void => {
    if (orders.of(study).get(order.id) === order) orders.put(study, order.id, { ...order, stopped, error });
  };
  try {
    if (order.trainingVersion !== TRAINING_VERSION) return await placeOrder(study, order.kind, order.id, order.plan);
    const kind: OrderKind<unknown> = await ORDER_KINDS[order.kind]();
    const { key, result } = await scheduler.submit(kind.job(order.plan));
    followed.set(nameOf(study, order), key);
    follow();
    const finished = await result;
    if (finished) return await finish(study, order, kind, finished);
    const { jobs } = useJobs.getState();
    const causes = [...order.needs.toReversed(), key].flatMap((each) => jobs.get(each)?.error ?? []);
    stop(jobs.get(key)?.state === 'failed' ? 'failed' : 'cancelled', causes[0]);
  } catch (error) {
    stop('failed', messageOf(error));
    showError(error);
  } finally {
    followed.delete(nameOf(study, order));
    // It may have been withdrawn and placed again meanwhile.
    follow();
  }
}

/** Starts the orders that are new to this tab, and cancels the jobs of those that were withdrawn. */
function follow(): void {
  // A tab that stayed open through an update leaves the newer one's orders to it.
  const wanted = allOrders().filter(({ order }) => !order.stopped && (order.trainingVersion ?? 0) <= TRAINING_VERSION);
  const names = new Set(wanted.map(({ study, order }) => nameOf(study, order)));
  const needed = new Set([...followed].flatMap(([name, key]) => (names.has(name) ? key : [])));
  for (const [name, key] of followed) if (!names.has(name) && !needed.has(key)) scheduler.cancel(key);
  for (const { study, order } of wanted.filter(({ study, order }) => !followed.has(nameOf(study, order)))) {
    followed.set(nameOf(study, order), order.key);
    carryOut(study, order);
  }
}

useKept.subscribe((state, before) => state.studies !== before.studies && follow());
follow();

/** It takes the place of the study's order of that id, or tries a stopped one again. */
export async function placeOrder(study: string, name: KindName, id: string, plan: unknown): Promise<void> {
  const kind: OrderKind<unknown> = await ORDER_KINDS[name]();
  const job = kind.job(plan);
  const [key, ...needs] = await Promise.all([job, ...dependenciesOf(job)].map(jobKey));
  const order = { id, kind: name, plan, key, needs, trainingVersion: TRAINING_VERSION };
  const replaced = orders.of(study).get(id);
  if (isWanted(study, order) && replaced?.trainingVersion === TRAINING_VERSION) return;
  orders.put(study, id, order);
  if (replaced) dropSpentWork([replaced.key, ...replaced.needs]);
}

/** Withdraws an order. What had been trained for it stays until it is cleared, so this can be undone. */
export function removeOrder(study: string, id: string): void {
  orders.remove(study, id);
}

/** Withdraws an order, with what had been trained for it. */
export function dropOrder(study: string, id: string): void {
  const order = orders.of(study).get(id);
  orders.remove(study, id);
  if (order) dropSpentWork([order.key, ...order.needs]);
}

/** A study's unfinished orders of one kind, oldest first. `Plan` is what they were placed with. */
export function ordersOf<Plan>(study: string, kind: KindName, all = orders.of(study)): Order<Plan>[] {
  return [...all.values()].filter((order): order is Order<Plan> => order.kind === kind);
}

export function useOrders<Plan>(study: string, kind: KindName): Order<Plan>[] {
  const all = useShelf(orders, study);
  return useMemo(() => ordersOf<Plan>(study, kind, all), [study, kind, all]);
}

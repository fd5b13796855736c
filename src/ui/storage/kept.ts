// Every study's items, in memory. A change shows at once and is then written; one that cannot be written waits here.

import { create } from 'zustand';
import { Queue } from '../../base/queue.ts';
import { causeOf } from './failure.ts';
import { ABOUT, endsStudy, type Item, keyOf, needsAbout } from './item.ts';

/** By kind, then by id, oldest first. */
type Items = ReadonlyMap<string, ReadonlyMap<string, unknown>>;

interface Kept {
  studies: ReadonlyMap<string, Items>;
  isSaving: boolean;
  /** Why some changes are in this tab alone. */
  unsaved?: string;
  /** Why the stored studies cannot be read. */
  unreadable?: string;
}

export const useKept = create<Kept>(() => ({ studies: new Map(), isSaving: false }));

export function itemsOf(study: string, studies = useKept.getState().studies): Item[] {
  const shelves = [...(studies.get(study) ?? [])];
  return shelves.flatMap(([kind, shelf]) => Array.from(shelf, ([id, value]) => ({ study, kind, id, value })));
}

const unwritten = new Map<string, Item>();
/** Studies that are written only once they are changed. */
const provisional = new Set<string>();
const otherTabs = new BroadcastChannel('arclens items');
let hasAskedToPersist = false;
const accesses = new Queue();

function inTurn(work: (rows: typeof import('./item-rows.ts')) => Promise<void>): Promise<void> {
  return accesses.add(() => import('./item-rows.ts').then(work));
}

function waiting(): Item[] {
  return [...unwritten.values()].filter(({ study }) => !provisional.has(study));
}

function dropUnwritten(study: string): void {
  for (const [key, item] of unwritten) if (item.study === study) unwritten.delete(key);
  provisional.delete(study);
}

function show(changes: Item[]): void {
  if (changes.length === 0) return;
  const studies = new Map(useKept.getState().studies);
  for (const change of changes) {
    const { study, kind, id, value } = change;
    if (value === undefined && !studies.has(study)) continue;
    const shelf = new Map(studies.get(study)?.get(kind));
    if (value === undefined) shelf.delete(id);
    else shelf.set(id, value);
    studies.set(study, new Map(studies.get(study)).set(kind, shelf));
    if (endsStudy(change)) studies.delete(study);
  }
  useKept.setState({ studies });
}

/** Writes what waits, and says whether all of it is now stored. */
export async function save(): Promise<boolean> {
  if (waiting().length > 0) useKept.setState({ isSaving: true });
  await inTurn(async ({ writeChanges }) => {
    // Deletions come first, as they make room for the rest.
    const changes = waiting().sort((a, b) => Number(a.value !== undefined) - Number(b.value !== undefined));
    let unsaved: string | undefined;
    for (const study of new Set(changes.map(({ study }) => study))) {
      const own = waiting().filter((item) => item.study === study);
      try {
        await writeChanges(study, own);
        for (const item of own) if (unwritten.get(keyOf(item)) === item) unwritten.delete(keyOf(item));
        otherTabs.postMessage(study);
        // Without this, a browser may delete a site's storage when the disk runs low.
        if (!hasAskedToPersist) navigator.storage?.persist();
        hasAskedToPersist = true;
      } catch (error) {
        unsaved = causeOf(error);
      }
    }
    useKept.setState({ unsaved, isSaving: !unsaved && waiting().length > 0 });
  });
  return useKept.getState().unsaved === undefined;
}

/** Changes a study that is there, or starts one with its `ABOUT` item. Changes made in one go are written together. */
export function keep(changes: Item[]): void {
  const isThere = (study: string): boolean =>
    !needsAbout(study) ||
    !!useKept.getState().studies.get(study)?.has(ABOUT) ||
    changes.some((item) => item.study === study && item.kind === ABOUT);
  const valid = changes.filter(({ study }) => isThere(study));
  if (valid.length === 0) return;
  for (const change of valid) {
    if (endsStudy(change)) dropUnwritten(change.study);
    provisional.delete(change.study);
    unwritten.set(keyOf(change), change);
  }
  show(valid);
  save();
}

/** Shows a study whose files are safe elsewhere. It is stored when it is first changed. */
export function keepProvisionally(items: Item[]): void {
  for (const item of items) {
    provisional.add(item.study);
    unwritten.set(keyOf(item), item);
  }
  show(items);
}

export function isProvisional(study: string): boolean {
  return provisional.has(study);
}

/** Takes in what is stored and not yet known to this tab. */
export function refresh(): Promise<void> {
  return inTurn(async ({ readChanges }) => {
    const changes = await readChanges();
    if (useKept.getState().unreadable) useKept.setState({ unreadable: undefined });
    const ended = changes.filter((item) => endsStudy(item) || (item.kind === ABOUT && provisional.has(item.study)));
    for (const { study } of ended) dropUnwritten(study);
    const taken = changes.filter((item) => !unwritten.has(keyOf(item)));
    show([...ended.map((item) => ({ ...item, value: undefined })), ...taken]);
  });
}

let loading: Promise<void> | undefined;

/** Reads what is stored, and from then on follows the other tabs. */
export function loadKept(): Promise<void> {
  const follow = (): Promise<void> => refresh().catch((error) => useKept.setState({ unreadable: causeOf(error) }));
  if (!loading) {
    otherTabs.addEventListener('message', follow);
    // A tab that the browser has frozen gets no messages.
    document.addEventListener('visibilitychange', () => document.hidden || follow());
  }
  loading ??= follow();
  return loading;
}

window.addEventListener('beforeunload', (event) => {
  if (waiting().length > 0) event.preventDefault();
});

import { type ItemRow, read, write } from './database.ts';
import { ABOUT, endsStudy, type Item, keyOf, needsAbout } from './item.ts';
import { pack, putBlobs, releaseBlobs, unpacker } from './packing.ts';

/** The rows as this tab last read or wrote them. */
let seen = new Map<string, Pick<ItemRow, 'study' | 'kind' | 'id' | 'stamp'>>();

/** What other tabs have changed since this one last looked. At first, that is everything. */
export async function readChanges(): Promise<Item[]> {
  const { rows, changed } = await read(async (transaction) => {
    const rows = (await transaction.objectStore('items').getAll()).sort((a, b) => a.added - b.added);
    const unpack = unpacker(transaction);
    const changed = rows
      .filter((row) => seen.get(keyOf(row))?.stamp !== row.stamp)
      .map(async (row) => ({ study: row.study, kind: row.kind, id: row.id, value: await unpack(row) }));
    return { rows, changed: await Promise.all(changed) };
  });
  const before = seen;
  seen = new Map(rows.map(({ study, kind, id, stamp }) => [keyOf({ study, kind, id }), { study, kind, id, stamp }]));
  const gone = [...before.values()].filter((row) => !seen.has(keyOf(row)));
  return [...changed, ...gone.map(({ study, kind, id }) => ({ study, kind, id, value: undefined }))];
}

async function deleteStudy(study: string): Promise<void> {
  // An array sorts after every string.
  const all = IDBKeyRange.bound([study], [study, []]);
  await write(async (transaction) => {
    const gone = await transaction.objectStore('items').getAll(all);
    await transaction.objectStore('items').delete(all);
    await releaseBlobs(transaction, gone);
  });
  seen = new Map([...seen].filter(([, row]) => row.study !== study));
}

/** Writes all of these changes to one study, or none. A study that another tab has deleted stays deleted. */
export async function writeChanges(study: string, changes: Item[]): Promise<void> {
  if (changes.some(endsStudy)) return deleteStudy(study);
  const parcels = await Promise.all(changes.map(({ value }) => (value === undefined ? undefined : pack(value))));
  const stamp = Math.random();
  const isNew = !seen.has(keyOf({ study, kind: ABOUT, id: '' }));
  await write(async (transaction) => {
    const items = transaction.objectStore('items');
    if (needsAbout(study) && !isNew && (await items.count([study, ABOUT, ''])) === 0) return;
    const replaced: (ItemRow | undefined)[] = [];
    const now = Date.now();
    for (const [at, { kind, id }] of changes.entries()) {
      const parcel = parcels[at];
      const old = await items.get([study, kind, id]);
      replaced.push(old);
      const added = old?.added ?? now + at / changes.length;
      if (parcel) await putBlobs(transaction, parcel);
      await (parcel ? items.put({ ...parcel.packed, study, kind, id, added, stamp }) : items.delete([study, kind, id]));
    }
    await releaseBlobs(transaction, replaced);
  });
  for (const { value, ...row } of changes) {
    if (value === undefined) seen.delete(keyOf(row));
    else seen.set(keyOf(row), { ...row, stamp });
  }
}

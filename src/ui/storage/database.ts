// What the browser stores. docs/architecture.md describes it, and test/e2e/stored-version-1.json is an example.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

const NAME = 'arclens';
const VERSION = 1;

/** Plain data whose files have been taken out. One that has no hash is only a name and a type. */
export interface Packed {
  value: unknown;
  files: { name: string; type: string; hash?: string }[];
  /** Those of `files` again, for the index. */
  hashes: string[];
}

export interface ItemRow extends Packed {
  study: string;
  kind: string;
  id: string;
  /** When it was first written, which gives the order. */
  added: number;
  /** Differs from one writing to the next. */
  stamp: number;
}

interface Schema extends DBSchema {
  /** All that studies consist of. */
  items: { key: [study: string, kind: string, id: string]; value: ItemRow; indexes: { hashes: string } };
  /** Of finished jobs, by their keys. */
  results: { key: string; value: Packed; indexes: { hashes: string } };
  /** Of unfinished jobs, by their keys. */
  checkpoints: { key: string; value: Blob };
  /** The bytes of the files in `items` and `results`, by SHA-256, so that each is stored once. */
  blobs: { key: string; value: Blob };
}

const STORES = ['items', 'results', 'checkpoints', 'blobs'] as const;
export type Reading = IDBPTransaction<Schema, typeof STORES, 'readonly'>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      const items = database.createObjectStore('items', { keyPath: ['study', 'kind', 'id'] });
      for (const store of [items, database.createObjectStore('results')])
        store.createIndex('hashes', 'hashes', { multiEntry: true });
      database.createObjectStore('checkpoints');
      database.createObjectStore('blobs');
    },
    // A newer arclens in another tab is waiting to change the format.
    blocking: () => connection?.then((database) => database.close()).then(forget),
    terminated: forget,
  }).catch((error) => {
    forget();
    throw error;
  });
  return connection;
}

export async function read<Result>(work: (transaction: Reading) => Promise<Result>): Promise<Result> {
  const transaction = (await connect()).transaction(STORES);
  return (await Promise.all([work(transaction), transaction.done]))[0];
}

/** All of `work` is on the disk when this resolves, and none of it if this rejects. It may await only the database. */
export async function write(work: (transaction: Writing) => Promise<unknown>): Promise<void> {
  const transaction = (await connect()).transaction(STORES, 'readwrite', { durability: 'strict' });
  const abort = (error: unknown): never => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  const outcomes = await Promise.allSettled([work(transaction).catch(abort), transaction.done]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw transaction.error ?? outcome.reason;
}

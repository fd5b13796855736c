import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** The built command line. `npm test` builds it first. */
export const BIN = resolve(import.meta.dirname, '../dist/cli/arclens.js');

export function arclens(args: string[], input?: string | Uint8Array) {
  return spawnSync(process.execPath, [BIN, ...args], { input, encoding: 'utf8', maxBuffer: 1 << 30 });
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'arclens-'));

/** Runs `work` in a new folder, which is then removed. */
export async function inScratch<Result>(work: (folder: string) => Promise<Result>) {
  const folder = scratchFolder();
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** The built command line. `npm test` builds it first. */
export const BIN = resolve(import.meta.dirname, '../dist/cli/arclens.js');

export function arclens(args: string[], input?: string | Uint8Array) {
  return spawnSync(process.execPath, [BIN, ...args], { input, encoding: 'utf8', maxBuffer: 1 << 30 });
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'arclens-'));

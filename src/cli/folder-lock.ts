import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../base/errors.ts';
import { refuseFile } from './files.ts';

/** What a command keeps for itself in its output folder. */
export const WORK = '.work';

const RENEWAL_MS = 10_000;
/** A claim that has not been renewed for this long is of a process that died, perhaps on another machine. */
const EXPIRY_MS = 120_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}

async function isLive(claims: string, claim: string): Promise<boolean> {
  const [pid, host] = claim.split('@');
  const renewed = (await stat(join(claims, claim)).catch(() => undefined))?.mtimeMs ?? 0;
  return Date.now() - renewed < EXPIRY_MS && (host !== hostname() || isRunning(Number(pid)));
}

/**
 * Does `work` unless another arclens is at work in the folder. Each process lays down a claim of its own and then
 * looks for others, so two never both go ahead, and one that was killed holds up nobody on its machine.
 */
export async function withFolderLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  const claims = join(folder, WORK, 'claims');
  const own = `${process.pid}@${hostname()}`;
  const renew = (): Promise<void> => writeFile(join(claims, own), own);
  await mkdir(claims, { recursive: true }).then(renew).catch(refuseFile(folder));
  const renewal = setInterval(() => renew().catch(() => undefined), RENEWAL_MS).unref();
  try {
    for (const claim of (await readdir(claims)).filter((claim) => claim !== own)) {
      if (await isLive(claims, claim)) {
        throw new InputError(`another arclens (process ${claim}) is at work in this folder`, { file: folder });
      }
      await rm(join(claims, claim), { force: true });
    }
    return await work();
  } finally {
    clearInterval(renewal);
    await rm(join(claims, own), { force: true });
  }
}

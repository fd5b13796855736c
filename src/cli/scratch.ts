import { rmSync } from 'node:fs';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const paths = new Set<string>();
let users = 0;

function remove(path: string): void {
  rmSync(path, { force: true, recursive: true, maxRetries: 3 });
}

function removeAll(): void {
  for (const path of paths) remove(path);
}

function endBy(signal: NodeJS.Signals): void {
  removeAll();
  listen('off');
  process.kill(process.pid, signal);
}

/** A listener is heard only when the event loop turns, so there is none while nothing needs it. */
function listen(method: 'on' | 'off'): void {
  process[method]('exit', removeAll);
  for (const signal of SIGNALS) process[method](signal, endBy);
}

/** Removes a file or folder when `work` is over, or when the process is told to end before that. */
export async function withScratch<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  paths.add(path);
  if (users++ === 0) listen('on');
  try {
    return await work();
  } finally {
    remove(path);
    paths.delete(path);
    // A signal that has come but is not yet heard would be lost with its listener.
    await new Promise(setImmediate);
    if (--users === 0) listen('off');
  }
}

// In Chromium, a worker that fills its heap takes the whole tab along. Once reloaded, the tab would take up the same
// job and crash again, so it notes its running jobs where only a crash leaves them behind.
const RUNNING = 'arclens.running';

const wasDiscarded = 'wasDiscarded' in document && document.wasDiscarded;
const crashed = new Set(wasDiscarded ? [] : sessionStorage.getItem(RUNNING)?.split(' '));
const running = new Set<string>();

addEventListener('pagehide', () => sessionStorage.removeItem(RUNNING));

export function noteRunning(key: string, isRunning: boolean): void {
  if (running.has(key) === isRunning) return;
  if (isRunning) running.add(key);
  else running.delete(key);
  sessionStorage.setItem(RUNNING, [...running].join(' '));
}

/** Fails, once, a job that was running when this tab crashed. */
export function refuseCrashed(key: string): void {
  if (crashed.delete(key)) throw new Error('The tab crashed during this job, perhaps for lack of memory.');
}

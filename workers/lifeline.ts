// No event tells a page that the browser has ended its worker. But the worker's locks are then let go.
import type { Lifeline } from '../src/study/worker-api.ts';

if (isSecureContext) {
  const lifeline = `arclens worker ${crypto.randomUUID()}`;
  navigator.locks.request(lifeline, () => new Promise(() => postMessage({ lifeline } satisfies Lifeline)));
}

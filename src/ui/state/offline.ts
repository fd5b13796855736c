// The page's side of workers/offline.ts. There is none without https or localhost, or under `npm run dev`.
const workers = import.meta.env.PROD && 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;

/** Long enough for the first charts and their intervals, which the copying would hold up. */
const DELAY_MS = 2000;

/** Has the browser store the site. One that refuses, as a private window may, is no worse off online. */
export function keepSiteOffline(): void {
  setTimeout(() => workers?.register('./sw.js', { updateViaCache: 'none' }).catch(() => undefined), DELAY_MS);
}

/** To be called as a model is fetched. The service worker stores it by itself, except on a first visit. */
export function keepModelOffline(url: string): void {
  if (!workers || workers.controller) return;
  workers.ready.then(({ active }) => active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache: [url] } }));
}

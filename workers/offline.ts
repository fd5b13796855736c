// The service worker. It never takes over from an earlier one while a tab is open, as that tab may still need its code.
import { cacheNames, clientsClaim } from 'workbox-core';
import { matchPrecache, type PrecacheEntry, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';

/** The files that the page needs, but for the models and `opened.json`; from vite.offline.config.ts. */
declare const KEPT_FILES: PrecacheEntry[];

const site = new URL('./', location.href).href;
const kept = new Set(KEPT_FILES.map(({ url }) => url));

function pathOf({ origin, pathname }: URL): string {
  const address = origin + pathname;
  return address.startsWith(site) ? address.slice(site.length) || 'index.html' : '';
}

precache(KEPT_FILES);
clientsClaim();

// These are named for their content, so a copy that any version has stored is right.
registerRoute(
  ({ url }) => pathOf(url).startsWith('assets/'),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

// Whatever the server has now comes first, be it a newer arclens or another program on the same port.
registerRoute(
  ({ url }) => kept.has(pathOf(url)),
  ({ request, url }) => {
    // The page is as long in one version as in the next, so a server's tag of size and date may not tell them apart.
    const cache = request.mode === 'navigate' ? 'reload' : 'no-cache';
    return fetch(request, { cache }).catch(async () => (await matchPrecache(pathOf(url))) ?? Response.error());
  },
);

registerRoute(
  ({ url }) => pathOf(url).startsWith('models/'),
  new NetworkFirst({ cacheName: cacheNames.runtime, fetchOptions: { cache: 'no-cache' } }),
);

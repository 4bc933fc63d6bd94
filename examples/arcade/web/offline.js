// A service worker that keeps a copy of the site, so that it still plays with
// no network. The network comes first, so a new release is never hidden.

const CACHE = `parlor ${registration.scope}`;

addEventListener("install", (event) => event.waitUntil(keepSite().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && !url.startsWith(`${registration.scope}api/`)) {
    event.respondWith(freshOrKept(event));
  }
});

async function keepSite() {
  const files = await (await fetch("files.json")).json();
  await (await caches.open(CACHE)).addAll(["./", ...files]);
}

async function freshOrKept(event) {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(event.request);
    if (response.status === 200) event.waitUntil(cache.put(event.request, response.clone()));
    return response;
  } catch {
    return (await cache.match(event.request, { ignoreSearch: true })) ?? Response.error();
  }
}

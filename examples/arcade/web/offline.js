// A service worker that keeps a copy of the site, so that it still plays when the host is out of reach, hangs or
// answers with a server's error. The host comes first, so a new release is never hidden.

const CACHE = `parlor ${registration.scope}`;
const PATIENCE = 3000; // milliseconds of silence, before a reply or within one

// Once the host has failed, the rest of that visit comes from the copy: at once, and all of one release.
let hostFailed = false;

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
  const { request } = event;
  if (request.mode === "navigate") hostFailed = false;
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreSearch: true });
  if (kept && hostFailed) return kept;

  const fresh = await (kept ? fetchPromptly(request) : fetch(request));
  if (kept && (!fresh || fresh.status >= 500)) {
    hostFailed = true;
    return kept;
  }
  if (fresh.status === 200) event.waitUntil(cache.put(request, fresh.clone()));
  return fresh;
}

/** Returns a response that has arrived whole, or null if the host has failed or fallen silent. */
function fetchPromptly(request) {
  return new Promise((resolve) => {
    const controller = new AbortController();
    let timer = 0;
    // Aborting is not enough: a browser may have started the request by itself, and then ignores that.
    const giveUp = () => {
      controller.abort();
      resolve(null);
    };
    const keepWaiting = () => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, PATIENCE);
    };
    keepWaiting();
    fetchWhole(request, controller.signal, keepWaiting).then(resolve, giveUp).finally(() => clearTimeout(timer));
  });
}

async function fetchWhole(request, signal, onProgress) {
  const response = await fetch(request, { signal });
  await response.clone().body?.pipeTo(new WritableStream({ start: onProgress, write: onProgress }));
  return response;
}

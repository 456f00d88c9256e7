// Keeps one whole version of the site for offline use.
//
// index.html holds all the page's code and names every other file by its content, so versions cannot mix.
// A new version of this worker waits until every tab of the old one has closed, so no game is interrupted.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `mudcrack-y ${worker.registration.scope} `;
const CACHE = FAMILY + SITE.version;
const PAGE_PATIENCE_MS = 2500;

let installing = Promise.resolve();

// The hashes make it all or nothing, even while a host still serves some old files.
worker.addEventListener("install", (event) => event.waitUntil((installing = keep([]))));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
// Another site on this origin may have cleared the caches.
worker.addEventListener("message", (event) => event.waitUntil(installing.then(() => keep(event.data)).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(worker.registration.scope.length) || "index.html";
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope) || !(path in SITE.files)) return;
  event.respondWith(path === "index.html" ? newestPage(request) : keptFile(path, request));
});

/** @param {string[]} optional those to be kept too, of the files that most people never need */
async function keep(optional) {
  const cache = await caches.open(CACHE);
  const keeping = Object.entries(SITE.files).map(async ([path, integrity]) => {
    if ((SITE.optional.includes(path) && !optional.includes(path)) || (await cache.match(path))) return;
    const content = (await unchangedFile(path, integrity)) ?? (await downloadedFile(path, integrity));
    // A copy, because some hosts redirect index.html, and a redirected response may not answer a navigation.
    await cache.put(path, new Response(content));
  });
  await Promise.all(keeping);
}

/**
 * From an older version's cache, so that an update downloads only what has changed.
 * @param {string} path
 * @param {string} integrity
 */
async function unchangedFile(path, integrity) {
  for (const cacheName of await otherVersions()) {
    const content = await (await caches.match(path, { cacheName }))?.blob();
    const hash = content && new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
    if (hash && `sha256-${btoa(String.fromCharCode(...hash))}` === integrity) return content;
  }
}

/**
 * @param {string} path
 * @param {string} integrity
 */
async function downloadedFile(path, integrity) {
  return (await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }))).blob();
}

async function otherVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

async function dropOtherVersions() {
  for (const name of await otherVersions()) await caches.delete(name);
  await worker.clients.claim();
}

/**
 * Nothing, if the browser's storage is broken: the network may still work.
 * @param {string} path
 */
const fromCache = (path) => caches.match(path, { cacheName: CACHE }).catch(() => undefined);

/**
 * @param {string} path
 * @param {Request} request
 */
async function keptFile(path, request) {
  const kept = request.cache === "reload" ? null : await fromCache(path);
  return kept ?? fetch(request);
}

/** @param {Request} request */
async function newestPage(request) {
  const kept = await fromCache("index.html");
  if (!kept) return fetch(request);
  const fetched = fetch(request).then(async (response) => {
    await response.clone().blob(); // a page that breaks off is no page
    return response.status < 400 ? response : kept;
  });
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, kept));
  return Promise.race([fetched.catch(() => kept), late]);
}

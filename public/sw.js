// Serves one whole build from a cache of its own, so that Knobel runs offline and never mixes two
// versions. `site finish` puts the build's description, BUILD, in front of this file.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SCOPE = worker.registration.scope;
/** Other apps, and other copies of Knobel, may share the origin's caches. */
const CACHE_PREFIX = `knobel ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD.version;
const CONFIG = `${SCOPE}config.json`;
const CONFIG_PATIENCE_MS = 4000;

/** Where pages come from. It is the next version's cache while an accepted update waits for this worker. */
let shownCache = CACHE;

/**
 * Fetches a file past the browser's cache and past any proxy's.
 * @param {string} path
 * @param {string} [integrity]
 */
async function download(path, integrity) {
  const response = await fetch(`${SCOPE}${path}?v=${BUILD.version}`, { cache: "no-store", integrity });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // A copy forgets any redirect, with which it could not answer a navigation.
  return new Response(await response.blob(), { headers: response.headers });
}

/**
 * Hosts add things to HTML, so a page has no checksum. It shows its version by the code it links.
 * @param {string} path
 */
async function downloadPage(path) {
  const response = await download(path);
  const html = await response.clone().text();
  if (!html.includes(`app-${BUILD.version}/`)) throw new Error(`./${path} is from another version`);
  return response;
}

/** Stores nothing until everything has arrived. A failure leaves the installed version in charge. */
async function install() {
  /** @type {(path: string, response: Promise<Response>) => Promise<[string, Response]>} */
  const entry = async (path, response) => [SCOPE + path, await response];
  const entries = await Promise.all([
    ...BUILD.pages.map((path) => entry(path, downloadPage(path))),
    ...Object.entries(BUILD.code).map(([path, integrity]) => entry(path, download(path, integrity))),
    ...BUILD.assets.map((path) => entry(path, download(path))),
  ]);
  const cache = await caches.open(CACHE);
  await Promise.all(entries.map(([url, response]) => cache.put(url, response)));
  await config();
}

/**
 * @param {string} url
 * @param {string} [cacheName]
 */
function stored(url, cacheName = CACHE) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** The site's owner edits this file without a rebuild, so the cache is only its fallback. */
async function config() {
  // `AbortSignal.timeout` needs Safari 16.
  const patience = new AbortController();
  setTimeout(() => patience.abort(), CONFIG_PATIENCE_MS);
  try {
    const response = await fetch(CONFIG, { cache: "no-store", signal: patience.signal });
    if (response.status >= 500) return (await stored(CONFIG)) ?? response;
    // A full disk is no reason to withhold the answer.
    await (await caches.open(CACHE)).put(CONFIG, response.clone()).catch(() => {});
    return response;
  } catch {
    return (await stored(CONFIG)) ?? Response.error();
  }
}

/**
 * Where the file for a request is stored, unless it is not Knobel's.
 * @param {string} path
 * @returns {Promise<Response | undefined> | undefined}
 */
function lookUp(path) {
  // A tab that is still on an older version gets its code from that version's cache.
  const version = /^app-([0-9a-f]+)\//.exec(path)?.[1];
  if (version) return stored(SCOPE + path, CACHE_PREFIX + version);
  // Some hosts show pages without their ending.
  const spellings = [path === "index.html" ? "" : path, `${path}.html`];
  const file = spellings.find((name) => BUILD.pages.includes(name) || BUILD.assets.includes(name));
  return file === undefined ? undefined : stored(SCOPE + file, shownCache);
}

/** Deletes the other versions, unless a second window or an update may need one of them. */
async function tidy() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => url.startsWith(SCOPE)).length === 1;
  const { installing, waiting } = worker.registration;
  if (isAlone && !installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

// So that the very first visit can go on offline without a reload.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const answer = url === CONFIG ? config() : lookUp(url.slice(SCOPE.length));
  if (answer) event.respondWith(answer.then((response) => response ?? fetch(request)));
});

// Pages of every earlier version send these too, so their meaning is fixed.
worker.addEventListener("message", (event) => {
  if (event.data === "version") event.ports[0].postMessage(BUILD.version);
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data === "tidy") event.waitUntil(tidy());
  if (event.data?.show) {
    shownCache = CACHE_PREFIX + event.data.show;
    event.ports[0].postMessage("done");
  }
});

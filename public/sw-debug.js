// Stands in for sw.js in a debug build. It caches nothing, and it evicts a release build that was
// once served from the same address, which would otherwise hide every change.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const evict = async () => {
    const stale = (await caches.keys()).filter((name) => name.startsWith(`knobel ${worker.registration.scope} `));
    await Promise.all(stale.map((name) => caches.delete(name)));
    if (stale.length === 0) return;
    // Not awaited, since a navigation waits for this worker's activation.
    for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(evict()));
}

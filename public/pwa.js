// Registers the service worker, and tells the page when it can be installed or updated. The offers
// are on the start screen, where attributes of <html> reveal them.

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPrompt */

const root = document.documentElement;
const TAKEOVER_PATIENCE_MS = 1500;
const VERSION = /app-([0-9a-f]+)\/[^/]*$/.exec(import.meta.url)?.[1];

const outOfPatience = () => new Promise((resolve) => setTimeout(resolve, TAKEOVER_PATIENCE_MS));

/** @param {Promise<Event>} firstPrompt the browser's first offer to install, which may predate this module */
export async function start(firstPrompt) {
  offerInstallation(firstPrompt);
  // Plain HTTP has no service workers.
  const registration = await navigator.serviceWorker?.register(new URL("../sw.js", import.meta.url), { updateViaCache: "none" });
  if (!registration) return;
  offerUpdates(registration);
  keepLanguageOffline(registration);
}

/**
 * Asks each version's service worker to store the page's language. Few players need more than one.
 * @param {ServiceWorkerRegistration} registration
 */
function keepLanguageOffline(registration) {
  let kept = "";
  function keep() {
    kept = root.lang;
    for (const worker of [registration.installing, registration.waiting, registration.active]) worker?.postMessage({ language: kept });
  }
  new MutationObserver(() => root.lang === kept || keep()).observe(root, { attributeFilter: ["lang"] });
  addEventListener("online", keep);
  navigator.serviceWorker.ready.then(keep);
  keep();
}

/**
 * Listens on the document, since the buttons come and go with the screen.
 * @param {string} action
 * @param {(button: Element) => void} respond
 */
function onAction(action, respond) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest(`[data-action="${action}"]`);
    if (button) respond(button);
  });
}

/** @param {Promise<Event>} firstPrompt */
function offerInstallation(firstPrompt) {
  /** @type {InstallPrompt | undefined} */
  let offer;
  /** @param {Event} event */
  const show = (event) => {
    offer = /** @type {InstallPrompt} */ (event);
    root.dataset.install = "prompt";
  };
  const hide = () => delete root.dataset.install;

  firstPrompt.then(show);
  addEventListener("beforeinstallprompt", show);
  addEventListener("appinstalled", hide);
  onAction("install", () => {
    // An offer works once. If it is declined, the browser makes another.
    hide();
    offer?.prompt().catch(() => {});
  });

  // Only Apple's browsers have `standalone`, and of those only the Mac's have no touch screen.
  if ("standalone" in navigator && navigator.maxTouchPoints > 0) root.dataset.install = navigator.standalone ? "ios-app" : "ios";
}

/**
 * @param {ServiceWorker} worker
 * @param {unknown} message
 * @returns {Promise<string>}
 */
function ask(worker, message) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(message, [port2]);
  });
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  // The controller is the newer one once another tab has taken the update.
  async function compareVersions() {
    const newest = registration.waiting ?? navigator.serviceWorker.controller;
    if (!newest) return;
    if ((await ask(newest, "version")) !== VERSION) {
      root.dataset.update = "ready";
    } else {
      delete root.dataset.update;
      if (newest === navigator.serviceWorker.controller) newest.postMessage("tidy");
    }
  }
  const watchDownload = () => registration.installing?.addEventListener("statechange", compareVersions);
  // This fails when offline. The next check tries again.
  const lookForUpdate = () => document.hidden || registration.update().catch(() => {});

  registration.addEventListener("updatefound", watchDownload);
  navigator.serviceWorker.addEventListener("controllerchange", compareVersions);
  // An installed app can stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
  watchDownload();
  compareVersions();

  onAction("update", async (button) => {
    const { waiting, active } = registration;
    // The player may have begun a game meanwhile.
    const reload = () => button.isConnected && location.reload();
    if (!waiting) return reload();
    // Chromium drops the reload below if the old worker stops at that moment. This listener then repeats it.
    waiting.addEventListener("statechange", reload, { once: true });
    waiting.postMessage("take over");
    await outOfPatience();
    if (!active || waiting.state !== "installed") return;
    // The browser lets a busy worker finish first, which can take minutes.
    await Promise.race([ask(waiting, "version").then((show) => ask(active, { show })), outOfPatience()]);
    if (waiting.state === "installed") reload();
  });
}

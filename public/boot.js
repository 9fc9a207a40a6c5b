// Loads the app, and says so on screen when that fails. A classic script, since a module does not
// run in a sandboxed frame whose host lacks the header for it, and could not explain that.
(() => {
  const root = document.documentElement;
  const boot = document.getElementById("boot");
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /** @param {string} name */
  const address = (name) => new URL(name, folder).href;

  /**
   * @param {"failed" | "unsupported" | "crashed"} state
   * @param {unknown} cause
   */
  function explain(state, cause) {
    root.dataset.state = state;
    document.getElementById("cause")?.append(String(cause));
    boot?.setAttribute("data-testid", "error");
  }

  // The browser may offer installation before pwa.js is there. Its own banner would cover a game.
  /** @type {Promise<Event>} */
  const installPrompt = new Promise((resolve) =>
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      resolve(event);
    }),
  );

  /** As an object, since a strict policy forbids a <style> element; or before Safari 16.4, as a file. */
  async function applyStyles() {
    if (document.adoptedStyleSheets) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(document.getElementById("styles")?.textContent ?? "");
      document.adoptedStyleSheets = [sheet];
      return;
    }
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: address("styles.css"), onload, onerror }));
    });
  }

  async function prepareDocument() {
    await applyStyles().finally(() => boot?.removeAttribute("hidden"));
    // The host's content security policy may have refused the copy in the page.
    if (!root.dataset.screen) await import(address("sketch.js"));
    dispatchEvent(new Event("knobel-styled"));
    if (!CSS.supports("container-type", "size")) await import(address("felt.js"));
    // It listens for the app's events, so it comes first.
    if (root.hasAttribute("data-embed")) await import(address("guest.js"));
  }

  async function start() {
    // Only these options match the page's preload link in every browser, and so spare a second
    // download. A sandboxed frame could not read such a response, and asks again.
    /** @type {RequestInit} */
    const asPreloaded = self.origin === "null" ? {} : { mode: "no-cors", credentials: "include" };
    const wasm = fetch(address("page_bg.wasm"), asPreloaded);
    // All at once, or each would be asked for only when the one before has come.
    const ready = Promise.all([import(address("loader.js")), prepareDocument()]);
    // The app asks for the wording too, and hears of a failure.
    ready.then(([loader]) => loader.wording(root.lang)).catch(() => {});
    const [[loader]] = await Promise.all([ready, import(address("page.js")), wasm]);
    await (await loader.run("page", wasm)).start();
    dispatchEvent(new Event("knobel-live"));
    if (!root.hasAttribute("data-embed")) import(address("pwa.js")).then((pwa) => pwa.start(installPrompt)).catch(() => {});
  }

  document.getElementById("reload")?.addEventListener("click", () => location.reload());
  start().catch((error) => {
    if (typeof WebAssembly !== "object") explain("unsupported", "");
    else explain(root.dataset.state === "crashed" ? "crashed" : "failed", error);
  });
})();

// Loads the app, keeps the taps that come before it, and says so on screen when loading fails.
// A classic script, so that it sets language and theme before the first paint.
(() => {
  const root = document.documentElement;
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  // Only these options match the page's preload link in every browser, and so spare a second
  // download. A sandboxed frame could not read such a response, and asks again.
  /** @type {RequestInit} */
  const asPreloaded = self.origin === "null" ? {} : { mode: "no-cors", credentials: "include" };
  const firstWasm = fetch(new URL("page_bg.wasm", folder), asPreloaded);
  const parameters = new URLSearchParams(location.search.toLowerCase().replaceAll("&amp;", "&"));
  const isEmbedded = parameters.get("embed")?.trim().startsWith("1");

  /**
   * What the link asks for, or else what the player chose.
   * @param {string} name
   * @returns {string}
   */
  function setting(name) {
    try {
      return parameters.get(name) || JSON.parse(localStorage.getItem(`knobel:setting:${name}`) ?? "").data;
    } catch {
      return "";
    }
  }

  /**
   * @param {"failed" | "unsupported" | "crashed"} state
   * @param {unknown} cause
   */
  function explain(state, cause) {
    root.dataset.state = state;
    document.getElementById("cause")?.append(String(cause));
    document.getElementById("boot")?.setAttribute("data-testid", "error");
  }

  // The browser may offer installation before pwa.js is there. Its own banner would cover a game.
  /** @type {Promise<Event>} */
  const installPrompt = new Promise((resolve) =>
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      resolve(event);
    }),
  );

  /** @type {string[]} the controls that were tapped on the sketch, as selectors in the app */
  const earlyTaps = [];

  /** @param {Element} control */
  function showPressed(control) {
    for (const other of control.parentElement?.querySelectorAll(".switch > *") ?? []) {
      other.setAttribute("aria-pressed", String(other === control));
    }
  }

  function dressSketch() {
    const sketch = document.getElementById("sketch");
    sketch?.querySelectorAll("[data-for]").forEach((control) => {
      const selector = control.getAttribute("data-for") ?? "";
      const [, name, value] = /^#(.+)-(\w+)$/.exec(selector) ?? [];
      if (name && setting(name) === value) showPressed(control);
      control.setAttribute("tabindex", "-1");
      control.addEventListener("click", () => {
        earlyTaps.push(selector);
        showPressed(control);
        control.classList.add("tapped");
      });
    });
  }

  /** @param {KeyboardEvent} event */
  function keepEarlyKey({ key, ctrlKey, metaKey, altKey }) {
    if (root.dataset.screen !== "bulls" || ctrlKey || metaKey || altKey) return;
    if (/^\d$/.test(key)) earlyTaps.push(`[data-digit='${key}']`);
    if (key === "Backspace") earlyTaps.push(".erase");
    if (key === "Enter") earlyTaps.push("[data-testid=confirm]");
  }

  async function replayTaps() {
    removeEventListener("keydown", keepEarlyKey);
    document.getElementById("sketch")?.remove();
    for (const selector of earlyTaps) {
      /** @type {HTMLElement | null} */ (document.querySelector(`#app ${selector}`))?.click();
      // The app draws after each tap, and the next may be for what it draws.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  async function startPwa() {
    await (await import(new URL("pwa.js", folder).href)).start(installPrompt);
  }

  async function start() {
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    addEventListener("keydown", keepEarlyKey);
    parsed.then(dressSketch);
    parsed.then(() => document.getElementById("reload")?.addEventListener("click", () => location.reload()));
    try {
      // The guest script listens for the app's events, so it comes first.
      const ready = Promise.all([parsed, isEmbedded && parsed.then(() => import(new URL("guest.js", folder).href))]);
      // The glue is asked for here so that it need not wait for the loader.
      const [loader] = await Promise.all([import(new URL("loader.js", folder).href), import(new URL("page.js", folder).href), firstWasm]);
      await loader.start(firstWasm, ready);
      replayTaps();
      if (!isEmbedded) startPwa().catch(() => {});
    } catch (error) {
      await parsed;
      if (typeof WebAssembly !== "object") explain("unsupported", "");
      else explain(root.dataset.state === "crashed" ? "crashed" : "failed", error);
    }
  }

  const languages = [setting("lang"), ...navigator.languages].map((tag) => String(tag).slice(0, 2));
  root.lang = languages.find((language) => language === "de" || language === "en") ?? "en";
  root.dataset.theme = setting("theme");
  root.toggleAttribute("data-embed", Boolean(isEmbedded));
  root.dataset.screen = /^\s*(nim|bulls)/.exec(parameters.get("game") ?? "")?.[1] ?? (parameters.has("view") ? "other" : "home");
  start();
})();

// Loads the app, and says so on screen when that fails. A classic script, so that it sets
// language and theme before the first paint.
(() => {
  const root = document.documentElement;
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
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

  async function startPwa() {
    await (await import(new URL("pwa.js", folder).href)).start(installPrompt);
  }

  async function start() {
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    parsed.then(() => document.getElementById("reload")?.addEventListener("click", () => location.reload()));
    try {
      // The guest script listens for the app's events, so it comes first.
      const ready = Promise.all([parsed, isEmbedded && parsed.then(() => import(new URL("guest.js", folder).href))]);
      await (await import(new URL("loader.js", folder).href)).start(ready);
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
  start();
})();

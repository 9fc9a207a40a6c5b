// Paints the first screen from the templates in index.html, and keeps the taps on it for the app.
// `site finish` copies this into the page, so that the first paint waits for no request. Its hash is
// in hosts' content security policies (docs/hosting.md), and a change here costs them that speed.
(() => {
  const PATIENCE_MS = 600;
  const SILENCE_MS = 15_000;
  const root = document.documentElement;
  const sketch = document.getElementById("sketch");
  const templates = [...document.querySelectorAll("template")];
  const parameters = new URLSearchParams(location.search.toLowerCase().replaceAll("&amp;", "&"));
  /** @type {string[]} the controls that were tapped, as selectors in the app */
  const taps = [];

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

  /** As an object, since a strict policy forbids a <style> element. */
  function applyStyles() {
    // A browser without such objects is too old, and boot.js tells it so.
    if (!document.adoptedStyleSheets) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(document.getElementById("sketch-styles")?.textContent ?? "");
    // All of the styles may be there already, where boot.js has had to load this script.
    if (!document.adoptedStyleSheets.length) document.adoptedStyleSheets = [sheet];
  }

  /** @param {Element} control */
  function standIn(control) {
    control.setAttribute("tabindex", "-1");
    control.addEventListener("click", () => {
      taps.push(control.getAttribute("data-for") ?? "");
      control.classList.add("tapped");
    });
  }

  /** @param {KeyboardEvent} event */
  function keepKey({ key, ctrlKey, metaKey, altKey }) {
    if (root.dataset.screen !== "bulls" || ctrlKey || metaKey || altKey) return;
    if (/^\d$/.test(key)) taps.push(`#key-${key}`);
    if (key === "Backspace") taps.push("#erase");
    if (key === "Enter") taps.push("#send");
  }

  function show() {
    const picture = templates.find(({ lang, dataset }) => lang === root.lang && dataset.screen === root.dataset.screen);
    if (!picture || !sketch?.isConnected) return;
    applyStyles();
    picture.content.querySelectorAll("[data-for]").forEach(standIn);
    sketch.append(picture.content);
  }

  function hideOtherLanguages() {
    document.querySelectorAll("#boot [lang]").forEach((text) => text.toggleAttribute("hidden", text.getAttribute("lang") !== root.lang));
  }

  /** Settles once the screen has its code. */
  function arrival() {
    return new Promise((resolve) => {
      const observer = new MutationObserver(look);
      function look() {
        if (!document.querySelector("#app .waiting")) resolve(observer.disconnect());
      }
      observer.observe(document.body, { childList: true, subtree: true });
      look();
    });
  }

  /**
   * boot.js explains every failure but its own. If it comes after all, the app starts.
   * @param {string} cause as download.js names it
   * @param {string} [detail]
   */
  function explainMissingBoot(cause, detail = "") {
    if ("booted" in root.dataset) return;
    applyStyles();
    root.dataset.state = "failed";
    document.querySelectorAll("[data-when]").forEach((text) => text.toggleAttribute("hidden", !["failed", cause].includes(text.getAttribute("data-when") ?? "")));
    document.getElementById("cause")?.replaceChildren(`boot.js${detail}`);
    document.getElementById("boot")?.removeAttribute("hidden");
    document.getElementById("boot")?.setAttribute("data-testid", "error");
    document.getElementById("reload")?.addEventListener("click", () => location.reload());
  }

  /** A script does not tell why it failed. Asking again does, and replaces a bad answer in the cache. */
  async function retryBoot() {
    if ("booted" in root.dataset) return;
    const { src } = /** @type {HTMLScriptElement} */ (document.querySelector("[src$='/boot.js']"));
    let cause = "offline";
    let detail = "";
    try {
      const response = await fetch(src, { cache: "reload" });
      cause = "cut";
      if (!response.ok) [cause, detail] = ["status", `: HTTP ${response.status}`];
      else if (/^\s*</.test(await response.text())) cause = "kind";
      else await new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src: `${src}?${Date.now()}`, onload, onerror })));
    } catch {
      // `cause` tells how far it got.
    }
    clearTimeout(silence);
    explainMissingBoot(cause, detail);
  }

  async function handOver() {
    sketch?.remove();
    await arrival();
    removeEventListener("keydown", keepKey);
    for (const selector of taps) {
      /** @type {HTMLElement | null} */ (document.querySelector(`#app ${selector}`))?.click();
      // The app draws after each tap, and the next may be for what it draws.
      await new Promise((resolve) => setTimeout(resolve));
      await arrival();
    }
  }

  const languages = [setting("lang"), ...navigator.languages].map((tag) => String(tag).split(/[^a-z]/)[0]);
  root.lang = languages.find((language) => root.dataset.languages?.split(" ").includes(language)) ?? root.lang;
  // The page's own messages follow this script, and are there before boot.js runs.
  if (document.readyState === "loading") document.addEventListener("readystatechange", hideOtherLanguages, { once: true });
  else hideOtherLanguages();
  root.dataset.theme = setting("theme");
  root.toggleAttribute("data-embed", Boolean(parameters.get("embed")?.trim().startsWith("1")));
  root.dataset.screen = parameters.has("show") ? "other" : (/^\s*(nim|bulls)/.exec(parameters.get("game") ?? "")?.[1] ?? (parameters.has("view") ? "other" : "home"));
  addEventListener("keydown", keepKey);
  addEventListener("knobel-live", handOver);
  // By then boot.js has run, or has failed.
  addEventListener("DOMContentLoaded", retryBoot);
  const silence = setTimeout(() => explainMissingBoot("silent"), SILENCE_MS);
  // From the service worker's cache the app itself is there sooner without a sketch before it.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!document.adoptedStyleSheets) return;
  if (visit?.workerStart) setTimeout(show, PATIENCE_MS);
  else show();
})();

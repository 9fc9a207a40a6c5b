// Reloads a page that came from the browser's cache if the host has a newer release by now, since
// the code that the page links is then gone. A game is in storage, and so is kept.
// `site finish` copies this into the app's page, behind sketch.js. The articles load it as a file.
(async () => {
  /** @param {string} html */
  const releaseOf = (html) => /app-[0-9a-f]{10}\//.exec(html)?.[0];

  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // The service worker sees to its own pages. Never twice in a row, in case two servers disagree.
  if (visit?.transferSize || visit?.workerStart || visit?.type === "reload") return;
  const newest = releaseOf(await (await fetch(location.href, { cache: "no-cache" })).text());
  if (newest && newest !== releaseOf(document.head.innerHTML)) location.reload();
})().catch(() => {});

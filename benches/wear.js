// Whether a thousand games in one tab leave anything behind.
import { serve } from "../tests/browser/support/server.js";
import { launch, visit } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
console.log("Games in one tab, each opened from the start screen, half Nim and half Bulls and Cows");
const { page, devtools } = await visit({ browser, site }, "", () => {
  for (const [name, data] of [["nim-tab", "custom"], ["custom-heaps", "1,2"], ["vs", "friend"]]) localStorage.setItem(`knobel:setting:${name}`, JSON.stringify({ v: 1, data }));
});
await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
// Chromium ignores a page that changes its history this often, so these games do without.
await page.evaluate(() => {
  history.pushState = history.replaceState = () => {};
  history.back = () => dispatchEvent(new PopStateEvent("popstate"));
});
const wear = {};
for (const played of [100, 400, 700, 1000]) {
  await page.evaluate(async (pairs) => {
    const steps = ["#play-nim", '[data-move="1-1"]', "#confirm", '[data-move="2-2"]', "#confirm", "#result", ".back", "#play-bulls", '[data-testid="give-up"]', '[data-testid="give-up"]', "#result", ".back"];
    for (const selector of Array(pairs).fill(steps).flat()) {
      // The first game waits for its chunk.
      while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
      document.querySelector(selector).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, played === 100 ? 50 : 150);
  await page.waitForTimeout(6500);
  await devtools.send("HeapProfiler.collectGarbage");
  await page.waitForTimeout(500);
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(async () => (await (await import(document.querySelector("script").src.replace("boot.js", "page.js"))).default()).memory.buffer.byteLength);
  wear[played] = { nodes, listeners: jsEventListeners, "JS heap, kB": Math.round(usedSize / 1000), "wasm memory, kB": Math.round(wasm / 1000) };
}
console.table(wear);
await Promise.all([browser.close(), site.stop()]);

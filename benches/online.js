// The time from confirming a move to the other player's screen having painted it, on loopback.
import { inTurn, playOn, seek, startRelay } from "../tests/browser/support/online.js";
import { serve } from "../tests/browser/support/server.js";
import { launch, spread } from "./support.js";

const MOVES = 60;
const browser = await launch();
console.log("Move to the other screen: median / 95th percentile / worst");
for (const implementation of ["nostr-sdk", "nostr-relay"]) {
  const [site, relay] = await Promise.all([serve(), startRelay(implementation)]);
  site.files["config.json"] = JSON.stringify({ relays: [relay.url] });
  const pages = [await browser.newPage({ serviceWorkers: "block" }), await browser.newPage({ serviceWorkers: "block" })];
  for (const page of pages) {
    await page.goto(`${site.url}?game=nim&vs=online`);
    await page.evaluate(() => {
      addEventListener("click", () => (window.clicked = Date.now()), true);
      const painted = () => requestAnimationFrame(() => setTimeout(() => (window.shown ??= Date.now())));
      const isMine = () => document.querySelector('[data-turn="you"]');
      new MutationObserver(() => isMine() && painted()).observe(document, { subtree: true, attributeFilter: ["data-turn"] });
    });
    await seek(page);
  }
  const delays = [];
  while (delays.length < MOVES) {
    const [mover, other] = (await inTurn(pages)) ?? [];
    if (!mover) {
      for (const page of pages) await page.getByTestId("rematch").click();
      for (const page of pages) await page.getByTestId("confirm").waitFor();
      continue;
    }
    await other.evaluate(() => (window.shown = undefined));
    await playOn(pages, 1);
    await other.waitForTimeout(200);
    const shown = await other.evaluate(() => window.shown);
    if (shown) delays.push(shown - (await mover.evaluate(() => window.clicked)));
  }
  console.log(`  ${implementation}: ${spread(delays)}`);
  await Promise.all([...pages.map((page) => page.close()), site.stop(), relay.stop()]);
}
await browser.close();

import { expect, test } from "./support/fixtures.js";
import { board, turns } from "./support/play.js";

/** Opens a link with the WebAssembly held back, and gives the function that lets it through. */
async function openSlowly(page, query) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/page_bg.wasm", (route) => released.then(() => route.continue()));
  await page.goto(query, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await expect(page.locator("#sketch")).toHaveCount(0);
  };
}

for (const [query, width, height] of [["?lang=en", 390, 780], ["?lang=de", 320, 568], ["?lang=de", 1280, 800], ["?game=bulls&digits=4", 390, 780]]) {
  test(`the sketch of ${query} at ${width} px has each control where the app puts it`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const release = await openSlowly(page, query);
    const describe = (selectors) =>
      selectors.map((selector) => {
        const control = document.querySelector(document.querySelector("#sketch") ? `[data-for="${selector}"]` : `#app ${selector}`);
        const { x, y, width, height } = control.getBoundingClientRect();
        return [selector, control.innerText, control.ariaPressed === "true", ...[x + width, y, height].map(Math.round)];
      });
    const selectors = await page.locator("[data-for]:visible").evaluateAll((all) => all.map((control) => control.dataset.for));
    expect(selectors.length).toBeGreaterThan(10);
    const sketched = await page.evaluate(describe, selectors);
    await release();
    expect(await page.evaluate(describe, selectors)).toEqual(sketched);
  });
}

test("taps made before the WebAssembly arrives are carried out", async ({ page }) => {
  const release = await openSlowly(page, "");
  for (const text of ["Heaps", "Hard", "Play"]) await page.getByText(text, { exact: true }).click();
  await release();
  await expect(board(page)).toHaveAttribute("data-heaps", "3,5,7");
  await expect(page.getByText("Hard bot")).toBeVisible();
});

test("the WebAssembly is downloaded once, though it is both preloaded and fetched", async ({ page, site }) => {
  site.requests.length = 0;
  await page.goto("");
  await expect(page.locator("#play-nim")).toBeVisible();
  expect(site.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
});

test("digits that are tapped or typed before the WebAssembly arrives are entered", async ({ page }) => {
  const release = await openSlowly(page, "?game=bulls&secret=072");
  await page.locator(".key", { hasText: "7" }).click();
  await page.keyboard.type("20\n");
  await release();
  await expect.poll(() => turns(page)).toEqual([["720", "0-3"]]);
});

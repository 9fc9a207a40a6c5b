// Chromium, without what Safari 15.4 lacks.
import { chromium } from "@playwright/test";
import { expect, test } from "./support/fixtures.js";
import { link, move, result, typeCode } from "./support/play.js";

async function reviewRound(page, address) {
  const solvers = [];
  page.context().on("request", (request) => solvers.push(...(/solver[\w-]*(?=_bg\.wasm)/.exec(request.url()) ?? [])));
  await page.goto(`${address}?game=bulls&secret=4506&guesses=0123,1023`);
  await typeCode(page, "4506");
  await expect(page.locator('[data-exact="true"]')).toHaveCount(3);
  return { solvers, costs: await page.getByTestId("review-row").evaluateAll((rows) => rows.map(({ dataset }) => dataset.cost)) };
}

test("without SIMD both games reach their reviews, and the plain solver gives the same costs", async ({ page, site, launchOptions }) => {
  const browser = await chromium.launch({ ...launchOptions, args: ["--js-flags=--no-enable-sse4-1"] });
  const older = await browser.newPage({ serviceWorkers: "block" });
  const [plain, simd] = [await reviewRound(older, site.url), await reviewRound(page, site.url)];
  // The flag has no effect on other processors.
  expect([plain.solvers, simd.solvers]).toEqual([[process.arch === "x64" ? "solver-plain" : "solver"], ["solver"]]);
  expect(plain.costs).toEqual(simd.costs);
  await older.goto(`${site.url}?game=nim&heaps=2`);
  await move(older, "1-2");
  await expect(result(older)).toHaveAttribute("data-outcome", "won");
  await browser.close();
});

for (const [width, height] of [[375, 553], [1024, 700]]) {
  test(`without adopted style sheets and container queries the stones are as large at ${width} px`, async ({ page, context }) => {
    const older = await context.newPage();
    await older.addInitScript(() => {
      delete Document.prototype.adoptedStyleSheets;
      CSS.supports = () => false;
    });
    await older.route("**/styles.css", async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replaceAll("@container", "@unknown").replace(/(\d)cq[wh]/g, "$1unknown");
      await route.fulfill({ response, body });
    });
    const stones = (visitor) => visitor.locator(".piece").evaluateAll((all) => all.map((stone) => [stone.offsetWidth, stone.offsetHeight]));
    for (const visitor of [page, older]) {
      await visitor.setViewportSize({ width, height });
      await visitor.goto("");
      await link(visitor.getByRole("main"), "Play").click();
      await expect(visitor.locator("[data-move]")).toHaveCount(3);
    }
    await expect(older.locator("html")).toHaveCSS("background-color", "rgb(247, 243, 234)");
    await expect.poll(() => stones(older)).toEqual(await stones(page));
  });
}

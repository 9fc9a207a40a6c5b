// What the view models' tests cannot see: clocks, translation, and the way through the screens.
import { expect, test } from "./support/fixtures.js";
import { board, button, error, link, move, playNim, result, setUp, tapCode, typeCode } from "./support/play.js";
import { sweepUnless } from "./support/sweep.js";

/** As a browser's page translation does it: in one step, or by adding its own node first. */
function translate() {
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const all = [];
  while (texts.nextNode()) all.push(texts.currentNode);
  for (const text of all.filter(({ data, parentElement }) => data.trim() && !parentElement.closest('font, [translate="no"]'))) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.textContent = text.data;
    outer.append(inner);
    if (text.data.length % 2) text.before(outer);
    text.replaceWith(...(outer.isConnected ? [] : [outer]));
  }
}

const clicks = (...selectors) => selectors.map((selector) => (page) => page.locator(selector).click());

for (const [query, steps] of [
  ["?game=nim&mode=21&vs=friend&practice=1", ["1-3", "1-1", "1-2"].map((step) => (page) => move(page, step))],
  ["?game=nim&heaps=3,4,5&moves=3-2,2-1,1-3,2-3,3-3", clicks(".next", ".next")],
  ["?game=bulls&secret=072&practice=1", [(page) => tapCode(page, "123"), ...[..."45"].map((digit) => (page) => page.keyboard.type(digit))]],
  ["?view=daily", clicks(".month .previous", ".month .next")],
  ["?view=lock&number=3", clicks("#hint", "#hint", "#hint", "#hint", '[data-testid="give-up"]')],
  ["", clicks("#nim-options", "#nim-tab-heaps", "#bulls-options", "#digits-4", "#nim-tab-custom")],
]) {
  test(`a translated ${query || "start screen"} reads like one that is not`, sweepUnless(query.includes("practice")), async ({ page, browser, baseURL }) => {
    const plain = await browser.newPage({ baseURL, viewport: page.viewportSize(), serviceWorkers: "block" });
    await Promise.all([page.goto(query), plain.goto(query)]);
    for (const step of steps) {
      await page.locator("#app main button:visible").first().waitFor();
      await page.evaluate(translate);
      await Promise.all([step(page), step(plain)]);
      // Either may still be loading what the step has opened.
      await expect(async () => expect(await page.locator("#app").innerText()).toBe(await plain.locator("#app").innerText())).toPass({ timeout: 10_000, intervals: [50] });
    }
    await plain.close();
  });
}

test("a retry opens the position on the turning point's card, where that card's move wins", async ({ page }) => {
  await page.goto("?game=nim&heaps=3,5,7&moves=1-2,2-2,1-1,3-4,2-1,3-1,2-1,3-1,2-1,3-1");
  const card = page.getByTestId("turning-point");
  await expect(card).toHaveAttribute("data-ply", "3");
  await expect(card).toContainText("Take 5 from heap 3");
  await page.getByTestId("retry").click();
  await expect(board(page)).toHaveAttribute("data-heaps", "1,3,7");
  await expect(page.getByTestId("verdict")).toContainText("Move 3, where it was your turn.");
  await move(page, "3-5");
  await expect(page.getByTestId("verdict")).toContainText("Right!");
});

test("thinking time is kept over a visit to the start screen, and ignores the device's clock", async ({ page }) => {
  await page.clock.install();
  await page.goto("");
  await link(page.getByRole("main"), "Play").click();
  await expect(board(page)).toBeVisible();
  await page.clock.fastForward(600_000);
  await link(page, "To the start screen").click();
  await page.clock.fastForward(3_600_000);
  await link(page.getByRole("main"), "Play").click();
  await expect(board(page)).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 1e10);
  await playNim(page);
  await expect(result(page)).toContainText(/fastest win yet: 1[01]:\d\d\smin/);
});

test("a sprint's timer ignores the device's clock", async ({ page }) => {
  await page.clock.install();
  await page.goto("?view=sprint");
  await button(page, "Start").click();
  await expect(page.getByTestId("clock")).toBeVisible();
  await page.clock.setSystemTime(Date.now() - 3_600_000);
  await page.clock.fastForward(61_000);
  await expect(result(page)).toBeVisible();
});

test("practice holds back no best guess, hinted or not", async ({ page }) => {
  for (const [guess, asksHint] of [["345", true], ["678", false]]) {
    await page.goto(`?game=bulls&secret=${asksHint ? "962" : "942"}&guesses=012&practice=1`);
    if (asksHint) await page.getByTestId("best-guess").click().then(() => page.getByText("Try 345. No guess does better.").waitFor());
    await typeCode(page, guess);
    await expect(page.getByTestId("guess")).toHaveCount(2);
    await expect(error(page)).toHaveCount(0);
  }
});

test("an old daily gives its date, and says beforehand that it does not count", async ({ page }) => {
  for (const game of ["bulls", "nim"]) {
    await page.goto(`?game=${game}&daily=2020-01-01`);
    await expect(page.getByText("The puzzle of 1 January 2020. This try does not count")).toBeInViewport();
    await expect(page.getByTestId("confirm")).toBeInViewport({ ratio: 1 });
  }
});

test("a number is typed as it is meant", async ({ page }) => {
  await page.goto("?game=nim&heaps=100&max=10&look=count&moves=1-10,1-2");
  await page.locator("#count").pressSequentially("15");
  await expect(page.getByTestId("confirm")).toHaveText("Say 13, 14, 15");
  await page.goto("");
  await setUp(page, "nim", "Custom");
  await page.getByLabel("Limit, if any").fill("1 3");
  await expect(error(page)).toContainText("The limit is a whole number");
});

test("what one screen has announced is not left for the next", async ({ page }) => {
  await page.goto("?game=nim&heaps=5&vs=friend");
  await move(page, "1-1");
  await expect(page.getByRole("status").last()).toContainText("took 1");
  await link(page, "To the start screen").click();
  await expect(page.getByRole("status").last()).toBeEmpty();
});

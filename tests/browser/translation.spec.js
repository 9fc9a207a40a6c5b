// A browser's page translation replaces each text node with <font><font>…</font></font>.
import { expect, test } from "./support/fixtures.js";
import { board, move, tapCode } from "./support/play.js";

function translate() {
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const all = [];
  while (texts.nextNode()) all.push(texts.currentNode);
  for (const text of all.filter(({ data, parentElement }) => data.trim() && !parentElement.closest('font, [translate="no"]'))) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.textContent = text.data;
    outer.append(inner);
    text.replaceWith(outer);
  }
}

for (const [query, steps] of [
  ["?game=nim&mode=21&vs=friend&practice=1", ["1-3", "1-1", "1-2"].map((step) => (page) => move(page, step))],
  ["?game=bulls&secret=072&practice=1", ["123", "456"].map((code) => (page) => tapCode(page, code))],
  ["", ["#nim-tab-heaps", "#digits-4", "#level-hard"].map((choice) => (page) => page.locator(choice).click())],
]) {
  test(`a translated ${query || "start screen"} reads like one that is not`, async ({ page, browser, baseURL }) => {
    const plain = await browser.newPage({ baseURL, viewport: page.viewportSize(), serviceWorkers: "block" });
    await Promise.all([page.goto(query), plain.goto(query)]);
    for (const step of steps) {
      await page.locator("#app main button:visible").first().waitFor();
      await page.evaluate(translate);
      await Promise.all([step(page), step(plain)]);
      await expect.poll(() => page.locator("#app").innerText()).toBe(await plain.locator("#app").innerText());
    }
    if (query.includes("nim")) await expect(board(page)).toContainText("15 left");
    await plain.close();
  });
}

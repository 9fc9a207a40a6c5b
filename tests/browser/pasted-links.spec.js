// Any link to Knobel opens where it belongs, whichever field it is pasted into.
import { resultCode } from "./support/codes.js";
import { expect, test } from "./support/fixtures.js";
import { error } from "./support/play.js";
import { SET } from "./support/screens.js";
import { sweepUnless } from "./support/sweep.js";

const codeOf = (name, id) => resultCode({ set: 7, id, name, tasks: 2 });
const send = (page) => page.keyboard.press("Enter");

/** Each field's screen, the field, and what sends it. */
const FIELDS = [
  ["view=tasks", "#pasted-set", send],
  ["view=duel", "#pasted-link", send],
  ["view=tasks&desk=change", "#pasted-task", send],
  [`view=tasks#result=${codeOf("Ben", 1)}`, "#pasted-codes", (page) => page.getByTestId("add-codes").click()],
  ["view=builder", "#pasted-board", (page) => page.locator("details:has(#pasted-board) button").click()],
  ["view=solve", "#clue-text", (page) => page.getByTestId("add-clues").click()],
];

for (const [screen, field, submit] of FIELDS) {
  test(`a duel's link and a set's open from ${field}`, sweepUnless(field === "#pasted-link"), async ({ page, site, browser }) => {
    const friend = await browser.newPage();
    await friend.goto(`${site.url}?view=duel&vs=post&rounds=1&id=2`);
    await friend.getByTestId("draw-secret").click();
    const duel = await friend.getByTestId("share-link").getAttribute("data-url");
    await friend.close();
    const opened = field === "#pasted-set" ? '[data-testid="qr"]' : "#nickname";
    for (const [url, shown] of [[duel, '[data-testid="set-secret"]'], [`${site.url}?view=tasks&set=${SET}`, opened]]) {
      await page.goto(`?${screen}`);
      await page.locator(field).evaluate((control) => control.closest("details")?.setAttribute("open", ""));
      await page.locator(field).fill(`请看（${url}）。`);
      await submit(page);
      await expect(page.locator(shown)).toBeVisible();
      await expect(error(page)).toHaveCount(0);
    }
  });
}

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a link that differs from the open page only in its fragment is taken in", async ({ page }) => {
    await page.goto("?view=tasks");
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe("activated");
    for (const [id, name] of ["Mia", "Ben"].entries()) {
      await page.goto(`?view=tasks#result=${codeOf(name, id)}`);
      await expect(page.getByTestId("intake")).toHaveText(`Added: ${name}.`);
    }
  });
});

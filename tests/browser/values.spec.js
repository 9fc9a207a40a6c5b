// The table that a player fills in, on the path, on its own and as a task.
import { expect, test } from "./support/fixtures.js";
import { board, button, link, result } from "./support/play.js";
import { byTaps, fillIn, rows, searchOnScreen, win } from "./support/rows.js";
import { SWEEP } from "./support/sweep.js";

test.use({ hasTouch: true });

const verdict = (page) => page.getByTestId("verdict");
const signs = async (holder) => (await holder.locator(".sizes").first().locator("b").allInnerTexts()).join("");

test("marks become numbers, a pattern fills in the rest, and the table is at hand against Hard", async ({ page }) => {
  await page.goto("?view=learn");
  for (let turns = 0; turns < 6; turns++) await button(page, "Next chapter").click();
  await link(page, /Work out the values/).click();
  await link(page, /Take 1, 3 or 4/).click();
  await page.locator('[data-entry="safe"]').click();
  await expect(verdict(page)).toContainText("could take 1 and leave 0");
  await expect(page.locator(".refutes")).toHaveCount(1);
  await fillIn(page);
  await expect(page.getByTestId("size-question")).toContainText("Safe and unsafe are not enough.");
  await page.getByTestId("to-numbers").click();
  for (const key of "11232") await page.keyboard.press(key);
  await page.reload();
  await page.locator('[data-size="3"]').click();
  await expect(page.getByTestId("size-question")).toContainText("3 has the value 1.");
  await button(page, "Go on with size 8").click();
  await expect(page.getByTestId("size-question")).toContainText("What is the value of a heap of 8?");
  await page.getByTestId("claim-pattern").click();
  for (const [period, said] of [["5", "breaks at 5"], ["7", "checked your pattern up to 1000"]]) {
    await page.locator("#pattern-period").fill(period);
    await page.getByTestId("check-pattern").click();
    await expect(verdict(page)).toContainText(said);
  }
  expect(await signs(page.getByTestId("value-table"))).toBe("0101232".repeat(3));
  await page.getByTestId("play-with-table").click();
  await expect.poll(() => signs(page.getByTestId("table-at-hand"))).toMatch(/^101232010/);
  await page.goBack();
  await expect(verdict(page)).toContainText("Your table is full!");
});

test("the table opens over a game, and the game keeps its keys afterwards", async ({ page }) => {
  await page.goto("?view=learn&stage=several-rows");
  await button(page, "Your table").click();
  await fillIn(page);
  await page.getByTestId("to-numbers").click();
  await fillIn(page);
  await button(page, "Close").click();
  expect(await signs(page.getByTestId("table-at-hand"))).toBe("1231432142");
  await page.keyboard.press("2");
  await expect(page.getByTestId("confirm")).toHaveText("Knock down 2");
});

test("a begun table is at hand in a puzzle", async ({ page }) => {
  await page.goto("?view=values&mode=kayles&up-to=4&ask=values");
  await fillIn(page);
  await page.goto("?game=nim&mode=kayles&heaps=3,5&puzzle=1");
  await expect.poll(() => signs(page.getByTestId("table-at-hand"))).toBe("1231");
});

test("the chapter leads from sticks to several rows", SWEEP, async ({ page }) => {
  test.slow();
  await page.goto("?view=learn&stage=cross-out");
  for (const title of ["Crossing out", "One row of pins", "Two rows of pins", "What a row is worth", "Several rows"]) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    if (title === "What a row is worth") {
      await fillIn(page);
      await page.getByTestId("to-numbers").click();
      await fillIn(page);
      await page.getByTestId("play-with-table").click();
    }
    for (const wins of [1, 2]) {
      await expect(page.getByTestId("stage-progress")).toHaveText(`Going for win ${wins} of 2`);
      if (!(await searchOnScreen(page)).isWon(await rows(page))) {
        await page.getByTestId("bot-begins").click();
        await expect(board(page)).toHaveAttribute("data-turn", "opponent");
      }
      await win(page, byTaps);
      await expect(result(page).getByTestId("discovery")).toHaveCount(wins - 1);
      await page.getByTestId("new-game").click();
    }
  }
});

test("a teacher sets both kinds of table, a pupil fills them in, and they print", async ({ page, browser }) => {
  await page.goto("?view=tasks&desk=change");
  for (const kind of ["Safe positions", "Values"]) {
    await button(page, kind).click();
    await page.locator("#up-to").fill("5");
    await page.getByTestId("add-task").click();
  }
  await page.getByTestId("finish-set").click();
  const pupil = await browser.newPage();
  await pupil.goto(await page.getByTestId("share-link").getAttribute("data-url"));
  await pupil.locator("#nickname").fill("Mia");
  await pupil.getByTestId("begin").click();
  await pupil.getByTestId("task").first().click();
  await pupil.locator('[data-entry="safe"]').click();
  for (const ask of ["safe", "values"]) {
    await expect(pupil.getByTestId("value-table")).toHaveAttribute("data-ask", ask);
    await fillIn(pupil);
    await pupil.getByTestId("next-task").click();
  }
  await expect(pupil.getByTestId("task")).toContainText(["solved · 2 tries", "solved · 1 try"]);
  // Without a reload, so that nothing of the pupil's screens may linger.
  await pupil.evaluate(() => {
    history.pushState(null, "", "?view=values&mode=set&take=1,3,4");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await expect(pupil.getByText("0 of 20 filled in")).toBeVisible();
  await pupil.close();
  await page.locator('a[href*="desk=print"]').click();
  await expect(page.getByTestId("worksheet").getByTestId("diagram")).toHaveCount(2);
  await expect(page.getByTestId("answers")).toContainText(/Safe to leave: 0, 2\..*0, 1, 0, 1, 2, 3\./s);
});

test("the builder draws the strip, the table and the queen's safe squares", async ({ page }) => {
  await page.goto("?view=builder");
  await page.locator("#show-diagram").click();
  for (const [rule, heaps, chart, said] of [["set", "9", "safe", "Safe to leave: 0, 2, 7, 9."], ["kayles", "5", "values", "0, 1, 2, 3, 1, 4."], ["wythoff", "3,5", "safe", "2·1; 3·5."]]) {
    await page.locator(`#rule-${rule}`).click();
    await page.locator("#heaps").fill(heaps);
    await page.locator(`#chart-${chart}`).click();
    await expect(page.getByTestId("text-form")).toContainText(said);
  }
});

import { expect, test } from "./support/fixtures.js";
import { board, button, error, heaps, link, move, result } from "./support/play.js";
import { byKeys, rows, searchOnScreen, win } from "./support/rows.js";
import { playOut, ruleOnScreen } from "./support/rules.js";
import { sweepUnless } from "./support/sweep.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => page.clock.install());

/** Takes the winning side, and then plays. */
async function playGame(page, options) {
  await expect(page.getByTestId("bot-begins")).toBeEnabled();
  const hasRows = await board(page).getAttribute("data-rows");
  const isWon = hasRows ? (await searchOnScreen(page)).isWon(await rows(page)) : (await ruleOnScreen(page)).isWon({ piles: await heaps(page) });
  if (!isWon) {
    await page.getByTestId("bot-begins").click();
    await expect(page.getByTestId("bot-begins")).toBeDisabled();
  }
  await (hasRows ? win(page, byKeys) : playOut(page, options));
  await expect(result(page)).toBeFocused();
}

for (const lang of ["en", "de"]) {
  // The second chapter has only lessons, and values.spec.js plays the seventh.
  for (const [index, stages] of [[0, 6], [2, 6], [3, 3], [4, 4], [5, 4], [7, 3], [8, 4]]) {
    test(`every stage of chapter ${index + 1} is played through: ${lang}`, sweepUnless(lang === "en" && index === 5), async ({ page }) => {
      test.slow();
      await page.goto(`?view=learn&lang=${lang}`);
      const chapter = page.getByTestId("path").locator(".stops").nth(index);
      for (let turns = 0; turns < index; turns++) await page.getByTestId("path").locator(".next").click();
      await chapter.locator("[data-stage]").first().click();
      for (let game = 0; game < 2 * stages; game++) {
        await playGame(page);
        await expect(result(page)).toHaveAttribute("data-outcome", "won");
        await expect(page.getByTestId("discovery")).toHaveCount(game % 2);
        await page.getByTestId("new-game").click();
      }
      await page.locator(".back").click();
      await expect(chapter.locator(".done > [data-stage]")).toHaveCount(stages);
    });
  }
}

test("marks, an experiment and hints help, and a lost game keeps the secret", async ({ page }) => {
  await page.goto("");
  await link(page, "Learn").click();
  await link(page, /^Up to three/).click();
  const mark = page.getByTestId("marks").getByRole("button", { name: "4", exact: true });
  await mark.click();
  const [start] = await heaps(page);

  await page.getByTestId("experiment").click();
  for (const written of ["1-3", "1-2"]) await move(page, written);
  await expect(board(page)).toHaveAttribute("data-heaps", `${start - 5}`);
  await button(page, "Back to the game").click();
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-heaps", `${start}`);
  await expect(page.getByTestId("hint-text")).toHaveCount(0);
  for (const hint of ["Start at the end", "add up to one and the same number", "4; 8; 12"]) {
    await page.getByTestId("hint").click();
    await expect(page.getByTestId("hint-text")).toContainText(hint);
  }

  await playGame(page, { perfectly: false });
  await expect(page.getByTestId("turning-point")).toContainText("You were winning at");
  await expect(page.locator("#app")).not.toContainText(/multiple|remainder|leaving/);
  await page.getByTestId("new-game").click();
  await expect(board(page)).not.toHaveAttribute("data-heaps", `${start}`);
  await expect(mark).toHaveAttribute("aria-pressed", "true");
});

test("the first of the two wins outlasts a reload and a visit elsewhere", async ({ page }) => {
  await page.goto("?view=learn&stage=two-heaps");
  await playGame(page);
  await page.reload();
  await expect(result(page)).toContainText("Now win once more");
  await page.locator(".back").click();
  await page.goto("?view=learn&stage=two-heaps");
  await expect(page.getByTestId("stage-progress")).toHaveText("Going for win 2 of 2");
  await playGame(page);
  await expect(page.getByTestId("discovery")).toContainText("make them equal, then mirror");
  await expect(page.getByTestId("stage-progress")).toHaveText("2 of 2 won");
});

test("the first hint closes at once, and comes back as it was", async ({ page }) => {
  await page.goto("?view=learn&stage=korea");
  await page.getByTestId("hint").click();
  await expect(page.getByTestId("hint-text")).toContainText("just below 31");
  await button(page, "Close").click();
  await expect(page.getByTestId("hint-text")).toHaveCount(0);
  await expect(page.getByTestId("hint")).toBeFocused();
  await page.getByTestId("hint").click();
  await expect(page.getByTestId("hint-text")).toContainText("Hint 1 of 3");
});

test("a stage that does not exist says so, and leads to the path", async ({ page }) => {
  await page.goto("?view=learn&stage=chomp");
  await expect(error(page)).toHaveText("The path has no stage of this name.");
  await link(page, "Path of discoveries").click();
  await expect(page.getByTestId("path")).toBeVisible();
});

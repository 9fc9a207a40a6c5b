// The training, and the average in "You".
import { expect, test } from "./support/fixtures.js";
import { clue, codes, result, solve, typeCode } from "./support/play.js";

const DAY = 24 * 60 * 60 * 1000;

/** Answers with a guess that fits, or says that an idea does. */
async function answer(page) {
  const clues = (await page.getByTestId("task").getAttribute("data-clues")).split(",").map((given) => given.split(":"));
  if (!(await page.getByTestId("pad").count())) return page.getByRole("button", { name: /^Yes/ }).click();
  return typeCode(page, codes(clues[0][0].length).find((code) => clues.every(([guess, given]) => clue(code, guess) === given)));
}

test("a mistake is the next step a day later, in disguise, and a sitting is five questions", async ({ page }) => {
  await page.goto("?game=bulls&secret=072&guesses=345,346");
  await expect(page.getByTestId("pad")).toBeVisible();
  await typeCode(page, "072");
  await expect(page.getByTestId("open-key-moment")).toBeVisible();
  await page.goto("");
  await expect(page.locator("#next-step")).not.toHaveAttribute("href", /train/);

  await page.clock.setFixedTime(Date.now() + DAY);
  await page.reload();
  await expect(page.getByText("One of your mistakes is back")).toBeVisible();
  await page.locator("#next-step").click();
  await expect(page.getByTestId("drill")).toHaveAttribute("data-own", "true");
  const asked = await page.getByTestId("task").getAttribute("data-clues");
  expect(asked).toMatch(/^(?!345)\d{3}:0-0$/);
  await page.reload();
  await expect(page.getByTestId("task")).toHaveAttribute("data-clues", asked);
  for (let number = 1; number <= 5; number++) {
    await expect(page.getByText(`${number} / 5`)).toBeVisible();
    await expect(page.getByTestId("drill")).toHaveAttribute("data-own", `${number === 1}`);
    await answer(page);
    await page.getByTestId("next").click();
  }
  await expect(result(page)).toContainText("of 5 right");
  await expect(page.getByText("Your next mistake comes back in 3 days.")).toBeVisible();
  await page.goto("");
  await expect(page.locator("#next-step")).not.toHaveAttribute("href", /train/);
});

test("a mistake in Nim comes back with another answer", async ({ page }) => {
  await page.goto("?game=nim&heaps=3&max=3&level=hard");
  await page.locator('[data-move="1-1"]').click();
  await page.getByTestId("confirm").click();
  await expect(result(page)).toHaveAttribute("data-outcome", "lost");
  await page.clock.setFixedTime(Date.now() + DAY);
  await page.goto("?view=train");
  await expect(page.getByTestId("drill")).toHaveAttribute("data-game", "nim");
  const stones = Number(await page.getByTestId("nim-board").getAttribute("data-heaps"));
  expect([1, 2]).toContain(stones % 4);
  await page.locator(`[data-move="1-${stones % 4}"]`).click();
  await page.getByTestId("confirm").click();
  await page.getByTestId("next").click();
  await expect(page.getByText("2 / 5")).toBeVisible();
});

test("You sets the latest rounds against the earlier ones and perfect play", async ({ page }) => {
  await page.goto("?game=bulls&digits=3");
  const rounds = [];
  for (let round = 0; round < 2; round++) {
    await solve(page, 3, typeCode);
    rounds.push(`${await page.getByTestId("review-row").count()}.00`);
    await page.getByTestId("new-game").click();
  }
  await page.goto("?view=stats");
  await expect(page.getByTestId("trend").locator(".trend b")).toHaveText([...rounds, "4.97"]);
});

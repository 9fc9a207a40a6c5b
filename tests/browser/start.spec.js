// The start screen, the four places, and a first round.
import { expect, test } from "./support/fixtures.js";
import { board, giveUp, link, move, playNim, result, typeCode } from "./support/play.js";

const tip = (page) => page.getByTestId("tip");
const place = (page, name) => link(page.getByRole("navigation"), name);

test("the start screen has 12 controls, all in sight on a phone", async ({ page }) => {
  await page.goto("");
  const controls = page.locator("#app :is(a, button):visible");
  await expect(controls).toHaveCount(12);
  for (const control of await controls.all()) await control.click({ trial: true });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("each place leads to the others, and a screen's arrow back to the place that opened it", async ({ page }) => {
  await page.goto("");
  for (const [name, item] of [["Learn", /^Up to five/], ["Friends", /^By link/], ["You", /^Calendar/]]) {
    await place(page, name).click();
    await place(page, name).click();
    await link(page, item).click();
    await page.locator(".back").click();
    await expect(place(page, name)).toHaveAttribute("aria-current", "page");
  }
  await page.goBack();
  await expect(place(page, "Friends")).toHaveAttribute("aria-current", "page");
});

test("Back and the arrow return the focus to the link that was followed", async ({ page }) => {
  for (const [query, name, back] of [["?view=learn-more", /^Clue solver/, () => page.goBack()], ["?view=daily", /4 digits/, () => page.locator(".back").click()]]) {
    await page.goto(query);
    await link(page, name).focus();
    await page.keyboard.press("Enter");
    await page.getByTestId("pad").waitFor();
    await back();
    await expect(link(page, name)).toBeFocused();
    await expect(link(page, name)).toBeInViewport();
  }
});

test("any round under way is offered on the start screen, until it ends", async ({ page }) => {
  await page.goto("?view=lock&number=3");
  await typeCode(page, "012");
  await page.goto("");
  await page.locator("#all-puzzles").click();
  await page.locator("#daily-2").click();
  await typeCode(page, "0123");
  await page.goBack();
  await expect(page.locator("#daily")).toHaveText("Continue");
  await page.locator("#play-bulls").click({ trial: true });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await link(page, "Continue: Crack the lock").click();
  await expect(page).toHaveURL(/number=3/);
  await giveUp(page);
  await link(page, "To the start screen").click();
  await expect(page.locator("#play-nim")).toBeVisible();
  await expect(page.getByTestId("under-way")).toHaveCount(0);
});

test("a first game of Nim explains itself without moving its controls, and the second does not", async ({ page }) => {
  await page.clock.install();
  await page.goto("");
  await page.locator("#play-nim").click();
  await expect(tip(page)).toContainText("Tap the stones");
  const before = await board(page).boundingBox();
  await page.locator('[data-move="1-1"]').click();
  await expect(tip(page)).toContainText("big button");
  await move(page, "1-1");
  await expect(tip(page)).toContainText("last stone wins");
  expect(await board(page).boundingBox()).toEqual(before);
  await playNim(page, { skipPauses: true });
  await expect(result(page)).toBeVisible();
  await page.getByTestId("new-game").click();
  await expect(board(page)).toHaveAttribute("data-heaps", "21");
  await expect(tip(page)).toHaveCount(0);
});

test("a first round of Bulls and Cows explains its clues, but not in an embedded board", async ({ page }) => {
  await page.goto("?game=bulls&digits=4");
  await typeCode(page, "0123");
  await expect(tip(page)).toContainText("0123");
  await page.goto("?game=bulls&digits=4&embed=1");
  await expect(page.getByTestId("pad")).toBeVisible();
  await expect(tip(page)).toHaveCount(0);
});

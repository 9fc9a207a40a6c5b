// Cases in the clue solver, in hints and in locks, and the review of a pasted round.
import { expect, test } from "./support/fixtures.js";
import { clue, codes, giveUp, result } from "./support/play.js";

const shown = (page, id) => page.getByTestId(id).evaluateAll((all) => all.map(({ dataset }) => [dataset.pattern, Number(dataset.count)]));
const matches = (pattern, code) => pattern.split(",").every((digits, place) => digits.includes(code[place]));

test("two clues give the teacher's question, six cases and one step", async ({ page }) => {
  await page.goto("?view=solve&clues=1234:0-1,1567:2-1");
  await expect(page.getByText("Which two of 5, 6 and 7 are in the right place in 1567?")).toBeVisible();
  expect(await shown(page, "case")).toEqual([["089,5,6,1", 3], ["7,5,6,23", 2], ["089,5,1,7", 3], ["6,5,24,7", 2], ["089,1,6,7", 3], ["5,34,6,7", 2]]);
  await expect(page.getByTestId("case").first()).toHaveAccessibleName("0, 8 or 9; 5; 6; 1");
  await expect(page.getByTestId("next-guess")).toContainText("Start from 1567: keep");
  await page.getByTestId("all-steps").click();
  await expect(page.getByTestId("step")).toHaveCount(1);
  await page.getByText("What else is certain").click();
  await expect(page.getByTestId("other-facts")).toContainText("not first");
});

test("a coarse case opens on a tap, and each secret stays in exactly one case", async ({ page }) => {
  await page.goto("?view=solve&clues=0168:2-0,6720:0-2");
  await page.getByRole("button", { name: /12 secrets/ }).first().click();
  const fit = codes(4).filter((code) => clue(code, "0168") === "2-0" && clue(code, "6720") === "0-2");
  const [cases, finer] = [await shown(page, "case"), await shown(page, "finer-case")];
  expect(fit.map((code) => cases.filter(([pattern]) => matches(pattern, code)).length)).toEqual(fit.map(() => 1));
  expect(cases.map(([, count]) => count)).toEqual(cases.map(([pattern]) => fit.filter((code) => matches(pattern, code)).length));
  expect(finer.reduce((sum, [, count]) => sum + count, 0)).toBe(12);
});

test("the last hint draws the cases, and a hard lock's solution crosses cases out", async ({ page }) => {
  await page.goto("?game=bulls&digits=4&secret=7562&guesses=1234,1567&practice=1");
  for (let taps = 0; taps < 5; taps++) await page.getByTestId("hint").click();
  await expect(page.locator(".told .case")).toHaveCount(6);
  await page.goto("?game=bulls&digits=4&secret=0132&guesses=0168,6720&practice=1");
  for (let taps = 0; taps < 5; taps++) await page.getByTestId("hint").click();
  await page.locator(".told .coarse").first().click();
  await expect(page.getByTestId("finer-case").first()).toBeVisible();
  await page.goto("?view=lock&clues=8067:0-2,0635:0-1,2854:0-3,4285:2-1");
  await giveUp(page);
  await expect(page.locator(".crossed-out").first()).toContainText("too few right for 8067");
});

test("a pasted round gets the whole review, and leaves no record", async ({ page }) => {
  await page.goto("?view=solve");
  await page.locator("#clue-text").fill("1. 012 0A2B\n2. 801 0A1B\n3. 124 2A0B\n4. 125 2A0B");
  await page.getByTestId("add-clues").click();
  await expect(page.getByTestId("fit")).toHaveAttribute("data-value", "4");
  await expect(page.getByTestId("review-round")).toHaveCount(0);
  await page.locator("#clue-text").fill("129 3A0B");
  await page.getByTestId("add-clues").click();
  await page.getByTestId("review-round").click();
  await expect(result(page)).toContainText("Cracked in 5");
  await expect(page.getByTestId("skill")).toHaveAttribute("data-value", "86");
  await expect(page.getByTestId("open-key-moment")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /:(result|past|grades|drill):/.test(key)))).toEqual([]);
  await page.goBack();
  await expect(page.getByTestId("review-round")).toBeVisible();
});

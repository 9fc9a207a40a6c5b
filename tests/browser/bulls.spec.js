import { expect, test } from "./support/fixtures.js";
import { button, error, giveUp, link, result, setUp, solve, tapCode, turns, typeCode } from "./support/play.js";

const entry = (page) => page.getByTestId("entry");

test("a round from the start screen sets a best, an average and a histogram", async ({ page }) => {
  await page.goto("");
  await setUp(page, "bulls", "4 digits");
  await link(page, "Let’s go").click();
  await expect(page.getByTestId("best")).toHaveAttribute("data-value", "");
  const guesses = await solve(page, 4);
  await expect(result(page)).toContainText(`Cracked in ${guesses}`);
  await expect(page.getByTestId("best")).toHaveAttribute("data-value", `${guesses}`);
  await expect(page.getByText(`${guesses}.00 average`)).toBeVisible();
  await expect(page.locator(".histogram .marked")).toContainText(/: 1 round/);
  await page.getByTestId("new-game").click();
  await expect(page.getByTestId("guess")).toHaveCount(0);
});

test("072 is an ordinary secret, kept through reloads and out of the document", async ({ page }) => {
  await page.goto("?game=bulls&secret=072");
  await typeCode(page, "012");
  await page.reload();
  await typeCode(page, "720");
  await expect.poll(() => turns(page)).toEqual([["012", "2-0"], ["720", "0-3"]]);
  expect(await page.locator(".table").evaluate((table) => table.outerHTML)).not.toContain("072");
  await page.reload();
  await typeCode(page, "072");
  await expect(result(page)).toHaveAttribute("data-secret", "072");
  await expect(result(page)).toContainText("Cracked in 3");
  await expect(page.getByTestId("best")).toHaveAttribute("data-value", "");
});

test("a repeated digit, a short guess and a repeated guess are refused and cost nothing", async ({ page }) => {
  await page.goto("?game=bulls&secret=072&guesses=123");
  await expect(entry(page)).toBeVisible();
  await page.keyboard.type("11");
  await expect(error(page)).toContainText("The 1 is repeated");
  await page.keyboard.press("Enter");
  await expect(error(page)).toContainText("3 different digits");
  await tapCode(page, "23");
  await expect(error(page)).toHaveText("That was already guess 1.");
  await expect(page.getByTestId("guess")).toHaveCount(1);
});

test("Enter sends the guess after clicks, and types the key after Tab", async ({ page }) => {
  await page.goto("?game=bulls&secret=072");
  for (const digit of "123") await page.locator(`[data-digit="${digit}"]`).click();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("guess")).toHaveCount(1);
  await expect(entry(page)).toHaveText("");
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(entry(page)).toHaveText("12");
});

test("digits come from any keyboard and from the clipboard, and shortcuts enter nothing", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("?game=bulls&secret=987");
  await expect(entry(page)).toBeVisible();
  const keyboard = await context.newCDPSession(page);
  await page.keyboard.press("Control+1");
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "&", code: "Digit1" });
  await page.keyboard.press("Numpad5");
  await expect(entry(page)).toHaveText("15");
  await page.keyboard.insertText("０７２");
  await expect(entry(page)).toHaveText("072");
  await button(page, "Delete").dblclick();
  await expect(entry(page)).toHaveText("0");
  await expect(button(page, "Delete")).toHaveCSS("touch-action", "manipulation");
  await page.evaluate(() => navigator.clipboard.writeText(" 0 7 2 "));
  await page.keyboard.press("Control+v");
  await expect(entry(page)).toHaveText("072");
});

test("giving up takes two taps in a row, shows the secret and sets no best", async ({ page }) => {
  await page.goto("?game=bulls&digits=3&lang=de");
  await button(page, "Aufgeben").click();
  await page.locator('[data-digit="5"]').click();
  await expect(page.getByTestId("give-up")).toHaveText("Aufgeben");
  await giveUp(page);
  await expect(result(page)).toContainText(await result(page).getAttribute("data-secret"));
  await expect(page.getByTestId("best")).toHaveAttribute("data-value", "");
});

test("the notes keep the player's marks and deduce nothing", async ({ page }) => {
  await page.goto("?game=bulls&secret=072");
  await typeCode(page, "345");
  await button(page, "Notes").click();
  await button(page, "Note on 3").click();
  await button(page, "Note on 7").dblclick();
  await button(page, "not 1st").click();
  await button(page, "7 is not in place 1").click();
  await page.reload();
  await expect(page.getByTestId("pad").getByRole("button", { name: /,/ })).toHaveText(["3", "7"]);
  await expect(page.locator('[data-digit="7"]')).toHaveAccessibleName("7, in");
  await button(page, "Notes").click();
  await button(page, "not 1st").click();
  await expect(button(page, "7 is not in place 1")).toHaveAttribute("aria-pressed", "true");
});

test("the rules are one tap away, and offer four notations", async ({ page }) => {
  await page.goto("?game=bulls&secret=0724&guesses=0247,1356");
  for (const [name, clues] of [
    ["Strike, ball, out", [/1 strike 3 balls/, /Out/]],
    ["Hit, blow", [/1 hit 3 blows/, /Miss/]],
    ["1A2B", [/1A3B/, /0A0B/]],
    ["Bulls, cows", [/1 bull 3 cows/, /Miss/]],
  ]) {
    await button(page, "Rules").click();
    await page.getByRole("dialog").getByRole("button", { name }).click();
    await page.keyboard.press("Escape");
    await expect(page.getByTestId("guess")).toHaveText(clues);
  }
});

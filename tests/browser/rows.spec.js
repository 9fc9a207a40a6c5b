// Sticks and Kayles, as a player meets them.
import { SCRIPT, frame, test } from "./support/embedding.js";
import { expect } from "./support/fixtures.js";
import { board, error, result, setUp } from "./support/play.js";
import { byKeys, byStroke, byTaps, middle, piece, swipe, win } from "./support/rows.js";
import { doubleTap } from "./support/slips.js";

test.use({ hasTouch: true, blogHost: "127.0.0.1" });

const picked = (page) => board(page).locator(".marked");

for (const query of ["mode=sticks&heaps=1,2,3,4,5&last=loses", "mode=kayles&heaps=4,7"]) {
  for (const make of [byStroke, byTaps, byKeys]) {
    test(`${query} is won ${make.name}`, async ({ page }) => {
      await page.goto(`?game=nim&${query}&level=hard`);
      await win(page, make);
      await expect(result(page)).toHaveAttribute("data-outcome", "won");
    });
  }
}

test("a drawn game from the start screen counts for its bests", async ({ page }) => {
  await page.goto("");
  await setUp(page, "nim", "Custom", "Kayles", "Easy");
  await page.locator("#play-nim").click();
  await win(page, byTaps);
  await expect(result(page)).toContainText("1 win and 0 losses");
});

test("the board says what a move leaves, and gaps and strokes outlast a reload", async ({ page }) => {
  await page.goto("?game=nim&mode=sticks&heaps=1,2,3,4,5&vs=friend");
  await page.locator('[data-move="4-1@2"]').tap();
  await page.locator('[data-move="4-2@2"]').tap();
  await expect(page.locator(".status")).toContainText("This splits the row of 4 into 1 and 1.");
  await expect(page.getByTestId("confirm")).toHaveText("Cross out 2");
  await page.getByTestId("confirm").tap();
  await byTaps(page, { row: 3, first: 2, count: 1 });
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-rows", "1,11,101,1001,11111");
  const dashes = (row, place) => piece(page, row, place).locator("path").evaluate((path) => getComputedStyle(path).strokeDasharray);
  expect(await dashes(4, 2)).not.toBe(await dashes(3, 2));
});

test("taps across a gap are refused, a stroke stops at it, and a double tap is one tap", async ({ page }) => {
  await page.goto("?game=nim&mode=sticks&heaps=7&moves=1-1@4&vs=friend");
  await piece(page, 1, 3).tap();
  await piece(page, 1, 5).tap();
  await expect(error(page)).toContainText("cannot jump a gap");
  await expect(page.getByTestId("confirm")).toHaveAttribute("aria-disabled", "true");
  await swipe(page, await middle(piece(page, 1, 2)), await middle(piece(page, 1, 7)));
  await expect(page.getByTestId("confirm")).toHaveText("Cross out 2");
  await page.reload();
  await doubleTap(page, piece(page, 1, 6));
  await expect(page.getByTestId("confirm")).toHaveText("Cross out 1");
});

test("a mouse draws strokes too, and a click on the felt puts the pick back", async ({ page }) => {
  await page.goto("?game=nim&mode=sticks&heaps=2,6&vs=friend");
  for (const [first, last, count] of [[5, 2, 4], [3, 3, 1]]) {
    const [from, to] = [await middle(piece(page, 2, first)), await middle(piece(page, 2, last))];
    await page.mouse.move(from.x + 8, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x - 8, to.y, { steps: 4 });
    await page.mouse.up();
    await expect(picked(page)).toHaveCount(count);
  }
  await board(page).click({ position: { x: 20, y: 20 } });
  await expect(picked(page)).toHaveCount(0);
});

test("Tab and Enter alone make a move, and a screen reader hears what it leaves", async ({ page }) => {
  await page.goto("?game=nim&mode=sticks&heaps=5&vs=friend");
  await piece(page, 1, 1).focus();
  for (const key of ["Tab", "Enter", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("status").filter({ hasText: "Cross out sticks 2–4. This splits the row of 5" })).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(board(page).getByRole("group")).toHaveAccessibleName("Row 1: 1+1 left");
});

test("a slanting stroke stays in its row and scrolls nothing", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 440 });
  await page.addInitScript(() => addEventListener("DOMContentLoaded", () => (document.body.style.minHeight = "900px")));
  await page.goto("?game=nim&mode=sticks&heaps=6,6,6&vs=friend");
  const from = await middle(piece(page, 3, 2));
  await swipe(page, from, { x: (await middle(piece(page, 3, 3))).x, y: from.y - 120 });
  await expect(piece(page, 3, 3)).toHaveAttribute("aria-pressed", "true");
  await expect(picked(page)).toHaveCount(2);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the largest board keeps its sticks wide enough, scrolls on its own, and shows the bot's move", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`?game=nim&mode=sticks&heaps=${Array(12).fill(40)}&first=you&level=hard`);
  const { width, height } = await piece(page, 1, 1).boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  await piece(page, 1, 3).tap();
  const from = await middle(piece(page, 2, 5));
  await swipe(page, from, { x: from.x, y: from.y - 150 });
  await expect.poll(() => board(page).evaluate((felt) => felt.scrollTop)).toBeGreaterThan(50);
  await expect(piece(page, 1, 3)).toHaveAttribute("aria-pressed", "true");
  await piece(page, 12, 1).click();
  await piece(page, 12, 40).click();
  await page.getByTestId("confirm").click();
  await expect(board(page).locator(".theirs").first()).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the keys bring their pick into view on a long board", async ({ page }) => {
  await page.goto(`?game=nim&mode=kayles&heaps=${Array(12).fill(40)}&vs=friend`);
  await board(page).waitFor();
  for (const key of ["ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await expect(piece(page, 12, 1)).toHaveAttribute("aria-pressed", "true");
  await expect(piece(page, 12, 1)).toBeInViewport();
});

test("a move by correspondence arrives with its gap", async ({ page, browser }) => {
  await page.goto("?game=nim&mode=kayles&heaps=7&vs=post");
  await byTaps(page, { row: 1, first: 3, count: 2 });
  const friend = await browser.newPage();
  await friend.goto(await page.getByTestId("share-link").getAttribute("data-url"));
  await expect(board(friend)).toHaveAttribute("data-rows", "1100111");
  await expect(board(friend)).toHaveAttribute("data-turn", "you");
  await friend.close();
});

test("the review of one row of Kayles shows the mirror, and its mistake can be retried", async ({ page }) => {
  await page.goto("?game=nim&mode=kayles&heaps=3&moves=1-1@1,1-2@2");
  await expect(page.getByTestId("turning-point").getByTestId("mirror")).toBeVisible();
  await page.getByTestId("retry").click();
  await byTaps(page, { row: 1, first: 2, count: 1 });
  await expect(page.getByTestId("verdict")).toContainText("Right!");
});

test("a page embeds a board, a table and a chart", async ({ page, publish }) => {
  await publish(`${SCRIPT}<knobel-game id="a" game="nim" mode="sticks" heaps="3,5" moves="2-1@3" vs="friend"></knobel-game>
    <knobel-game id="c" show="diagram" game="nim" mode="kayles" heaps="6" chart="values"></knobel-game>
    <knobel-game id="t" view="values" mode="kayles" up-to="6" ask="values"></knobel-game>`);
  await byTaps(frame(page, "a"), { row: 1, first: 2, count: 1 });
  await expect(board(frame(page, "a"))).toHaveAttribute("data-rows", "101,11011");
  await expect(page.locator("#c").getByTestId("diagram")).toHaveAccessibleName(/0, 1, 2, 3, 1, 4, 3\.$/);
  await page.locator("#t").scrollIntoViewIfNeeded();
  await expect(frame(page, "t").locator("[data-size]")).toHaveCount(7);
});

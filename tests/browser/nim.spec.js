import { expect, test } from "./support/fixtures.js";
import { board, button, error, heaps, link, move, playNim, result, setUp } from "./support/play.js";
import { sweepUnless } from "./support/sweep.js";

test("two wins lead to the next level, a win against Hard passes its stage, and the records show it", async ({ page }) => {
  await page.clock.install();
  await page.goto("?game=nim&mode=21&level=easy");
  for (const next of ["Play again", "Try Medium", "Play again", "Try Hard", "Play again", "On your path: One or two"]) {
    await playNim(page, { skipPauses: true });
    await expect(result(page)).toHaveAttribute("data-outcome", "won");
    await expect(page.getByText("No turning point")).toBeVisible();
    await button(page, next).click();
    await expect(result(page)).toHaveCount(0);
  }
  await page.locator(".back").click();
  await expect(link(page, /^Up to three You found it/)).toBeVisible();
  await page.goto("?view=stats");
  await expect(page.getByRole("row", { name: /^(Easy|Medium|Hard) 2 0 2 \d+\.\d/ })).toHaveCount(3);
});

test("a lost game shows where it tipped, and survives a reload", async ({ page }) => {
  await page.goto("?game=nim&heaps=9&max=3&level=hard");
  await move(page, "1-2");
  await playNim(page);
  await page.reload();
  await expect(result(page)).toHaveAttribute("data-outcome", "lost");
  await expect(board(page)).toHaveAttribute("data-heaps", "0");
  const mistake = page.getByTestId("mistake");
  await expect(mistake).toHaveAttribute("data-ply", "1");
  await expect(mistake).toContainText("You were winning at 9. You took 2.");
  await page.getByTestId("show-trick").click();
  await expect(mistake).toContainText("Take 1 leaving 8");
  await expect(mistake).toContainText("9 divided by 4 leaves a remainder of 1.");
});

test("a game that tipped twice explains both with the columns", async ({ page }) => {
  await page.goto("?game=nim&heaps=3,4,5&moves=3-2,2-1,1-3,2-3,3-3");
  await expect(page.getByTestId("mistake")).toHaveCount(2);
  await expect(page.locator('.mistake[data-ply="1"]')).toContainText("Take 2 from heap 1 leaving 1 · 4 · 5");
  await expect(page.locator('.mistake[data-ply="1"]').getByRole("row", { name: "Count odd even even" })).toBeVisible();
  await expect(page.locator('.mistake[data-ply="2"]')).toContainText("Take 4 from heap 2 leaving 3 · 0 · 3");
  await page.getByTestId("new-game").click();
  await expect(board(page)).toHaveAttribute("data-heaps", "3,4,5");
});

test("misère's exception is named where it applies", async ({ page }) => {
  await page.goto("?game=nim&heaps=2,1,1&last=loses&moves=1-2,2-1,3-1");
  await expect(result(page)).toHaveAttribute("data-outcome", "lost");
  await expect(page.getByTestId("mistake")).toContainText("Take 1 from heap 1 leaving 1 · 1 · 1");
  await expect(page.getByTestId("mistake")).toContainText("misère’s exception");
});

test("in misère 21 the bot opens and says why, and counting is played in numbers", async ({ page }) => {
  await page.clock.install();
  await page.goto("?game=nim&mode=21&last=loses&level=hard&look=count&lang=de");
  await expect(page.locator(".status")).toContainText("Darum beginnt der Bot.");
  await expect(page.locator(".status")).toContainText("Der Bot hat 1 gesagt.");
  await page.keyboard.press("4");
  await expect(page.getByTestId("confirm")).toHaveText("Sag 2, 3, 4");
  await playNim(page, { misere: true, skipPauses: true });
  await expect(result(page)).toHaveAttribute("data-outcome", "won");
});

test("two people play a custom game set up on the start screen, by keys alone", async ({ page }) => {
  await page.goto("");
  await setUp(page, "nim", "Custom");
  await page.getByLabel("Heaps", { exact: true }).fill("2, x");
  await expect(error(page)).toContainText("whole numbers");
  await page.getByLabel("Heaps", { exact: true }).fill("2 3");
  await page.getByLabel("Limit, if any").fill("2");
  await button(page, "Two players").click();
  await button(page, "Player 2").click();
  await link(page.getByRole("main"), "Play").click();
  await expect(board(page)).toHaveAttribute("data-turn", "opponent");
  for (const [keys, left] of [[["ArrowRight", "ArrowRight", "2"], "2,1"], [["ArrowUp", "ArrowUp", "ArrowUp"], "0,1"], [["1"], "0,0"]]) {
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
    await expect(board(page)).toHaveAttribute("data-heaps", left);
  }
  await expect(result(page)).toContainText("Player 2 won.");
  await expect(result(page)).toBeFocused();
});

test("misère with two left: three is refused, two loses, one wins", async ({ page }) => {
  await page.goto("?game=nim&heaps=2&max=3&last=loses");
  await expect(board(page)).toBeVisible();
  await page.keyboard.press("3");
  await expect(error(page)).toContainText("at most 2");
  await move(page, "1-2");
  await expect(result(page)).toHaveAttribute("data-outcome", "lost");
  await page.getByTestId("new-game").click();
  await move(page, "1-1");
  await expect(result(page)).toHaveAttribute("data-outcome", "won");
});

test("a restart during the bot's pause leaves a full heap", async ({ page }) => {
  await page.clock.install();
  await page.goto("?game=nim&mode=21");
  await page.locator('[data-move="1-1"]').click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByTestId("confirm").click();
  await expect(board(page)).toHaveAttribute("data-turn", "opponent");
  await page.getByTestId("new-game").click();
  await page.clock.runFor(2000);
  await expect(board(page)).toHaveAttribute("data-heaps", "21");
  await expect(button(page, /^Undo/)).toBeDisabled();
});

test("double clicks, and clicks during the bot's pause, make one move", async ({ page }) => {
  await page.clock.install();
  await page.goto("?game=nim&mode=21&level=hard");
  await page.locator('[data-move="1-1"]').dblclick();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByTestId("confirm").dblclick();
  await page.locator('[data-move="1-2"]').click({ force: true });
  await page.getByTestId("confirm").click({ force: true });
  expect(await heaps(page)).toEqual([20]);
  await page.clock.runFor(5000);
  await expect(board(page)).toHaveAttribute("data-heaps", "19");
  await expect(page.getByTestId("confirm")).toBeDisabled();
});

test("undo warns first, returns to the player's move, and makes the game practice", async ({ page }) => {
  await page.clock.install();
  await page.goto("?game=nim&mode=21&level=hard");
  await move(page, "1-2");
  await expect(board(page)).toHaveAttribute("data-heaps", "16");
  await button(page, /^Undo\s*makes it practice$/).click();
  await expect(board(page)).toHaveAttribute("data-heaps", "21");
  await expect(board(page)).toHaveAttribute("data-turn", "you");
  await playNim(page, { skipPauses: true });
  await expect(result(page)).toContainText("does not count");
});

test("with reduced motion the bot still pauses, and its move is stated", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await page.goto("?game=nim&mode=21&level=hard");
  await page.locator('[data-move="1-2"]').click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByTestId("confirm").click();
  await page.clock.runFor(500);
  await expect(board(page)).toHaveAttribute("data-heaps", "19");
  await page.clock.runFor(500);
  await expect(page.locator(".status")).toHaveText("Your move. The bot took 3.");
  await expect(page.getByRole("status").last()).toHaveText("The bot took 3. Your move.");
});

test("heaps too large to draw are played with a stepper", async ({ page }) => {
  await page.goto("?game=nim&heaps=10000,300&vs=friend");
  await page.locator('[data-move="1-1"]').click();
  await button(page, "One more").click();
  await expect(page.getByLabel("How many?")).toHaveValue("2");
  await page.getByLabel("How many?").fill("");
  await page.keyboard.type("97001");
  await expect(error(page)).toContainText("at most 10000");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await expect(board(page)).toHaveAttribute("data-heaps", "300,300");
  await expect(page.getByLabel("How many?")).toHaveValue("");
});

test("on a desktop, every stone of six tall heaps can be reached", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("?game=nim&heaps=9,9,9,9,9,9&vs=friend");
  for (const written of ["1-1", "6-9", "1-8"]) await move(page, written);
  await expect(board(page)).toHaveAttribute("data-heaps", "0,9,9,9,9,0");
});

test.describe("on a small touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test("nothing stays highlighted after a long press and a move", async ({ page, context }) => {
    await page.goto("?game=nim&heaps=3,5,7&vs=friend");
    const box = await page.locator(".piece").nth(11).boundingBox();
    const touch = await context.newCDPSession(page);
    await touch.send("Input.synthesizeTapGesture", { x: box.x + 9, y: box.y + 9, duration: 900, gestureSourceType: "touch" });
    await page.locator('[data-move="1-1"]').tap();
    await page.getByTestId("confirm").tap();
    await expect(board(page)).toHaveAttribute("data-heaps", "2,5,7");
    const lifted = () => page.locator(".piece").evaluateAll((all) => all.filter((piece) => getComputedStyle(piece, "::before").translate !== "none").length);
    await expect.poll(lifted).toBe(0);
  });

  for (const query of ["game=nim&mode=21", "game=nim&heaps=8,8,8,8,7", "game=nim&heaps=44&max=7", "game=bulls&digits=4"]) {
    test(`${query} fits upright and rotated, and nothing overlaps`, sweepUnless(!query.includes("heaps=")), async ({ page }) => {
      await page.goto(`?${query}&lang=de`);
      await expect(page.getByTestId("confirm")).toBeVisible();
      for (const [width, height] of [[320, 568], [568, 320]]) {
        await page.setViewportSize({ width, height });
        const controls = page.locator(".piece, :is(button, a):visible:not(.piece *)");
        const boxes = await controls.evaluateAll((all) => all.map((item) => item.getBoundingClientRect().toJSON()));
        expect(boxes.length).toBeGreaterThan(14);
        expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height)).toEqual([]);
        expect(boxes.filter((box) => Math.min(box.width, box.height) < 24)).toEqual([]);
        const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        expect(boxes.filter((a, index) => boxes.slice(index + 1).some((b) => overlap(a, b)))).toEqual([]);
      }
    });
  }
});

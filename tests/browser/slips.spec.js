import { expect, test } from "./support/fixtures.js";
import { board, button, heaps, legalMoves, link, move, playNim, result, setUp, turns, typeCode } from "./support/play.js";
import { doubleTap, holdEnter, pointOn, quickly } from "./support/slips.js";
import { sweepUnless } from "./support/sweep.js";

test.use({ hasTouch: true, viewport: { width: 390, height: 720 } });

async function playRounds(page, rounds) {
  for (let round = 0; round < rounds; round++) {
    await move(page, "1-1");
    await expect(board(page)).toHaveAttribute("data-turn", "you");
  }
}

for (const [width, height] of [[390, 720], [1280, 800]]) {
  test(`two taps on the edge of Undo go two moves back, and no control moves: ${width} px`, sweepUnless(width === 390), async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("?game=nim&mode=21&level=hard");
    await playRounds(page, 3);
    const places = () => Promise.all([button(page, /^Undo/), page.getByTestId("new-game"), page.getByTestId("confirm")].map((control) => control.boundingBox()));
    await page.mouse.move(0, 0);
    const [before, left] = [await places(), await heaps(page)];
    await doubleTap(page, button(page, /^Undo/), { across: 0.9 });
    await expect(board(page)).toHaveAttribute("data-heaps", "19");
    expect(left[0]).toBeLessThan(16);
    await expect.poll(places).toEqual(before);
  });
}

test("a restart asks first once both have moved, and says that it ends a streak", async ({ page }) => {
  await page.clock.install();
  await page.goto("?game=nim&mode=21&level=hard");
  await playNim(page, { skipPauses: true });
  await page.getByTestId("new-game").click();
  await playRounds(page, 1);
  await expect(button(page, /^Undo/)).toContainText("ends your streak");
  await doubleTap(page, page.getByTestId("new-game"));
  await expect(page.locator(".status")).toHaveText("Tap again to start over. That ends your streak of wins.");
  await expect(board(page)).toHaveAttribute("data-heaps", "19");
  await page.getByTestId("new-game").click();
  await expect(board(page)).toHaveAttribute("data-heaps", "21");
  await playNim(page, { skipPauses: true });
  await expect(result(page)).toContainText("2 wins and 0 losses.");
  await expect(result(page)).not.toContainText("in a row");
});

test("an undo ends a streak, as its button has said", async ({ page }) => {
  await page.clock.install();
  await page.goto("?game=nim&mode=21&level=hard");
  await playNim(page, { skipPauses: true });
  await page.getByTestId("new-game").click();
  await playRounds(page, 1);
  await button(page, /^Undo.*ends your streak/).click();
  await expect(board(page)).toHaveAttribute("data-heaps", "21");
  // With no move left on the board, a restart ends nothing.
  await page.getByTestId("new-game").click();
  await playNim(page, { skipPauses: true });
  await expect(result(page)).toContainText("2 wins and 0 losses.");
  await expect(result(page)).not.toContainText("in a row");
});

test("Start again asks first in a party, and when the computer guesses", async ({ page }) => {
  await page.goto("?view=party&players=2");
  await typeCode(page, "072");
  await typeCode(page, "072");
  await button(page, "Next").click();
  await doubleTap(page, button(page, "Start again"));
  await expect(page.locator(".intro")).toContainText("Player 2, set a secret");
  await button(page, "Really start again?").click();
  await expect(page.locator(".intro")).toContainText("Player 1, set a secret");

  await page.goto("?game=bulls&guesser=bot");
  await page.locator('[data-clue="0-1"]').click();
  await doubleTap(page, button(page, "Start again"));
  await expect(page.getByTestId("guess")).toHaveCount(1);
  await button(page, "Really start again?").click();
  await expect(page.getByTestId("guess")).toHaveCount(0);
});

for (const [slip, make] of Object.entries({
  "a double tap": (page, control) => doubleTap(page, control),
  "a double click": (page, control) => doubleTap(page, control, { by: "mouse" }),
  "a held Enter": holdEnter,
})) {
  test(`${slip} on Give up only asks`, sweepUnless(slip !== "a double click"), async ({ page }) => {
    await page.goto("?view=daily");
    await link(page, /3 digits/).click();
    await page.keyboard.press("Tab");
    await make(page, page.getByTestId("give-up"));
    await expect(page.getByTestId("give-up")).toHaveText("Tap again to give up");
  });

  test(`${slip} on a clue answers one guess`, sweepUnless(slip !== "a double click"), async ({ page }) => {
    await page.goto("?game=bulls&guesser=bot");
    await expect(page.getByTestId("bot-guess")).toBeVisible();
    await make(page, page.locator('[data-clue="0-1"]'));
    await expect(page.getByTestId("bot-guess")).toBeVisible();
    await expect(page.getByTestId("guess")).toHaveCount(1);
  });
}

test("a new screen ignores the second half of a double tap", async ({ page }) => {
  await page.goto("");
  await doubleTap(page, link(page, "Let’s go"));
  await expect(page.getByTestId("entry")).toHaveText("");
  await doubleTap(page, button(page, "Rules"));
  await expect(page.getByRole("dialog")).toBeVisible();
  await button(page, "Close").click();
  await doubleTap(page, link(page, "To the start screen"));
  await expect(link(page.getByRole("main"), "Play")).toBeVisible();

  await setUp(page, "nim", "With hints");
  await page.locator("#play-nim").click();
  await playRounds(page, 1);
  const saved = await heaps(page);
  await page.goBack();
  for (const across of [0.1, 0.35]) {
    await doubleTap(page, page.locator("#play-nim"), { across });
    expect(await heaps(page)).toEqual(saved);
    await expect(page.locator(".asking, .marked")).toHaveCount(0);
    await page.goBack();
  }
});

test("a sprint's result stays under a tap that was meant for its last move", async ({ page }) => {
  await page.clock.install();
  await page.goto("?view=sprint");
  await button(page, "Start").click();
  await page.locator(`[data-move="${legalMoves(await heaps(page))[0].written}"]`).click();
  const confirm = await pointOn(page.getByTestId("confirm"));
  await page.clock.fastForward(61_000);
  const again = await pointOn(button(page, "Start"));
  await page.touchscreen.tap(...confirm);
  await expect(result(page)).toContainText("0 winning moves");

  await page.touchscreen.tap(...again);
  await expect(page.getByTestId("clock")).toBeVisible();
  await quickly(page, async () => {
    await page.clock.fastForward(61_000);
    await expect(result(page)).toBeVisible();
    await page.touchscreen.tap(...again);
  });
  await expect(result(page)).toBeVisible();
});

test("a result that the bot brings takes no tap that was on its way", async ({ page }) => {
  await page.goto("?game=nim&heaps=2&max=1");
  const confirm = await page.getByTestId("confirm").boundingBox();
  await quickly(page, async () => {
    await page.keyboard.type("1\n");
    await expect(result(page)).toBeAttached();
    await page.touchscreen.tap(confirm.x + confirm.width - 20, confirm.y + 20);
  });
  await expect(result(page)).toBeVisible();
});

test("a winning clue that was a slip can be changed", async ({ page }) => {
  await page.goto("?game=bulls&digits=4&guesser=bot");
  await page.locator('[data-clue="4-0"]').click();
  await button(page, "Change the last clue").click();
  await page.locator('[data-clue="0-2"]').click();
  await expect.poll(() => turns(page)).toEqual([["0123", "0-2"]]);
});

test("the last slip of a practice game can be undone", async ({ page }) => {
  await page.goto("?game=nim&heaps=5&max=3&level=hard&practice=1");
  await move(page, "1-2");
  await expect(result(page)).toHaveAttribute("data-outcome", "lost");
  await button(page, "Undo").click();
  await expect(board(page)).toHaveAttribute("data-heaps", "5");
  await playNim(page);
  await expect(result(page)).toHaveAttribute("data-outcome", "won");
});

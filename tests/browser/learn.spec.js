import { expect, test } from "./support/fixtures.js";
import { board, button, heaps, legalMoves, limit, link, move, playNim, result, winningMoves } from "./support/play.js";
import { sweepUnless } from "./support/sweep.js";

const verdict = (page) => page.getByTestId("verdict");

test("a finished game is stepped through by buttons and keys", async ({ page }) => {
  await page.goto("?game=nim&heaps=3,4,5&moves=3-2,2-1,1-3,2-3,3-3");
  await expect(board(page)).toContainText("Move 2 of 5");
  await button(page, "Next move").click();
  await page.keyboard.press("ArrowRight");
  await expect(board(page)).toContainText("Move 4 of 5 The bot took 3 from heap 2.");
  await expect(board(page).getByRole("img", { name: "Heap 1: 0 left" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Winning at the start: You. The lead changed 2 times." })).toBeVisible();
});

test("a retry hides the answer, refutes a wrong move, and accepts every winning one", async ({ page }) => {
  await page.goto("?game=nim&heaps=3,5,7&moves=3-7,2-5,1-3");
  await page.getByTestId("retry").click();
  await expect(board(page)).toHaveAttribute("data-heaps", "3,5,7");
  expect(await page.locator("#app").ariaSnapshot()).not.toMatch(/leaving|would have|What wins|pressed|column/i);
  await move(page, "2-5");
  await expect(board(page)).toHaveAttribute("data-heaps", "3,0,3");
  await expect(verdict(page)).toContainText("The bot won.", { timeout: 20_000 });
  await page.getByTestId("try-again").click();
  for (const win of ["1-1", "2-1", "3-1"]) {
    if (win !== "1-1") await button(page, "Again").click();
    await move(page, win);
    await expect(verdict(page)).toContainText("Right!");
  }
  await button(page, "Next mistake").click();
  await expect(board(page)).toHaveAttribute("data-heaps", "3,5,0");
  await button(page, "Review").click();
  await expect(page.getByTestId("mistake")).toHaveCount(2);
});

test("practice gives hints in steps and a live view, and does not count", async ({ page }) => {
  await page.clock.install();
  await page.goto("?game=nim&mode=21&level=hard&practice=1");
  for (const hint of ["You can force a win", "leave a multiple of 4", "Take 1."]) {
    await page.getByTestId("hint").click();
    await expect(page.getByTestId("hint-text")).toContainText(hint);
  }
  await button(page, "Theory").click();
  await move(page, "1-1");
  await expect(page.getByTestId("theory")).toHaveText("19 divided by 4 leaves a remainder of 3.");
  await expect(page.getByTestId("hint-text")).toBeEmpty();
  await playNim(page, { skipPauses: true });
  await expect(result(page)).toContainText("does not count");
});

async function wins(page) {
  return winningMoves(await heaps(page), await limit(page), /loses|verliert/.test(await page.locator(".rule").innerText()));
}

async function answerTask(page, { rightly = true } = {}) {
  await expect(page.locator('[data-judge="true"], #confirm')).toBeVisible();
  const [win] = await wins(page);
  const task = `${await page.locator(".rule").innerText()} ${await heaps(page)}`;
  if (await page.locator("[data-judge]").count()) await page.locator(`[data-judge="${Boolean(win) === rightly}"]`).click();
  else await move(page, win);
  await expect(verdict(page)).toContainText(rightly ? /Right!|Richtig!/ : "Not quite.");
  await page.keyboard.press("Enter");
  return task;
}

const LESSONS = Object.entries({ backwards: 11, fours: 7, limits: 7, misere: 8, counting: 7, mirror: 7, columns: 7 });

for (const [part, lessons] of [["the whole course", LESSONS], ["the first lesson", LESSONS.slice(0, 1)]]) {
  test(`${part} is played, and each step ends on new positions`, sweepUnless(lessons.length === 1), async ({ page }) => {
    test.slow();
    await page.goto("?view=learn&stage=one-or-two&lang=de");
    for (let hint = 0; hint < 3; hint++) await page.getByTestId("hint").click();
    await link(page, "Zur geführten Lektion").click();
    const seen = [];
    for (const [lesson, length] of lessons) {
      if (lesson !== "backwards") await page.goto(`?view=learn&lesson=${lesson}&lang=de`);
      for (let task = 0; task < length; task++) {
        const position = await answerTask(page);
        if (task >= length - 3) expect(seen).not.toContain(position);
        seen.push(position);
      }
      await expect(result(page)).toContainText("Das sitzt!");
      await page.getByTestId("next").click();
      await expect(page.getByTestId("stage-progress")).toBeVisible();
    }
    await page.goto("?view=learn");
    await expect(page.locator(".done > [data-stage]")).toHaveCount(lessons.length);
  });
}

test("a lesson keeps its place over a reload, and a slip restarts its check", async ({ page }) => {
  await page.goto("?view=learn&lesson=backwards");
  for (let task = 0; task < 9; task++) await answerTask(page);
  await page.reload();
  await expect(page.getByText("10 of 11")).toBeVisible();
  await answerTask(page, { rightly: false });
  await expect(page.getByText("9 of 11")).toBeVisible();
});

test("the sprint scores winning moves, loses the time spent away, and keeps a best for its mode", async ({ page }) => {
  await page.clock.install();
  await page.goto("?view=sprint");
  await button(page, "Limit").click();
  await page.clock.pauseAt(Date.now() + 120_000);
  await button(page, "Start").click();
  for (const score of ["1 winning move", "2 winning moves"]) {
    await move(page, (await wins(page))[0]);
    await expect(page.getByTestId("score")).toHaveText(score);
  }
  const right = await wins(page);
  await move(page, legalMoves(await heaps(page), 2).find(({ written }) => !right.includes(written)).written);
  await expect(page.locator(".status")).toContainText("Not quite.");
  // As in a hidden tab: time passes, and timers fire at most once.
  await page.clock.fastForward(20_000);
  await expect(page.getByTestId("clock")).toHaveText("0:40");
  await page.clock.fastForward(40_000);
  await expect(result(page)).toContainText("2 winning moves");
  await page.reload();
  await expect(page.locator(".figure")).toHaveText(["– best in 21", "2 best in Limit", "– best in Heaps"]);
});

test("a reload during a sprint keeps its position and score, and gives no time back", async ({ page }) => {
  await page.clock.install();
  await page.goto("?view=sprint");
  await button(page, "Start").click();
  await move(page, (await wins(page))[0]);
  await expect(page.getByTestId("score")).toHaveText("1 winning move");
  const position = await board(page).getAttribute("data-heaps");
  await page.clock.fastForward(20_000);
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-heaps", position);
  await expect(page.getByTestId("score")).toHaveText("1 winning move");
  await expect(page.getByTestId("clock")).toHaveText(/^0:([23]\d|40)$/);
  await page.clock.fastForward(41_000);
  await expect(result(page)).toContainText("1 winning move");
});

test("a reload while retrying the third mistake opens that one", async ({ page }) => {
  await page.goto("?game=nim&heaps=3,5,7&moves=3-7,2-1,2-4,1-1,1-2");
  await page.getByTestId("retry").click();
  for (const [position, win] of [["3,4,0", "2-1"], ["3,5,7", "1-1"]]) {
    await expect(board(page)).toHaveAttribute("data-heaps", position);
    await move(page, win);
    await button(page, "Next mistake").click();
  }
  await expect(board(page)).toHaveAttribute("data-heaps", "3,0,0");
  await page.reload();
  await expect(verdict(page)).toContainText("Move 4.");
  await expect(board(page)).toHaveAttribute("data-heaps", "3,0,0");
});

test("a solved puzzle can be played out from the player's side", async ({ page }) => {
  await page.goto("?game=nim&heaps=3,4,5&moves=3-2&puzzle=1");
  await move(page, "2-4");
  await button(page, "Play this game").click();
  await expect(page.getByText("Your move. The bot took 2 from heap 3.")).toBeVisible();
});

test("a lesson is done with its last answer", async ({ page }) => {
  await page.addInitScript(() => (localStorage["knobel:setting:place-in-fours"] ??= '{"v":1,"data":"6"}'));
  await page.goto("?view=learn&lesson=fours");
  await expect(board(page)).toBeVisible();
  await move(page, (await wins(page))[0]);
  await page.locator(".back").click();
  await expect(link(page, /^Up to three You found it/)).toBeVisible();
});

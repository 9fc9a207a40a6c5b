import { expect, test } from "./support/fixtures.js";
import { board, button, error, heaps, link, move, result, setUp } from "./support/play.js";
import { playOut, ruleOnScreen } from "./support/rules.js";
import { sweepUnless } from "./support/sweep.js";

test.beforeEach(({ page }) => page.clock.install());

for (const [lang, right] of [["en", "Right!"], ["de", "Richtig!"]]) {
  for (const [rule, typed, start, picture] of [["set", "12", "12", ".strip"], ["fibonacci", "20", "20", ".sum"], ["wythoff", "8 6", "8,6", ".chessboard"]]) {
    test(`${rule} is set up on the start screen, lost, explained and tried again: ${lang}`, sweepUnless(lang === "en"), async ({ page }) => {
      await page.goto(`?lang=${lang}`);
      for (const id of ["nim-options", "nim-tab-custom", `rule-${rule}`, "level-hard"]) await page.locator(`#${id}`).click();
      await page.locator(`#custom-heaps-${rule}`).fill(typed);
      await page.locator("#play-nim").click();
      await expect(board(page)).toHaveAttribute("data-heaps", start);
      await playOut(page, { perfectly: false });
      await page.reload();
      await expect(result(page)).toHaveAttribute("data-outcome", "lost");
      await page.getByTestId("show-trick").click();
      await expect(page.getByTestId("turning-point").locator(picture)).toBeVisible();

      await page.getByTestId("retry").click();
      await expect(board(page)).toHaveAttribute("data-heaps", start);
      const { moves, isWon } = await ruleOnScreen(page);
      await move(page, moves({ piles: await heaps(page) }).find((next) => !isWon(next)).written);
      await expect(page.getByTestId("verdict")).toContainText(right);
    });
  }
}

test("a set-up beyond a limit is refused with that limit, on screen as in a link", async ({ page }) => {
  await page.goto("?game=nim&mode=set&take=1,3&heaps=21,4&last=loses");
  await expect(error(page)).toContainText("at most 4 heaps of at most 20");
  await link(page, "To the start screen").last().click();
  await setUp(page, "nim", "Custom");
  await button(page, "Set counts").click();
  await page.getByLabel("Counts allowed").fill("1, 101");
  await expect(error(page)).toContainText("up to 20 of them, each from 1 to 100");
  await page.getByLabel("Counts allowed").fill("2 3 7,");
  await link(page.getByRole("main"), "Play").click();
  await expect(page.locator("#app .rule")).toHaveText("Take 2, 3 or 7 · last move wins");
  await playOut(page);
  await page.goto("?view=stats");
  await expect(page.getByText("Take 2, 3 or 7")).toBeVisible();
});

test("a move on both heaps goes to a friend by link, and Back returns to the game", async ({ page, browser }) => {
  await page.goto("?game=nim&mode=wythoff&heaps=8,11&vs=post");
  await move(page, "both-3");
  const url = await page.getByTestId("share-link").getAttribute("data-url");
  const friend = await browser.newPage();
  await friend.goto(url);
  await expect(friend.locator(".status p")).toHaveText("Your move. Your friend took 3 from each heap.");
  await friend.locator(".back").click();
  await friend.goBack();
  await expect(board(friend)).toHaveAttribute("data-heaps", "5,8");
  await friend.close();
});

test("the builder makes a puzzle under another rule", async ({ page }) => {
  await page.goto("?view=builder");
  await button(page, "Wythoff’s queen").click();
  await page.getByLabel("Heaps", { exact: true }).fill("8,6");
  await expect(board(page.frameLocator(".preview"))).toHaveAttribute("data-heaps", "8,6");
  await expect(page.frameLocator(".preview").locator('[data-move="both-3"]')).toBeAttached();
});

test("Blitz is played against a named bot, which grows stronger, and has records of its own", async ({ page }) => {
  await page.goto("");
  await link(page, "Learn").click();
  await button(page, "More").click();
  await link(page, /^Against the clock/).click();
  await button(page, "Blitz").click();
  await expect(page.locator(".seat").last()).toContainText("Bot strength 3/10");
  await button(page, "Start").click();
  await expect(board(page)).toBeVisible();
  await playOut(page);
  const strength = (await result(page).getAttribute("data-outcome")) === "won" ? 4 : 2;
  await page.getByTestId("new-game").click();
  await expect(page.locator(".seat").last()).toContainText(`strength ${strength}/10`);

  while ((await board(page).getAttribute("data-turn")) !== "you") await page.clock.fastForward(1500);
  await page.clock.fastForward(30_000);
  await page.reload();
  await expect(page.getByTestId("clock").first()).toHaveText(/^0:(2\d|30)$/);
  await page.clock.fastForward(30_000);
  await expect(result(page)).toContainText("Your time ran out.");
  await page.goto("?view=stats");
  await expect(page.getByRole("row", { name: /^Bot (1 0|0 1) / })).toBeVisible();
});

test("Blitz shows its rules, and its clocks wait for a tap", async ({ page }) => {
  await page.goto("?game=nim&mode=blitz");
  await expect(page.locator(".review .card")).toContainText("one minute on each clock");
  await page.clock.fastForward(90_000);
  await page.reload();
  await expect(page.getByTestId("clock")).toHaveText(["1:00", "1:00"]);
  await button(page, "Start").click();
  await expect(board(page)).toBeVisible();
  while ((await board(page).getAttribute("data-turn")) !== "you") await page.clock.fastForward(1500);
  await page.clock.fastForward(10_000);
  await expect(page.getByTestId("clock").first()).toHaveText(/^0:([34]\d|50)$/);
});

test("a Blitz game that is lost on time while ahead says so, and names the move", async ({ page }) => {
  const game = { heaps: [9], max: 3, first: "you", moves: "1-1,1-1" };
  const saved = JSON.stringify({ v: 1, data: { id: "1a3185c500700000007", game, misere: false, seed: 0, strength: 3, spent: [1000, 1000], resigned: false } });
  await page.addInitScript((record) => (localStorage["knobel:takeaway:game=nim&mode=blitz"] ??= record), saved);
  await page.goto("?game=nim&mode=blitz");
  await expect(board(page)).toHaveAttribute("data-heaps", "7");
  await page.clock.fastForward(60_000);
  await expect(page.getByTestId("turning-point")).toContainText("You were winning when your time ran out.");
  await page.getByTestId("show-trick").click();
  await expect(page.getByTestId("turning-point")).toContainText("Take 3");
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true, isMobile: true });
  const having = (page, state) => page.locator(".piece").evaluateAll((all, name) => all.flatMap((piece, index) => (piece.matches(name) ? [index] : [])), state);

  test("any stone can be tapped, one too many says why, and those tapped go", async ({ page }) => {
    await page.goto("?game=nim&mode=21&vs=friend");
    for (const index of [20, 3, 11, 7]) await page.locator(".piece").nth(index).tap();
    await expect(error(page)).toContainText("at most 3");
    await page.locator(".piece").nth(3).tap();
    await page.getByTestId("confirm").tap();
    await expect(board(page)).toHaveAttribute("data-heaps", "18");
    expect(await having(page, ".gone")).toEqual([7, 11, 20]);
  });

  test("a sweep picks the stones that it passes", async ({ page, context }) => {
    await page.goto("?game=nim&heaps=3,5,7&vs=friend");
    const touch = await context.newCDPSession(page);
    for (const [type, index] of [["touchStart", 3], ["touchMove", 4], ["touchMove", 5]]) {
      const { x, y, width, height } = await page.locator(".piece").nth(index).boundingBox();
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
      await expect(page.locator(".piece").nth(index)).toHaveClass(/marked/);
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.getByTestId("confirm")).toHaveText("Take 3 from heap 2");
    expect(await having(page, ".marked")).toEqual([3, 4, 5]);
  });
});

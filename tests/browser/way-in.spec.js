// From a first visit to the next day: the next step, what a result offers, and no spoilers.
import { expect, test } from "./support/fixtures.js";
import { board, button, heaps, link, move, playNim, result } from "./support/play.js";
import { playOut, ruleOnScreen } from "./support/rules.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => page.clock.install());

const PATTERN = /multiple|remainder|column|leaving/i;

test("a first visit leads through a stage, and a later day begins at the next one", async ({ page }) => {
  await page.goto("");
  await link(page, "Start: One or two").click();
  for (let wins = 0; wins < 2; wins++) {
    await expect(page.getByTestId("bot-begins")).toBeEnabled();
    if (!(await ruleOnScreen(page)).isWon({ piles: await heaps(page) })) await page.getByTestId("bot-begins").click();
    await playOut(page);
    await page.getByTestId("new-game").click();
  }
  await page.clock.fastForward("48:00:00");
  await page.goto("");
  await expect(link(page, "Start: Up to three")).toBeVisible();
  await link(page, "Learn").click();
  await expect(link(page, /^One or two/)).toContainText("You found it: leave a multiple of 3");
  await expect(link(page, /^Up to three/)).toHaveAttribute("aria-current", "step");
});

test("a lost game keeps its trick behind a button, and a second loss offers the lesson", async ({ page }) => {
  await page.goto("?game=nim&mode=21&level=hard");
  await playNim(page, { perfectly: false, skipPauses: true });
  await expect(page.getByTestId("turning-point")).toContainText("You were winning at 19");
  await expect(page.locator("#app")).not.toContainText(PATTERN);
  await expect(page.getByTestId("find-the-trick")).toHaveAttribute("href", /stage=up-to-three/);
  await page.getByTestId("retry").click();
  await move(page, "1-3");
  await expect(page.getByTestId("verdict")).toHaveText("Right! What is special about what you left?");
  await page.goBack();
  await page.getByTestId("show-trick").press("Enter");
  await expect(page.getByTestId("turning-point").locator(":focus")).toContainText("multiple of 4");

  await page.getByTestId("new-game").click();
  await playNim(page, { perfectly: false, skipPauses: true });
  await expect(page.getByTestId("retry")).toHaveCount(1);
  await button(page, "Learn the trick in a lesson").click();
  await expect(page).toHaveURL(/lesson=fours/);
});

test("an embedded board and a link with its own moves explain at once, and lead nowhere else", async ({ page }) => {
  for (const query of ["heaps=5&max=3&level=hard&embed=1", "heaps=9&max=3&level=hard&moves=1-1,1-3"]) {
    await page.goto(`?game=nim&${query}`);
    await move(page, "1-2");
    await playNim(page, { skipPauses: true });
    await expect(page.getByTestId("turning-point")).toContainText(PATTERN);
    await expect(page.locator('[data-testid="show-trick"], [data-testid="offer"]')).toHaveCount(0);
  }
});

test("a win offers the path, and a second one a harder bot, which becomes the usual game", async ({ page }) => {
  await page.goto("");
  await page.locator("#play-nim").click();
  await playNim(page, { skipPauses: true });
  await expect(page.getByTestId("offer")).toHaveText("On your path: One or two");
  await page.getByTestId("new-game").click();
  await expect(result(page)).toHaveCount(0);
  await playNim(page, { skipPauses: true });
  await button(page, "Try Hard").click();
  await expect(board(page)).toHaveAttribute("data-heaps", "21");
  await page.locator(".back").click();
  await expect(page.locator("#play-nim")).toHaveAttribute("href", /level=hard/);
});

test("no place opens on more than six choices, on any screen", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const view of ["", "learn", "learn-bulls", "learn-more", "friends", "here", "by-link", "live", "teach", "stats"]) {
    await page.goto(`?view=${view}`);
    const choices = page.getByRole("main").getByRole("link");
    await expect(choices.first()).toBeVisible();
    expect(await choices.count(), view).toBeLessThanOrEqual(6);
  }
});

test("Back from a stop returns to the chapter that was turned to", async ({ page }) => {
  await page.goto("?view=learn");
  await button(page, "Next chapter").dblclick();
  await link(page, "Squares").click();
  await expect(board(page)).toBeVisible();
  await page.goBack();
  await expect(link(page, "Squares")).toBeFocused();
});

test("Friends asks where and then what, and a duel does not ask where again", async ({ page }) => {
  await page.goto("?view=friends");
  await expect(page.getByRole("main").getByRole("link")).toHaveText([/^Here/, /^By link/, /^Live/, /^For teachers and authors/]);
  await link(page, /^Here/).click();
  await link(page, /^Duel/).click();
  await expect(page.getByTestId("duel-on-device")).toBeVisible();
  await expect(page.getByTestId("duel-by-link")).toHaveCount(0);
  for (const heading of ["Here", "With friends"]) {
    await page.locator(".back").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }
});

test("without a relay, a duel that is chosen under Live is played by link", async ({ page }) => {
  await page.goto("?view=live");
  await link(page.getByTestId("no-relay"), /^Duel/).click();
  await page.getByTestId("duel-by-link").click();
  await expect(page.getByTestId("set-secret")).toBeVisible();
});

// Locks, and the clue solver.
import { SCRIPT, frame, heard, test } from "./support/embedding.js";
import { expect } from "./support/fixtures.js";
import { button, clue, codes, error, giveUp, link, result, tapCode, typeCode } from "./support/play.js";

const NEWSPAPER = "682:1-0,614:0-1,206:0-2,738:0-0,780:0-1";
const fit = (page) => page.getByTestId("fit");

async function answer(page) {
  const clues = (await page.getByTestId("lock").getAttribute("data-clues")).split(",").map((given) => given.split(":"));
  const fitting = codes(clues[0][0].length).filter((code) => clues.every(([guess, given]) => clue(code, guess) === given));
  expect(fitting).toHaveLength(1);
  return fitting[0];
}

test("a lock is reached from the start screen, opened by keys, and leads to the next", async ({ page }) => {
  await page.goto("");
  await link(page, "Learn").click();
  await button(page, "Bulls and Cows").click();
  await link(page, /^A medium lock/).click();
  await typeCode(page, await answer(page));
  await expect(result(page)).toContainText("At the first try, with no hint.");
  await page.getByTestId("new-game").click();
  await expect(page).toHaveURL(/view=lock&digits=3&level=medium&number=2$/);
  await giveUp(page);
  await expect(page.getByTestId("step").first()).toBeVisible();
  await page.locator(".back").click();
  await expect(link(page, /^A medium lock.*1 opened/)).toHaveAttribute("href", /number=2$/);
});

test("a wrong answer is told its clue, and hints fill notes that outlast a reload", async ({ page }) => {
  await page.goto(`?view=lock&clues=${NEWSPAPER}&lang=de`);
  await tapCode(page, "052");
  await expect(error(page)).toHaveText("052 passt nicht zum Hinweis 614. Dort stünde dann: keine richtig.");
  await expect(page.locator(".lit .code")).toHaveText("614");
  await expect(page.getByTestId("entry")).toHaveText("052");
  for (let taps = 0; taps < 4; taps++) await page.getByTestId("hint").click();
  await page.reload();
  await expect(page.locator('[data-digit="7"]')).toHaveAccessibleName("7, raus");
  await tapCode(page, "042");
  await expect(result(page)).toContainText("Mit 2 Versuchen, mit 2 Tipps.");
  await page.reload();
  await expect(result(page)).toHaveAttribute("data-secret", "042");
});

test("the daily lock keeps the streak, and has one try", async ({ page }) => {
  await page.goto("?view=daily");
  await link(page, /^Crack the lock/).click();
  await typeCode(page, await answer(page));
  await expect(result(page)).toContainText("That starts a streak.");
  await page.goBack();
  await link(page, /Opened at the first try/).click();
  await expect(result(page)).toBeVisible();
});

test("a lock of one's own is set through a reload, and its link opens it", async ({ page }) => {
  await page.goto("?view=set-lock");
  await typeCode(page, "042");
  await page.getByText("Secret: 042").waitFor();
  for (const guess of ["682", "614"]) await typeCode(page, guess);
  await page.getByText("30 secrets fit").waitFor();
  await page.reload();
  await typeCode(page, "206");
  await page.goto(await page.getByTestId("share-link").getAttribute("data-url"));
  expect(await answer(page)).toBe("042");
  await page.goto("?view=lock&clues=682:1-0,614:0-1");
  await expect(error(page)).toContainText("30 secrets fit these clues");
  await link(page, /clue solver/).click();
  await expect(fit(page)).toHaveAttribute("data-value", "30");
});

test("a lock and a key moment work in another site's page", async ({ page, publish }) => {
  await publish(`${SCRIPT}<knobel-game id="lock" view="lock" clues="${NEWSPAPER}"></knobel-game>
    <knobel-game id="round" game="bulls" secret="129" guesses="012,801,124,125,129"></knobel-game>`);
  await tapCode(frame(page, "lock"), "042");
  await expect.poll(() => heard(page)).toContainEqual({ type: "end", id: "lock", game: "bulls", outcome: "won", moves: 1 });
  const round = frame(page, "round");
  await page.locator("#round").scrollIntoViewIfNeeded();
  await round.getByTestId("open-key-moment").click();
  await button(round, "Review").click();
  await expect(round.getByTestId("skill")).toBeVisible();
});

test("the solver shows what fits, the steps one by one or all at once, and the best guess", async ({ page }) => {
  await page.goto("?view=solve&clues=682:1-0,614:0-1");
  await expect(fit(page)).toHaveAttribute("data-value", "30");
  await expect(page.getByTestId("next-guess")).toHaveAttribute("data-code", /^\d{3}$/);
  await page.getByTestId("next-step").click();
  await expect(page.getByTestId("step")).toHaveCount(1);
  await page.getByTestId("all-steps").click();
  const steps = await page.getByTestId("step").evaluateAll((all) => all.map(({ dataset }) => [dataset.clues, dataset.facts]));
  expect(steps.slice(0, 2)).toEqual([["2", "not:6@1 not:1@2 not:4@3"], ["1", "out:6"]]);
});

test("clues come by pad and by paste, a bad line is named, and a conflict is traced", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("?view=solve");
  await expect(fit(page)).toHaveAttribute("data-value", "720");
  const pad = await page.getByTestId("pad").boundingBox();
  await page.keyboard.type("682");
  await page.locator('[data-clue="1-0"]').click();
  await expect(page).toHaveURL(/clues=682:1-0$/);
  expect((await page.getByTestId("pad").boundingBox()).y).toBe(pad.y);
  await page.evaluate(() => navigator.clipboard.writeText("614 0A1B\n611 1-0 <b>oops</b>\n206: 2 cows"));
  await page.keyboard.press("Control+v");
  await expect(error(page)).toContainText("611 1-0 <b>oops</b>");
  await expect(fit(page)).toHaveCount(0);
  await expect(page.locator("#clue-text")).toHaveValue("611 1-0 <b>oops</b>");
  await page.locator("#clue-text").fill("268 miss");
  await page.getByTestId("add-clues").click();
  await page.reload();
  await expect(page.getByTestId("conflict")).toContainText("The clues for 682 and 268 contradict each other");
  await expect(page.getByTestId("all-steps")).toHaveCount(0);
  await button(page, "Remove the clue 268").click();
  await expect(page.getByTestId("share-link")).toHaveAttribute("data-url", /view=lock&clues=682:1-0,614:0-1,206:0-2$/);
});

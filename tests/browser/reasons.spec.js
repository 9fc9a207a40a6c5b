// The result, the key moment, hints and progress of Bulls and Cows.
import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.js";
import { button, clue, codes, giveUp, link, result, solve, typeCode } from "./support/play.js";

const SAMPLE = "?game=bulls&secret=129&guesses=012,801,124,125,129";
const verdicts = (page) => page.getByTestId("review-row").evaluateAll((rows) => rows.map(({ dataset }) => dataset.verdict));

test("a result gives skill and verdicts, and its key moment is tried again and left by Back", async ({ page }) => {
  await page.goto(SAMPLE);
  await expect(page.getByTestId("skill")).toHaveAttribute("data-value", "86");
  expect(await verdicts(page)).toEqual(["best", "good", "good", "inaccurate", "solved"]);
  await button(page, "Guess 4: find a better one").click();
  await page.reload();
  await expect(page.getByTestId("split").last().getByRole("listitem")).toHaveText([/1 bull\s*126/, /1 cow\s*123 125/, /Miss\s*127 129/]);
  await page.getByTestId("retry").click();
  for (const [guess, verdict] of [["048", "mistake"], ["567", "best"]]) {
    await typeCode(page, guess);
    await expect(page.getByTestId("attempt")).toHaveAttribute("data-verdict", verdict);
  }
  await page.goBack();
  await expect(result(page)).toContainText("Cracked in 5");
  await page.getByTestId("open-key-moment").click();
  await link(page, "Lesson: Ask a better question").click();
  await expect(page.getByRole("heading", { name: "Ask a better question" })).toBeVisible();
  await page.goBack();
  await expect(page.getByTestId("key-moment")).toBeVisible();
});

test("a round that was given up shows how it could have gone on", async ({ page }) => {
  await page.goto("?game=bulls&secret=129&guesses=012,801,124&lang=de");
  await giveUp(page);
  await expect(page.getByTestId("ending").locator(".code")).toHaveText(["356", "127", "129"]);
  await expect(page.getByTestId("skill")).toHaveCount(0);
});

test("a hint in practice has three stages, lights its clue, and points a wrong note out", async ({ page }) => {
  await page.goto("?game=bulls&secret=072&guesses=012,345&practice=1");
  const [hint, told] = [page.getByTestId("hint"), page.getByTestId("hint-text")];
  const place = async () => hint.boundingBox().then(({ x, y, width }) => [Math.round(x + width), Math.round(y)]);
  const first = await place();
  for (const stage of ["Look at 345.", "3, 4 and 5 are out.", "3, 4 and 5 are out. 345 has no right digit at all."]) {
    await hint.click();
    await expect(told).toHaveText(stage);
    await expect(page.locator(".lit")).toHaveAttribute("data-code", "345");
    expect(await place()).toEqual(first);
  }
  await hint.click();
  await expect(page.locator('[data-digit="4"]')).toHaveAccessibleName("4, out");
  await button(page, "Close").click();
  await button(page, "Notes").click();
  await button(page, "Note on 4, out").click();
  await hint.click();
  await hint.click();
  await expect(told).toHaveText("You noted that 4 is in, and that cannot be.");
  await page.keyboard.type("062\n");
  await expect(told).toHaveCount(0);
});

test("a round is reopened with its review, and its skill travels to another device", async ({ page, browser, baseURL }) => {
  await page.goto("?game=bulls&digits=3");
  await solve(page, 3, typeCode);
  const skill = await page.getByTestId("skill").getAttribute("data-value");
  const judged = await verdicts(page);
  await page.goto("?view=settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, /^Export/).click()]);
  const file = JSON.parse(await readFile(await download.path(), "utf8"));
  // As if the round had been left before its review was done.
  file.records = Object.fromEntries(Object.entries(file.records).filter(([key]) => !key.startsWith("grades:")));

  const other = await browser.newPage({ baseURL, locale: "en-GB", serviceWorkers: "block" });
  await other.goto("?view=settings");
  await other.locator("#import").setInputFiles({ name: "knobel.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(file)) });
  await other.getByText("All done").waitFor();
  await other.goto("?view=stats");
  await expect(other.getByTestId("progress")).toContainText(`${skill} in your last round`);
  await other.locator("#last-rounds").click();
  await link(other, /Cracked in/).click();
  await expect(other.getByTestId("skill")).toHaveAttribute("data-value", skill);
  expect(await verdicts(other)).toEqual(judged);
  await other.goto("?view=rounds&round=gone");
  await expect(other.getByTestId("error")).toContainText("not on this device");
  await other.close();
});

test("a lesson is finished by keyboard alone, on new positions", async ({ page }) => {
  await page.goto("?view=learn-bulls&lang=de");
  await button(page, "Nächstes Kapitel").click();
  await link(page, /^Raten, was passt/).click();
  for (let task = 1; task <= 5; task++) {
    await expect(page.getByText(`${task} / 5`)).toBeVisible();
    await expect(page.getByTestId("pad")).toBeVisible();
    const clues = (await page.getByTestId("task").getAttribute("data-clues")).split(",").map((given) => given.split(":"));
    await typeCode(page, codes(3).find((code) => clues.every(([guess, given]) => clue(code, guess) === given)));
    await expect(page.getByTestId("verdict")).toContainText("passt zu allen Hinweisen");
    await page.keyboard.press("Enter");
  }
  await expect(result(page)).toContainText("Das sitzt!");
  await page.locator(".back").click();
  await expect(link(page, /Raten, was passt/)).toContainText("Gefunden: was passt, kann sofort gewinnen");
});

test("digits are tapped in a lesson, and a wrong answer is told why", async ({ page }) => {
  await page.goto("?view=learn&habit=miss");
  await page.getByTestId("confirm").click();
  await expect(page.getByTestId("error")).toHaveText("Tap at least one digit.");
  for (const digit of "3499") await page.locator(`[data-digit="${digit}"]`).click();
  await page.keyboard.press("6");
  await page.getByTestId("confirm").click();
  await expect(page.getByTestId("verdict")).toHaveText("Not quite. That does not follow for 6. You missed 5.");
  await expect(page.getByTestId("step")).toHaveAttribute("data-facts", "out:3 out:4 out:5");
});

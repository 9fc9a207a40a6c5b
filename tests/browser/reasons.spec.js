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
  await expect(page.getByTestId("takeaway")).toContainText("most different answers");
  await expect(page.getByTestId("better-guess")).toHaveCount(0);
  await page.getByTestId("show-me").click();
  await expect(page.getByTestId("better-guess")).toContainText("It can get 3 different answers");
  await expect(page.getByTestId("answers-by-case").locator("tbody td:last-child")).toHaveText(["1 cow", "1 cow", "1 bull", "Miss", "Miss"]);
  await page.getByTestId("retry").click();
  for (const [guess, verdict, words] of [["048", "mistake", "Not yet."], ["567", "best", "That’s it!"]]) {
    await typeCode(page, guess);
    await expect(page.getByTestId("attempt")).toHaveAttribute("data-verdict", verdict);
    await expect(page.getByTestId("verdict")).toContainText(words);
  }
  await page.goBack();
  await expect(result(page)).toContainText("Cracked in 5");
  await page.getByTestId("open-key-moment").click();
  await link(page, "Lesson: Part the last few").click();
  await expect(page.getByRole("heading", { name: "Part the last few" })).toBeVisible();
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
  await expect(page.locator(".lit-digit")).toHaveText(["3", "4", "5"]);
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

test("a lesson is finished by keyboard alone, on new positions, and tells what it is worth", async ({ page }) => {
  await page.goto("?view=learn-bulls&lang=de");
  await button(page, "Nächstes Kapitel").click();
  await link(page, /^Der zweite Versuch/).click();
  for (let task = 1; task <= 6; task++) {
    await expect(page.getByText(`${task} / 6`)).toBeVisible();
    await expect(page.getByTestId("pad")).toBeVisible();
    const [first, given] = (await page.getByTestId("task").getAttribute("data-clues")).split(":");
    const [bulls, cows] = given.split("-").map(Number);
    const likeness = bulls + cows === 3 ? (bulls ? "1-1" : "0-2") : given;
    await typeCode(page, codes(4).find((code) => clue(code, first) === likeness));
    await expect(page.getByTestId("verdict")).toContainText("Richtig");
    await page.keyboard.press("Enter");
  }
  await expect(result(page)).toContainText("Das sitzt!");
  await expect(page.getByText(/von 5.43 auf 5.40 Versuche/)).toBeVisible();
  await page.locator(".back").click();
  await expect(link(page, /Der zweite Versuch/)).toContainText("Gefunden: fehlt eine, tausche zwei");
});

test("a lesson takes a best guess that ignores its rule", async ({ page }) => {
  await page.goto("?view=learn&habit=second");
  await expect(page.getByTestId("pad")).toBeVisible();
  await typeCode(page, "5678");
  await expect(page.getByTestId("verdict")).toContainText("Not quite. If 5678 were the secret, 1234 would have got “Miss”");
  await page.getByTestId("next").click();
  await expect(page.getByTestId("task")).toHaveAttribute("data-clues", "1234:2-1");
  await typeCode(page, "1256");
  await expect(page.getByTestId("verdict")).toContainText("That is about as good as any guess here.");
});

test("digits are tapped in a lesson, and a wrong answer is told why", async ({ page }) => {
  await page.goto("?view=learn&habit=miss");
  await page.getByTestId("confirm").click();
  await expect(page.getByTestId("error")).toHaveText("Tap at least one digit.");
  for (const digit of "399") await page.locator(`[data-digit="${digit}"]`).click();
  await page.keyboard.press("6");
  await page.getByTestId("confirm").click();
  await expect(page.getByTestId("verdict")).toHaveText("Not quite. That does not follow for 3 and 6. You missed 8.");
  await expect(page.getByTestId("step").first()).toHaveAttribute("data-facts", "out:3 out:4 out:5");
});

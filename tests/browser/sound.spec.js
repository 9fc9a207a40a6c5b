import { expect, test } from "./support/fixtures.js";
import { button, move, result, typeCode } from "./support/play.js";

const [STONE, CLUE, WIN, CLOCK] = [520, 587, 523, 1175];

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.heard = { notes: [], buzzes: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...when) {
      window.heard.notes.push(this.frequency.value);
      start.apply(this, when);
    };
    navigator.vibrate = () => window.heard.buzzes++;
  }),
);

/** Each sound by its first note. */
const heard = async (page) => (await page.evaluate(() => window.heard.notes)).filter((note) => [STONE, CLUE, WIN, CLOCK].includes(note));

async function open(page, query) {
  await page.goto(query);
  await page.waitForLoadState("networkidle");
}

test("each stone, clue and win is heard and felt once", async ({ page }) => {
  await open(page, "?game=nim&heaps=5&max=3&level=hard");
  await move(page, "1-1");
  await expect.poll(() => heard(page)).toEqual([STONE, STONE]);
  await open(page, "?game=bulls&secret=072");
  for (const code of ["345", "345", "072"]) {
    await typeCode(page, code);
    for (let digit = 0; digit < 3; digit++) await page.keyboard.press("Backspace");
  }
  await expect.poll(() => heard(page)).toEqual([CLUE, CLUE, WIN]);
  expect(await page.evaluate(() => window.heard.buzzes)).toBe(3);
  await page.goto("?view=rounds");
  await page.getByTestId("past-rounds").getByRole("link").click();
  await expect(result(page)).toBeVisible();
  expect(await heard(page)).toEqual([]);
});

test("a low clock ticks once a second", async ({ page }) => {
  await page.clock.install();
  await open(page, "?view=sprint");
  await page.getByTestId("new-game").click();
  await page.clock.runFor(49_000);
  expect(await heard(page)).toEqual([]);
  await page.clock.runFor(12_000);
  expect(await heard(page)).toEqual(Array(10).fill(CLOCK));
});

test("an embedded board is silent, and one switch silences the rest for good", async ({ page }) => {
  for (const extra of ["&embed=1", ""]) {
    await open(page, `?game=bulls&secret=072${extra}`);
    await typeCode(page, "072");
    await expect(result(page)).toBeVisible();
    expect(await page.evaluate(() => window.heard)).toEqual({ notes: [], buzzes: 0 });
    await page.goto("?view=settings");
    await button(page, "Off").click();
  }
});

// What a teacher and the pupils make is kept, and each pupil's work is their own.
import { exported, fillStorage, upload } from "./support/backup.js";
import { resultCode } from "./support/codes.js";
import { expect } from "./support/fixtures.js";
import { TASKS, addCodes, begin, handIn, makeSet, next, outcomes, sharedLink, table, test } from "./support/lesson.js";
import { button, error, link, move, turns, typeCode } from "./support/play.js";
import { SWEEP } from "./support/sweep.js";

const names = async (page) => (await table(page)).map(([name]) => name);
const codesOf = (nicknames, tasks = 2) => nicknames.map((name, id) => resultCode({ set: 7, id, name, tasks }));
const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage));

async function solveFirstTask(page, nickname) {
  await begin(page, nickname);
  await next(page);
  await move(page, "2-2");
  await page.getByTestId("next-task").waitFor();
  await page.goBack();
}

async function erase(page, whose) {
  await page.getByTestId("erase").click();
  await expect(page.locator("#erase-warning")).toHaveText(`This erases the work and the results of: ${whose}.`);
  await page.getByTestId("erase").click();
}

test("an export brings a set's table, its draft and a pupil's work to another device", async ({ page, pupil, site }) => {
  const url = await makeSet(page);
  await page.goto(url);
  await solveFirstTask(page, "Mia");
  await page.goto((await handIn(page)).url);
  await expect.poll(() => names(page)).toEqual(["Mia"]);
  const [results, rows] = [page.url(), await table(page)];
  await page.goto("?view=tasks&desk=change");
  await page.locator("#set-title").fill("For Friday");
  await page.getByTestId("add-task").click();
  await page.goto("?view=settings");

  const laptop = await pupil(`${site.url}?view=settings`);
  await upload(laptop, await exported(page));
  await expect(laptop.locator("#data-outcome")).toContainText("All done. Task sets and drafts that came: 2. Pupils’ work and results that came: 2.");
  await laptop.goto(results);
  await expect.poll(() => table(laptop)).toEqual(rows);
  await laptop.goto(`${site.url}?view=tasks&desk=change`);
  await expect(laptop.locator("#set-title")).toHaveValue("For Friday");
  await laptop.goto(url);
  await link(laptop, "Mia").click();
  await expect.poll(() => outcomes(laptop)).toEqual(["solved", "open", "open", "open"]);
});

test("the browser is asked to keep a teacher's work, and a pupil's", async ({ page, pupil, site }) => {
  const countAsks = () => void (navigator.storage.persist = async () => (window.isAsked = true));
  const isAsked = (device) => device.evaluate(() => window.isAsked ?? false);
  await page.addInitScript(countAsks);
  const url = await makeSet(page);
  expect(await isAsked(page)).toBe(true);
  const tablet = await pupil(site.url);
  await tablet.addInitScript(countAsks);
  await tablet.goto(url);
  await tablet.locator("#nickname").waitFor();
  expect(await isAsked(tablet)).toBe(false);
  await begin(tablet, "Mia");
  await expect.poll(() => isAsked(tablet)).toBe(true);
});

test("a set that is changed while storage is full is still there after a reload", async ({ page }) => {
  await makeSet(page);
  await page.evaluate(fillStorage);
  await link(page, "Change").click();
  await page.locator("#set-title").fill("Class 7b, on Monday");
  await page.getByTestId("finish-set").click();
  await expect(page.getByTestId("notice")).toContainText("storage is full");
  await page.goto("?view=tasks");
  await expect(link(page, /^Class 7b/)).toHaveText([/4 tasks/]);
});

test("when storage stops answering in a task, the work stays for the visit", async ({ page }) => {
  await page.goto(await makeSet(page, [TASKS[3]]));
  await begin(page, "Mia");
  await next(page);
  await typeCode(page, "012");
  await page.evaluate(() => {
    for (const method of ["getItem", "setItem", "removeItem", "key"]) {
      Storage.prototype[method] = () => {
        throw new DOMException("denied", "SecurityError");
      };
    }
  });
  await typeCode(page, "072");
  await expect.poll(() => turns(page)).toEqual([["012", "2-0"], ["072", "3-0"]]);
  await expect(page.getByTestId("notice")).toContainText("Nothing is being saved");
  await next(page);
  await expect.poll(() => outcomes(page)).toEqual(["solved"]);
});

test("on a shared tablet nobody sees another's score, or goes on as them unasked", async ({ page, pupil }) => {
  const tablet = await pupil(await makeSet(page));
  await solveFirstTask(tablet, "Ben");
  await link(tablet, "Next pupil").click();
  await expect(tablet.locator(".menu a")).toHaveText(["Ben"]);
  for (const [nickname, answer] of [["ben", "not-me"], ["ＢＥＮ", "its-me"]]) {
    await tablet.locator("#nickname").fill(nickname);
    await tablet.getByTestId("begin").click();
    await expect(tablet.getByText("Ben has already begun. Is that you?")).toBeVisible();
    await tablet.getByTestId(answer).click();
  }
  await expect.poll(() => outcomes(tablet)).toEqual(["solved", "open", "open", "open"]);
  await link(tablet, "Next pupil").click();
  await tablet.locator("#nickname").fill("\u200b");
  await tablet.getByTestId("begin").click();
  await expect(error(tablet)).toHaveText("Type a nickname first.");
});

test("a pupil erases their own work, and erasing all names whose goes and leaves nothing", async ({ page, pupil }) => {
  const url = await makeSet(page);
  const tablet = await pupil(url);
  for (const nickname of ["Mia", "Ben", "Änne"]) {
    await solveFirstTask(tablet, nickname);
    await tablet.goto((await handIn(tablet)).url);
    await expect(tablet.getByTestId("intake")).toHaveText(`Added: ${nickname}.`);
    await tablet.goto(url);
  }
  await link(tablet, "Mia").click();
  await erase(tablet, "Mia");
  await expect(tablet.locator(".menu a")).toHaveText(["Änne", "Ben"]);
  await erase(tablet, "Änne, Ben");
  await expect(tablet.locator(".menu a")).toHaveCount(0);
  expect(await storedKeys(tablet)).toEqual([]);
});

test("Enter adds the task that is filled in, and Done asks before it leaves one out", async ({ page }) => {
  await page.goto("?view=tasks&desk=change");
  await button(page, "Bulls and Cows").click();
  await page.locator("#secret").fill("072");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("set-task")).toHaveCount(1);
  await page.locator("#secret").fill("345");
  await page.getByTestId("finish-set").click();
  await expect(error(page)).toContainText("not in the set yet");
  await page.getByTestId("add-task").click();
  await page.getByTestId("finish-set").click();
  await page.goto(await sharedLink(page));
  await begin(page, "Mia");
  await expect(page.getByTestId("task")).toHaveCount(2);
});

test("a hint stays through Back and counts once, and a wrong answer leads on too", async ({ page }) => {
  await page.goto(await makeSet(page, TASKS.slice(0, 2)));
  await begin(page, "Mia");
  await next(page);
  await page.getByTestId("hint").click();
  const hint = await page.locator(".coach").innerText();
  for (let returns = 0; returns < 2; returns++) {
    await page.goBack();
    await page.getByTestId("task").first().click();
    await expect(page.locator(".coach")).toHaveText(hint, { useInnerText: true });
  }
  await move(page, "2-1");
  await next(page);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("2");
  await page.goBack();
  await page.goto((await handIn(page)).url);
  await expect.poll(() => table(page)).toEqual([["Mia", "unsolved 1 1", "open 0 0"]]);
});

test("the table's rows have distinct names, in the browser's order", async ({ page }) => {
  await page.goto(`?view=tasks#result=${codesOf(["Mia", "Ben", "Mia", "Mia (2)", "Änne", "Zoë", "Zoe\u0308"])}`);
  await expect.poll(() => names(page)).toHaveLength(7);
  const listed = await names(page);
  expect(listed.slice(0, 3)).toEqual(["Änne", "Ben", "Mia"]);
  expect(new Set(listed.map((name) => name.normalize())).size).toBe(7);
});

test("a large class is taken in whole, and one more code leaves the other rows as they are", SWEEP, async ({ page }) => {
  const [first, last, ...others] = codesOf(Array.from({ length: 300 }, (_, number) => `Pupil ${number}`), 50);
  await page.goto(`?view=tasks&result=${first}`);
  await addCodes(page, others.join("\n"));
  await expect(page.getByTestId("pupil-row")).toHaveCount(299, { timeout: 30_000 });
  const row = await page.getByTestId("pupil-row").last().elementHandle();
  await addCodes(page, last);
  await expect(page.getByTestId("pupil-row")).toHaveCount(300);
  expect(await row.evaluate(({ isConnected }) => isConnected)).toBe(true);
});

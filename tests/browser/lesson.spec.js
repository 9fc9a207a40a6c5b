// Task sets, from the teacher's desk to the pupils and back.
import { expect } from "./support/fixtures.js";
import { TASKS, addCodes, begin, download, handIn, makeSet, next, outcomes, scan, sharedLink, table, test } from "./support/lesson.js";
import { board, button, error, giveUp, link, move, playNim, result, turns, typeCode } from "./support/play.js";

test("a teacher makes a set, three pupils do it, and the table and the CSV have their results", async ({ page, pupil }) => {
  test.slow();
  await page.goto("?view=friends");
  await link(page, /^For teachers and authors/).click();
  await link(page, /^Task sets/).click();
  await page.getByTestId("new-set").click();
  await page.locator("#set-title").fill("Class <7b>");
  for (const [kind, field, value] of [["Bulls and Cows", "#secret", "072"], ["Puzzle", "#heaps", "1, 3"], ["Nim", "#heaps", "1 3"], ["Lock", "#clues", "682:1-0, 614:0-1, 206:0-2"]]) {
    await button(page, kind).click();
    await page.locator(field).fill(value);
    await page.getByTestId("add-task").click();
  }
  for (const number of [1, 2, 3]) await button(page, `Move task ${number} down`).click();
  await page.reload();
  await page.getByTestId("finish-set").click();
  const url = await sharedLink(page);
  expect(await scan(page, 300)).toBe(url);

  const mia = await pupil(url);
  await expect(mia.getByRole("heading", { level: 1 })).toHaveText("Class <7b>");
  await begin(mia, "Mia");
  await next(mia);
  await move(mia, "2-2");
  await next(mia);
  await playNim(mia);
  for (const codes of [["042"], ["012", "072"]]) {
    await next(mia);
    for (const code of codes) await typeCode(mia, code);
    await expect(result(mia)).toHaveAttribute("data-outcome", "won");
  }
  await next(mia);
  const fromMia = await handIn(mia);
  expect(await scan(mia, 300)).toBe(fromMia.url);

  const juergen = await pupil(url);
  await begin(juergen, "Jürgen");
  await next(juergen);
  await move(juergen, "2-1");
  await juergen.getByTestId("try-again").click();
  await juergen.getByTestId("hint").click();
  await move(juergen, "2-2");
  await next(juergen);
  await move(juergen, "2-3");
  await expect(result(juergen)).toHaveAttribute("data-outcome", "lost");
  await next(juergen);
  await giveUp(juergen);
  await juergen.goBack();
  const fromJuergen = await handIn(juergen);

  const joker = await pupil(url);
  await begin(joker, "=1+1");
  await joker.getByTestId("task").nth(2).click();
  await typeCode(joker, "123");
  await joker.goBack();
  const fromJoker = await handIn(joker);

  await link(page, /^Results/).click();
  const [start, rest] = [fromJuergen.code.slice(0, 25), fromJuergen.code.slice(25)];
  await addCodes(page, `[9:41] Mia: done! ${fromMia.url}\n> ${start}\n> ${rest.toLowerCase()}\nAgain: ${fromMia.code}\nAda: ${fromJoker.code.slice(0, -3)}`);
  await expect(page.getByTestId("intake")).toContainText("Added: Mia, Jürgen. 1 code was there already.");
  await expect(error(page)).toContainText("Line 5");
  await page.goto(fromJoker.url);
  await expect(page.getByTestId("intake")).toHaveText("Added: =1+1.");
  await page.reload();
  await expect.poll(() => table(page)).toEqual([
    ["=1+1", "open 0 0", "open 0 0", "begun 1 0", "open 0 0"],
    ["Jürgen", "solved 2 1", "unsolved 1 0", "unsolved 0 0", "open 0 0"],
    ["Mia", "solved 1 0", "solved 1 0", "solved 1 0", "solved 2 0"],
  ]);
  await expect(page.getByTestId("hardest")).toHaveAttribute("data-task", "3");

  const rows = [
    ['"\'=1+1"', 0, '"not begun"', 0, 0, '"not begun"', 0, 0, '"begun"', 1, 0, '"not begun"', 0, 0],
    ['"\'Jürgen"', 1, '"solved"', 2, 1, '"not solved"', 1, 0, '"not solved"', 0, 0, '"not begun"', 0, 0],
    ['"\'Mia"', 4, '"solved"', 1, 0, '"solved"', 1, 0, '"solved"', 1, 0, '"solved"', 2, 0],
  ];
  for (const [name, separator] of [[/English/, ","], [/German/, ";"]]) {
    const [head, ...lines] = (await download(page, name)).toString().split("\r\n");
    expect(head).toContain(`\ufeff"Nickname"${separator}"Tasks solved"${separator}"Task 1: Find the winning move"`);
    expect(lines).toEqual([...rows.map((row) => row.join(separator)), ""]);
  }
  for (let taps = 0; taps < 2; taps++) await page.getByTestId("erase").click();
  await page.reload();
  await expect(page.getByText("No results yet.")).toBeVisible();
});

test("a reload loses nothing, the next pupil starts fresh, and the device's records know of neither", async ({ page, pupil }) => {
  const device = await pupil(await makeSet(page, [TASKS[3], "view=learn&stage=one-or-two", "view=lock&number=1"]));
  await begin(device, "Mia");
  await next(device);
  await typeCode(device, "012");
  await device.reload();
  await expect.poll(() => turns(device)).toEqual([["012", "2-0"]]);
  await typeCode(device, "072");
  await next(device);
  for (const way of ["new-game", "next-task"]) {
    await expect(board(device)).toBeVisible();
    if (Number(await board(device).getAttribute("data-heaps")) % 3 === 0) await device.getByTestId("bot-begins").click();
    await playNim(device);
    await device.getByTestId(way).click();
  }
  await giveUp(device);
  await next(device);
  expect(await outcomes(device)).toEqual(["solved", "solved", "unsolved"]);

  await link(device, "Next pupil").click();
  await begin(device, "Ben");
  expect(await outcomes(device)).toEqual(["open", "open", "open"]);
  await next(device);
  await expect(device.getByTestId("pad")).toBeVisible();
  expect(await turns(device)).toEqual([]);
  await device.goBack();
  await link(device, "Next pupil").click();
  await link(device, "Mia").click();
  await expect.poll(() => outcomes(device)).toEqual(["solved", "solved", "unsolved"]);
  const keys = await device.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => !/^knobel:device:(pupil|task):/.test(key))).toEqual([]);
});

test("after the first load a set is done and handed in without a connection", async ({ page, pupil, site }) => {
  const device = await pupil(await makeSet(page, TASKS.slice(2)), { serviceWorkers: "allow" });
  await expect.poll(() => device.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe("activated");
  site.drop = () => true;
  try {
    await device.reload();
    await begin(device, "Mia");
    for (const code of ["042", "072"]) {
      await next(device);
      await typeCode(device, code);
    }
    await next(device);
    expect((await handIn(device)).code).toMatch(/^KN1-/);
  } finally {
    site.drop = () => false;
  }
});

test("a set is reopened from its link on another device, changed and copied", async ({ page, pupil, site }) => {
  const url = await makeSet(page);
  const laptop = await pupil(`${site.url}?view=tasks`);
  await laptop.locator("#pasted-set").fill(`For Monday: ${url}.`);
  await laptop.keyboard.press("Enter");
  expect(await sharedLink(laptop)).toBe(url);
  await link(laptop, "Change").click();
  await button(laptop, "Remove task 1").click();
  await laptop.getByTestId("finish-set").click();
  expect(await sharedLink(laptop)).not.toBe(url);
  await button(laptop, "Make a copy").click();
  await laptop.getByTestId("finish-set").click();
  await laptop.goto(`${site.url}?view=tasks`);
  await expect(link(laptop, /^Class 7b/)).toHaveText([/7b 3 tasks/, /7b \(2\) 3 tasks/]);

  await laptop.goto(url.slice(0, -6));
  await expect(error(laptop)).toContainText("cut off");
  await expect(error(await pupil(page.url()))).toContainText("kept on the teacher’s device");
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test("a ready set's code fills the wall, and reads at three pixels a module", async ({ page }) => {
    await page.goto("?view=tasks");
    await link(page, /^Nim, binary and proof/).click();
    await link(page, "Show the code large").click();
    await expect(page.locator(".wall .qr")).toBeInViewport({ ratio: 1 });
    expect((await page.getByTestId("qr").boundingBox()).height).toBeGreaterThan(900);
    expect(await scan(page, 180)).toBe(await sharedLink(page));
  });

  test("a board takes half of the screen, no text is small, and it goes full screen", async ({ page }) => {
    for (const [query, surface] of [["game=nim&mode=21", ".felt"], ["game=nim&heaps=3,5,7", ".felt"], ["view=learn&stage=queen", ".felt"], ["game=bulls&secret=072&guesses=012", ".table"], ["view=lock&number=1", ".table"], ["show=replay&game=nim&heaps=3,5&moves=2-2", ".felt"]]) {
      await page.goto(`?${query}`);
      await expect(page.locator(`#app ${surface}`)).toBeInViewport({ ratio: 1 });
      const { width, height } = await page.locator(`#app ${surface}`).boundingBox();
      expect.soft((width * height) / 1920 / 1080, query).toBeGreaterThanOrEqual(0.5);
      const sizes = await page.locator("#app *:visible:not(.unseen)").evaluateAll((all) =>
        all.filter(({ childNodes }) => [...childNodes].some(({ nodeType, data }) => nodeType === Node.TEXT_NODE && data.trim())).map((element) => parseFloat(getComputedStyle(element).fontSize)),
      );
      expect.soft(Math.min(...sizes), query).toBeGreaterThanOrEqual(22);
    }
    for (const isFull of [true, false]) {
      await button(page, "Full screen").click();
      await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
    }
  });
});

const pages = async (page, format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("a worksheet prints black on white in the dark theme, with its answers on a page of their own", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await makeSet(page, [TASKS[0], TASKS[2]]);
  await link(page, /^Worksheet/).click();
  await expect(page.getByTestId("answers")).toContainText("042");
  await expect(page.getByTestId("worksheet")).not.toContainText("042");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByTestId("diagram").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(button(page, "Print")).toBeHidden();
  expect([await pages(page, "A4"), await pages(page, "Letter")]).toEqual([2, 2]);
});

test("the guide for teachers is one page in either language, and says that a code can be forged", async ({ page }) => {
  for (const [lang, word] of [["en", "forge"], ["de", "fälschen"]]) {
    await page.goto(`?view=tasks&lang=${lang}`);
    await page.locator('a[href*="teachers"]').click();
    await expect(page.getByRole("main")).toContainText(word);
    expect([await pages(page, "A4"), await pages(page, "Letter")]).toEqual([1, 1]);
  }
});

import { exported, fillStorage, upload } from "./support/backup.js";
import { codeFolder } from "./support/builds.js";
import { expect, test } from "./support/fixtures.js";
import { board, button, error, giveUp, link, move, result, solve, typeCode } from "./support/play.js";
import { DIST } from "./support/server.js";
import { SWEEP } from "./support/sweep.js";

test("two tabs keep both bests", async ({ page, context }) => {
  const older = await context.newPage();
  await older.goto("?game=bulls&digits=4");
  await page.goto("?game=bulls&digits=3");
  const guesses = [await solve(page, 3, typeCode), await solve(older, 4, typeCode)];
  await page.goto("?view=stats");
  await expect(page.getByText(/^\d+ best$/)).toHaveText(guesses.map((count) => `${count} best`));
  await expect(page.getByText("1 solved")).toHaveCount(2);
});

test("a round given up in one tab ends in the other", async ({ page, context }) => {
  await page.goto("?game=bulls&digits=3");
  await expect(page.getByTestId("pad")).toBeVisible();
  const other = await context.newPage();
  await other.goto("?game=bulls&digits=3");
  await giveUp(other);
  await page.keyboard.type(`${await result(other).getAttribute("data-secret")}\n`);
  await expect(result(page)).toHaveAttribute("data-outcome", "gave-up");
  await expect(page.getByTestId("best")).toHaveAttribute("data-value", "");
});

test("a game of Nim open in two tabs is one game", async ({ page, context }) => {
  await page.goto("?game=nim&mode=21&level=hard");
  await expect(board(page)).toBeVisible();
  const other = await context.newPage();
  await other.goto("?game=nim&mode=21&level=hard");
  await move(page, "1-1");
  await expect(board(other)).toHaveAttribute("data-heaps", "19");
  await move(other, "1-3");
  await expect(board(page)).toHaveAttribute("data-heaps", "15");
});

test("with storage blocked the game plays on, says so, and keeps results for the visit", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await page.goto("?game=bulls&digits=3");
  await expect(page.getByTestId("notice")).toContainText("Nothing is being saved");
  const guesses = await solve(page, 3, typeCode);
  await link(page, "To the start screen").click();
  await link(page, "You").click();
  await expect(page.getByText(`${guesses} best`)).toBeVisible();
});

test("with storage full the game plays on and says so", async ({ page }) => {
  await page.addInitScript(fillStorage);
  await page.goto("?game=nim&heaps=3");
  await move(page, "1-3");
  await expect(result(page)).toHaveAttribute("data-outcome", "won");
  await expect(page.getByTestId("notice")).toContainText("storage is full");
});

test("a damaged round is set aside and a newer one left alone", async ({ page }) => {
  await page.goto("");
  const newer = '{"v":99,"data":"later"}';
  await page.evaluate((text) => {
    localStorage["knobel:round:game=bulls&digits=3"] = "{oops";
    localStorage["knobel:round:game=bulls&digits=4"] = text;
  }, newer);
  await page.goto("?game=bulls&digits=4");
  await giveUp(page);
  await expect(page.getByTestId("notice")).toContainText("newer Knobel");
  await page.goto("?game=bulls&digits=3");
  await giveUp(page);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(stored["knobel:round:game=bulls&digits=4"]).toBe(newer);
  expect(stored["knobel:damaged:round:game=bulls&digits=3"]).toContain("{oops");
});

test("an export imports on another device, once, and a wrong file changes nothing", async ({ page }) => {
  await page.goto("?game=bulls&digits=3");
  const guesses = await solve(page, 3, typeCode);
  await page.goto("?view=settings");
  const file = (await exported(page)).toString();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await upload(page, "<b>not</b> an export");
  await expect(error(page)).toContainText("not valid JSON at line 1. Nothing was changed.");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await upload(page, `\uFEFF${file.replaceAll("\n", "\r\n")}`);
  await expect(page.getByText("All done: 1 new result, and 0 that you had already.")).toBeVisible();
  await upload(page, file);
  await expect(page.getByText("All done: 0 new results, and 1 that you had already.")).toBeVisible();
  await page.goto("?game=bulls&digits=3");
  await expect(page.getByTestId("best")).toHaveAttribute("data-value", `${guesses}`);
  await expect(page.getByTestId("pad")).toBeVisible();
});

test("a full device's export imports on another, and thinning makes room with the statistics kept", SWEEP, async ({ page, browser, baseURL }) => {
  test.slow();
  await page.goto("?view=settings");
  await page.evaluate(() => {
    try {
      for (let at = 1.7e12; ; at += 60_000) {
        const data = { at, table: ["bulls-3", "nim-21-hard"][at % 7 > 3 ? 1 : 0], won: at % 11 > 0, score: 2 + (at % 9) };
        localStorage.setItem(`knobel:result:${at.toString(16)}00000000`, JSON.stringify({ v: 1, data }));
      }
    } catch {
      // It is full.
    }
  });
  const statistics = async (device) => {
    await device.goto("?view=stats");
    await device.getByText(/^\d+ solved$/).waitFor();
    return device.locator(".columns").innerText();
  };
  const before = await statistics(page);
  await link(page, /Export or import/).click();
  const file = await exported(page);
  expect(file.length).toBeGreaterThan(5_000_000);

  const other = await browser.newPage({ baseURL, viewport: page.viewportSize(), serviceWorkers: "block" });
  await other.goto("?game=bulls");
  await other.getByTestId("pad").waitFor();
  await other.goto("?view=settings");
  await upload(other, file);
  await expect(other.getByText(/^All done: \d{5} new results/)).toBeVisible({ timeout: 60_000 });
  expect(await statistics(other)).toBe(before);
  await other.close();

  await button(page, "Thin out old results").click({ timeout: 60_000 });
  await expect(page.getByText("There is more room now.")).toBeVisible({ timeout: 60_000 });
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(2_000_000);
  expect(await statistics(page)).toBe(before);
});

for (const by of ["this tab", "another tab"]) {
  test(`no key is missed where ${by} stores more while they are being listed`, async ({ page, baseURL }) => {
    await page.goto("?view=learn");
    await page.waitForLoadState("networkidle");
    const listed = await page.evaluate(async ([loader, isOwn]) => {
      const { listKeys, keysFrom, noteKey } = await import(loader);
      const store = (first, count) => {
        for (let number = first; number < first + count; number++) {
          const [key, before] = [`test:${number}`, localStorage.length];
          localStorage.setItem(key, "");
          if (isOwn) noteKey(key, before);
        }
        if (!isOwn) dispatchEvent(new StorageEvent("storage", { key: "test:0" }));
      };
      localStorage.setItem("unnoted", "");
      store(0, 1000);
      // With a racing clock the first slice is a few keys long.
      const { now } = Date;
      let time = 0;
      Date.now = () => time++;
      const listing = listKeys();
      Date.now = now;
      store(1000, 5000);
      await listing;
      return new Set(keysFrom("test:").split("\0")).size;
    }, [`${baseURL}${await codeFolder(DIST)}/loader.js`, by === "this tab"]);
    expect(listed).toBe(6000);
  });
}

test("a name survives an export that is saved as Latin-1", async ({ page }) => {
  await page.goto("?view=party");
  await page.getByLabel(/^Names/).fill("Jürgen");
  await page.goto("?view=settings");
  const file = Buffer.from((await exported(page)).toString(), "latin1");
  await page.evaluate(() => localStorage.clear());
  await upload(page, file);
  await expect(page.getByText(/^All done/)).toBeVisible();
  await page.goto("?view=party");
  await expect(page.getByLabel(/^Names/)).toHaveValue("Jürgen");
});

test("an import's report comes into view", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await page.goto("?view=settings");
  const oneResult = { "result:1": { v: 1, data: { at: 1, table: "bulls-3", won: true, score: 5 } } };
  for (const [file, report] of [["no export", "Nothing was changed"], [JSON.stringify({ app: "knobel", v: 1, records: oneResult }), "1 new result"]]) {
    await page.locator("#choose-file").evaluate((control) => control.scrollIntoView({ block: "end" }));
    await upload(page, file);
    await expect(page.locator("main [role=alert]").filter({ hasText: report })).toBeInViewport({ ratio: 0.99 });
  }
});

test("an imported language and theme apply at once", async ({ page }) => {
  await page.goto("?view=settings");
  await upload(page, JSON.stringify({ app: "knobel", v: 1, records: { "setting:lang": { v: 1, data: "de" }, "setting:theme": { v: 1, data: "dark" } } }));
  await expect(page.getByText(/^Fertig: /)).toBeVisible();
  await expect(page.locator("#data-outcome")).toContainText("Deutsch");
  await expect(button(page, "Dunkel")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(22, 27, 28)");
});

test("the browser is asked to keep the storage once there is a result, and not before", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await page.goto("?game=bulls");
  await typeCode(page, "11");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await giveUp(page);
  await page.getByTestId("new-game").click();
  await giveUp(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

// From the build in $BASELINE, installed and in use, to this one.
import { expect, test } from "@playwright/test";
import { board, heaps, move, playNim, result, solve, turns, typeCode } from "../browser/support/play.js";
import { DIST, serve } from "../browser/support/server.js";
import { awaitOffer, exposeRegistration } from "../browser/support/updates.js";

test.use({ serviceWorkers: "allow" });

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("an installed earlier version takes the update, keeps everything, and plays offline", async ({ page }) => {
  expect(process.env.BASELINE, "BASELINE=$(scripts/baseline)").toBeTruthy();
  await page.addInitScript(exposeRegistration);
  const site = await serve({ folder: process.env.BASELINE, headers: {} });
  const open = (query) => page.goto(site.url + query);
  await open("?game=bulls&digits=3");
  const guesses = await solve(page, 3, typeCode);
  await open("?view=daily");
  await page.getByRole("link", { name: /3 digits/ }).click();
  const daily = await solve(page, 3, typeCode);
  await open("?game=nim&mode=21&level=medium");
  await move(page, "1-1");
  await expect.poll(async () => (await heaps(page))[0]).toBeLessThan(20);
  const left = await heaps(page);
  await open("?game=bulls&secret=4506");
  await typeCode(page, "0123");
  await open("");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe("activated");
  const before = await stored(page);

  await awaitOffer(page, () => (site.folder = DIST));
  await Promise.all([page.waitForEvent("load"), page.locator('[data-action="update"]').click()]);
  await page.locator("#all-puzzles").click();
  await expect(page.locator("#daily-1")).toContainText(`✓ ${daily}`);
  expect(await stored(page)).toEqual(before);

  await site.stop();
  await page.reload();
  await expect(page.getByText(`best ${Math.min(guesses, daily)}`)).toBeVisible();
  await expect(page.locator("#play-nim")).toHaveText("Continue");
  await page.locator("#play-nim").click();
  await expect(board(page)).toHaveAttribute("data-heaps", left.join());
  await playNim(page);
  await expect(result(page)).toBeVisible();
  await open("?game=bulls&secret=4506");
  await expect.poll(() => turns(page)).toEqual([["0123", "0-1"]]);
  await typeCode(page, "4506");
  await expect(page.getByTestId("skill")).toBeVisible();
});

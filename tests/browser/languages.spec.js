import { expect, test } from "./support/fixtures.js";
import { button, error, link, move } from "./support/play.js";

const languagesIn = (requests) => requests.flatMap((path) => /wording-(\w+)/.exec(path)?.slice(1) ?? []);

test("a player downloads one language, and another only on asking for it", async ({ page, site }) => {
  site.requests.length = 0;
  await page.goto("?lang=de");
  await link(page, "Spielen").click();
  await move(page, "1-1");
  expect(languagesIn(site.requests)).toEqual(["de"]);
  await page.goBack();
  await button(page, "EN").click();
  await expect(link(page, "Continue")).toBeVisible();
  expect(languagesIn(site.requests)).toEqual(["de", "en"]);
});

test("a language that cannot be loaded is explained, is not saved, and comes on a second try", async ({ page }) => {
  await page.route("**/wording-de.json", (route) => route.abort());
  await page.goto("");
  await button(page, "DE").click();
  await expect(error(page)).toContainText("could not be loaded");
  expect(await page.evaluate(() => localStorage.getItem("knobel:setting:lang"))).toBeNull();
  await page.unroute("**/wording-de.json");
  await button(page, "DE").click();
  await expect(link(page, "Spielen")).toBeVisible();
  await expect(error(page)).toHaveCount(0);
});

test("a page whose language does not come says so in that language", async ({ page }) => {
  await page.route("**/wording-de.json", (route) => route.abort());
  await page.goto("?lang=de");
  await expect(page.getByText("Das Spiel ließ sich nicht laden.")).toBeVisible();
  await expect(page.getByText("The game could not be loaded.")).toBeHidden();
});

test("plurals follow the browser's rules for the language", async ({ page }) => {
  await page.goto("?game=bulls&secret=072&guesses=027");
  await expect(page.getByTestId("guess")).toContainText(/1\sbull\s+2\scows/);
});

test("a language that another tab chooses comes whole, though it was fetched before any chunk", async ({ page, context }) => {
  await page.goto("");
  await expect(link(page, "Play")).toBeVisible();
  const other = await context.newPage();
  await other.goto("");
  await Promise.all([page.waitForResponse("**/wording-de.json"), button(other, "DE").click()]);
  await page.locator("#to-learn").click();
  await expect(link(page, /Eins oder zwei/)).toBeVisible();
});

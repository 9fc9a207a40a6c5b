import { expect, test } from "./support/fixtures.js";
import { button, error, link, move } from "./support/play.js";
import { SET } from "./support/screens.js";
import { sweepUnless } from "./support/sweep.js";

const isStored = (page, file) => page.evaluate(async (name) => Boolean(await caches.match(document.querySelector("script").src.replace("boot.js", name))), file);
const languagesIn = (requests) => requests.flatMap((path) => /wording-(\w+)/.exec(path)?.slice(1) ?? []);

test("a player downloads one language, and another only on asking for it", async ({ page, site }) => {
  site.requests.length = 0;
  await page.goto("?lang=de");
  await link(page.getByRole("main"), "Spielen").click();
  await move(page, "1-1");
  expect(languagesIn(site.requests)).toEqual(["de"]);
  await page.goBack();
  await page.locator("#to-settings").click();
  await button(page, "English").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await link(page, "To the start screen").click();
  await expect(link(page, "Continue")).toBeVisible();
  expect(languagesIn(site.requests)).toEqual(["de", "en"]);
});

test("a language that cannot be loaded is explained, is not saved, and comes on a second try", async ({ page }) => {
  await page.route("**/wording-de.json", (route) => route.abort());
  await page.goto("?view=settings");
  await button(page, "Deutsch").click();
  await expect(error(page)).toContainText("could not be loaded");
  expect(await page.evaluate(() => localStorage.getItem("knobel:setting:lang"))).toBeNull();
  await page.unroute("**/wording-de.json");
  await button(page, "Deutsch").click();
  await expect(page.getByRole("heading", { name: "Einstellungen" })).toBeVisible();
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

test("a language that another tab chooses is spoken on the next screen", async ({ page, context }) => {
  await page.goto("");
  await expect(link(page.getByRole("main"), "Play")).toBeVisible();
  const other = await context.newPage();
  await other.goto("?view=settings");
  await Promise.all([page.waitForResponse("**/wording-de.json"), button(other, "Deutsch").click()]);
  await page.locator("#to-learn").click();
  await expect(link(page, /Eins oder zwei/)).toBeVisible();
});

for (const [locale, lang, game] of [["ko-KR", "ko", "숫자야구"], ["ja-JP", "ja", "ヒットアンドブロー"], ["zh-CN", "zh", "猜数字"], ["ru-RU", "ru", "Быки и коровы"], ["es-CO", "es", "Picas y Fijas"]]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale, serviceWorkers: "allow" });

    test("the app speaks it, from the first paint on and offline too", sweepUnless(lang === "ko"), async ({ page, site }) => {
      site.requests.length = 0;
      expect(await (await page.goto("")).text()).toContain(game);
      await expect(page.getByRole("heading", { name: game })).toBeVisible();
      await expect.poll(() => isStored(page, `wording-${lang}.json`), { timeout: 30_000 }).toBe(true);
      await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
      expect([...new Set(languagesIn(site.requests))].sort()).toEqual(["de", "en", lang].sort());
      site.drop = () => true;
      try {
        await page.goto("?view=stats");
        await expect(page.getByRole("heading", { name: game, exact: true })).toBeVisible();
      } finally {
        site.drop = () => false;
      }
    });
  });
}

test("where a further language does not come, the app starts in English and offers it again", async ({ page }) => {
  await page.route("**/wording-ko.json", (route) => route.abort());
  await page.goto("?lang=ko");
  await expect(error(page)).toContainText("could not be loaded");
  await page.unroute("**/wording-ko.json");
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { name: "숫자야구" })).toBeVisible();
});

test("a start that fails says so in a further language", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("?lang=ru");
  await expect(page.locator("#boot .card")).toContainText(/^[^a-z]{20}/i, { useInnerText: true });
});

test("the Enter that ends an input method's composition sends nothing", async ({ page }) => {
  for (const [query, field, text, sent] of [["game=bulls&secret=072", "#entry", "012", page.getByTestId("guess")], [`view=tasks&set=${SET}`, "#nickname", "민수", page.getByTestId("task")]]) {
    await page.goto(`?${query}`);
    await page.locator(field).pressSequentially(text);
    // Chromium's, and then Safari's.
    for (const sign of [{ isComposing: true }, { keyCode: 229 }]) await page.locator(field).dispatchEvent("keydown", { key: "Enter", ...sign });
    expect(await sent.count()).toBe(0);
    await page.keyboard.press("Enter");
    await expect(sent.first()).toBeVisible();
  }
});

for (const [locale, lang, weekday, average] of [["es-MX", "es", /^do/i, /5\.21/], ["es-ES", "es", /^lu/i, /5,21/], ["en-US", "en", /^Su/, /5\.21/], ["en-GB", "en", /^Mo/, /5\.21/], ["kok-IN", "en", /^Su/, /5\.21/]]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("language, weeks and numbers follow the browser", sweepUnless(locale === "es-MX"), async ({ page, site }) => {
      site.requests.length = 0;
      await page.goto("?view=daily");
      await expect(page.getByTestId("calendar").locator(".soft").first()).toHaveText(weekday);
      expect(new Set(languagesIn(site.requests))).toEqual(new Set([lang]));
      await page.evaluate(() => (localStorage["knobel:result:1"] = JSON.stringify({ v: 1, data: { at: 1, table: "bulls-4", won: true, score: 5 } })));
      await page.goto("?view=stats");
      await expect(page.getByRole("main")).toContainText(average);
    });
  });
}

test("a round under way is offered in the language of the moment", async ({ page }) => {
  await page.goto("?view=lock&number=17");
  await page.getByTestId("pad").waitFor();
  await page.keyboard.type("012\n");
  await page.goto("");
  await expect(page.getByTestId("under-way")).toHaveAccessibleName("Continue: Crack the lock");
  await page.goto("?lang=ru");
  await expect(page.getByTestId("under-way")).toHaveAccessibleName(/^Продолжить: [а-яё ]+$/i);
});

import AxeBuilder from "@axe-core/playwright";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { rebuild, remove } from "./support/builds.js";
import { expect, test } from "./support/fixtures.js";
import { sweepUnless } from "./support/sweep.js";

const TITLES = {
  "nim.en": "How to always win at 21, and at Nim",
  "nim.de": "So gewinnst du immer beim 21-Spiel und bei Nim",
  "bulls.en": "How to think in Bulls and Cows",
  "bulls.de": "Zahlenraten: kombinieren statt raten",
};

const meta = (page, property) => page.getAttribute(`meta[property="${property}"]`, "content");

/** Leaves the boards as their still pictures. */
const withoutBoards = (page) => page.route("**/embed.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });

  for (const [name, title] of Object.entries(TITLES)) {
    test(`${name} has its title, preview, links and a picture for every board`, async ({ page, request }) => {
      const [topic, lang] = name.split(".");
      await page.goto(`articles/${name}.html`);
      await expect(page).toHaveTitle(`${title} · Knobel`);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      expect(await meta(page, "og:title")).toBe(title);
      await expect(page.locator("h1 + p")).toHaveText(await meta(page, "og:description"));
      expect(await page.content()).not.toMatch(/claim:|board:|\{\w+\}/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

      const boards = await page.locator("knobel-game").count();
      expect(boards).toBeGreaterThan(9);
      await expect(page.locator(`knobel-game:is([game="${topic}"], [view="lock"], [view="values"])[lang="${lang}"][title] .picture:visible`)).toHaveCount(boards);

      const links = await page.locator(":is(header, footer) a").evaluateAll((all) => all.map(({ href }) => href));
      expect(links.filter((link) => link.endsWith(".html")).map((link) => link.split("/").pop())).toEqual([
        `${topic}.${lang === "de" ? "en" : "de"}.html`,
        `${topic === "nim" ? "bulls" : "nim"}.${lang}.html`,
      ]);
      const preview = new URL(await meta(page, "og:image"), page.url()).href;
      for (const link of [...links, preview]) await expect(await request.get(link)).toBeOK();
    });
  }
});

test("a still picture shows the position that its link opens", async ({ page }) => {
  await withoutBoards(page);
  await page.goto("articles/nim.de.html");
  const nim = page.locator('knobel-game[heaps="6,9,12"]');
  expect(await nim.locator(".heap").evaluateAll((heaps) => heaps.map((heap) => heap.querySelectorAll("i").length))).toEqual([6, 9, 12]);
  await nim.getByRole("link").click();
  await expect(page.getByTestId("nim-board")).toHaveAttribute("data-heaps", "6,9,12");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");

  await page.goto("articles/bulls.en.html");
  const bulls = page.locator('knobel-game[guesses="012,345,016,207"]');
  await expect(bulls.getByRole("listitem")).toHaveText(["012 2 cows", "345 Miss", "016 1 cow", "207 1 bull, 1 cow", "???"]);
  await bulls.getByRole("link").click();
  await expect(page.getByTestId("guess")).toHaveCount(4);
});

for (const [name, colorScheme] of [["nim.en", "light"], ["bulls.de", "dark"]]) {
  test(`${name} is accessible in ${colorScheme}`, sweepUnless(name === "nim.en"), async ({ page }) => {
    await withoutBoards(page);
    await page.emulateMedia({ colorScheme });
    await page.goto(`articles/${name}.html`);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test("an article takes the app's colours, and prints black on white all the same", async ({ page }) => {
  await page.goto("?view=settings");
  await page.getByRole("button", { name: "Dark" }).click();
  await withoutBoards(page);
  await page.goto("articles/nim.en.html");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(22, 27, 28)");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator(".stones i").first()).toHaveCSS("border-color", "rgb(0, 0, 0)");
});

test("link previews are absolute once the build knows its address", async () => {
  const build = await rebuild("--url", "https://example.org/app");
  const article = await readFile(join(build, "articles/nim.de.html"), "utf8");
  await remove(build);
  expect(article).toContain('<meta property="og:image" content="https://example.org/app/previews/nim.de.png" />');
  expect(article).toContain('hreflang="en" href="https://example.org/app/articles/nim.en.html"');
});

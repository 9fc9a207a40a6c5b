import { expect, test } from "./support/fixtures.js";
import { board, button, error, giveUp, link, move, result, setUp } from "./support/play.js";

test("Back leaves a game, and Continue and Forward resume it", async ({ page }) => {
  await page.goto("");
  await setUp(page, "nim", "Hard");
  await link(page.getByRole("main"), "Play").click();
  await move(page, "1-2");
  await page.goBack();
  await link(page, "Continue").click();
  await expect(board(page)).toHaveAttribute("data-heaps", "16");
  await link(page, "To the start screen").click();
  await expect(page.getByRole("heading", { name: "Knobel" })).toBeFocused();
  await page.goForward();
  await expect(board(page)).toHaveAttribute("data-heaps", "16");
});

test("a reload keeps a result, and following the link again starts afresh", async ({ page }) => {
  await page.goto("?game=bulls&digits=3");
  await giveUp(page);
  await page.reload();
  await expect(result(page)).toBeVisible();
  await page.goto("?game=bulls&digits=3");
  await expect(page.getByTestId("pad")).toBeVisible();
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT", colorScheme: "dark" });

  test("language and theme follow the link, then the choice, then the system", async ({ page }) => {
    const root = page.locator("html");
    await page.goto("");
    await expect(link(page, "Los geht’s")).toBeVisible();
    await expect(root).toHaveCSS("background-color", "rgb(22, 27, 28)");
    await link(page, "Einstellungen").click();
    await button(page, "Hell").click();
    await button(page, "English").click();
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
    await expect(button(page, "English")).toBeFocused();
    await page.goto("");
    await expect(link(page, "Let’s go")).toBeVisible();
    await expect(root).toHaveCSS("background-color", "rgb(247, 243, 234)");
    await page.goto("?lang=de&theme=dark");
    await link(page.getByRole("main"), "Spielen").click();
    await page.reload();
    await expect(page.getByRole("heading", { name: "21-Spiel" })).toBeVisible();
    await expect(root).toHaveAttribute("lang", "de");
    await expect(root).toHaveCSS("background-color", "rgb(22, 27, 28)");
  });
});

test("a bad link names its cause, shows it as text, and leads on", async ({ page }) => {
  await page.goto("?game=nim&level=<img src=x>x");
  await expect(error(page)).toHaveText("The link’s “level” cannot be “<img src=x>x”. It accepts: easy, medium, hard.");
  await page.goto("?game=nim&heaps=10001&lang=de");
  await expect(error(page)).toContainText("höchstens 10.000 Steine");
  await page.getByText("Zur Startseite").click();
  await expect(link(page.getByRole("main"), "Spielen")).toBeVisible();
});

test("a mangled link opens its game", async ({ page }) => {
  await page.goto("?Game=NIM&amp;heaps=3%2C5%2C7).&utm_source=chat#top");
  await expect(board(page)).toHaveAttribute("data-heaps", "3,5,7");
});

test("a failure to load the WebAssembly is explained, and a reload mends it", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("?lang=de");
  await expect(page.getByText("Das Spiel ließ sich nicht laden.")).toBeVisible();
  await page.unroute("**/*.wasm");
  await button(page, "Neu laden").click();
  await page.route("**/split_screens.wasm", (route) => route.fulfill({ status: 404 }));
  await link(page, "Du").click();
  await expect(error(page)).toContainText("Dieser Teil ließ sich nicht laden.");
});

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("");
  await expect(page.getByText("Knobel needs WebAssembly")).toBeVisible();
});

test("the page's description and link preview are whole sentences", async ({ page }) => {
  await page.goto("");
  await expect(page.locator('meta[name="description"]')).toHaveAttribute("content", /^Play Nim .* was lost\.$/);
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", "Knobel · Nim and Bulls and Cows");
});

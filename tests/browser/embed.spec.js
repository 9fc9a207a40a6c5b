import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { SCRIPT, frame, heard, test } from "./support/embedding.js";
import { expect } from "./support/fixtures.js";
import { scan } from "./support/lesson.js";
import { board, button, error, move, result, tapCode } from "./support/play.js";
import { DIST } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

test("embed.js is under 4 kB gzipped", () => {
  expect(gzipSync(readFileSync(`${DIST}/embed.js`)).length).toBeLessThan(4000);
});

test("an element plays, reports its events, sizes itself, and is a good guest", async ({ page, publish, context }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await publish(`${SCRIPT}<input autofocus><knobel-game id="a" game="nim" heaps="1,2" level="hard" lang="de" theme="dark" accent="#1a5fb4"><p>Fallback</p></knobel-game>`);
  const game = frame(page, "a");
  const entries = await page.evaluate(() => history.length);
  await expect.poll(() => heard(page)).toEqual([{ type: "ready", id: "a", game: "nim" }]);
  await expect(page.locator("input")).toBeFocused();
  await expect(page.getByText("Fallback")).toBeHidden();
  await game.locator('[data-move="2-2"]').click();
  await expect(game.getByTestId("confirm")).toHaveText("Nimm 2 von Haufen 2");
  await page.mouse.move(0, 0);
  await expect(game.getByTestId("confirm")).toHaveCSS("background-color", "rgb(26, 95, 180)");
  await expect(game.locator("html")).toHaveCSS("background-color", "rgb(22, 27, 28)");
  await game.getByTestId("confirm").click();
  await expect(game.getByTestId("mistake")).toBeVisible();
  expect((await heard(page)).slice(1)).toEqual([
    { type: "move", id: "a", game: "nim", by: "you", heap: 2, count: 2, heaps: [1, 0] },
    { type: "move", id: "a", game: "nim", by: "opponent", heap: 1, count: 1, heaps: [0, 0] },
    { type: "end", id: "a", game: "nim", outcome: "lost", moves: 2 },
  ]);
  const fits = () => game.locator("html").evaluate(() => innerHeight > 560 && Math.abs(document.body.offsetHeight - innerHeight) <= 1);
  await expect.poll(fits).toBe(true);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(game.getByTestId("full-game")).toHaveAttribute("href", /\?game=nim&heaps=1,2&level=hard&lang=de$/);
  await game.getByTestId("new-game").click();
  await expect(page.locator("#a iframe")).toHaveCSS("height", "560px");
  await page.locator("#a").evaluate((element) => element.setAttribute("heaps", "4,4"));
  await expect(board(game)).toHaveAttribute("data-heaps", "4,4");
  expect([await page.evaluate(() => history.length), sockets, context.serviceWorkers()]).toEqual([entries, [], []]);
});

test("equal boards are separate games, a far one loads late, and a removed one is gone", async ({ page, publish }) => {
  const element = (id) => `<knobel-game id="${id}" game="nim" heaps="5,5" vs="friend"></knobel-game>`;
  await publish(`${SCRIPT}${element("a")}${element("b")}<div style="height: 30000px"></div>${element("far")}`);
  await move(frame(page, "a"), "1-2");
  await move(frame(page, "b"), "2-1");
  await expect(board(frame(page, "a"))).toHaveAttribute("data-heaps", "3,5");
  await expect(board(frame(page, "b"))).toHaveAttribute("data-heaps", "5,4");
  expect((await heard(page)).map(({ id }) => id)).not.toContain("far");
  await page.locator("#far").scrollIntoViewIfNeeded();
  await expect(board(frame(page, "far"))).toBeVisible();
  await page.locator("#a").evaluate((removed) => removed.remove());
  await expect.poll(() => page.frames().length).toBe(3);
});

test("a puzzle, a replay and a set secret can be embedded", async ({ page, publish }) => {
  await publish(`${SCRIPT}<knobel-game id="p" game="nim" heaps="2,4,7" puzzle></knobel-game>
    <knobel-game id="r" game="nim" heaps="2,2" moves="1-2,2-1,2-1"></knobel-game>
    <knobel-game id="b" game="bulls" secret="072" guesses="012"></knobel-game>`);
  await move(frame(page, "p"), "3-1");
  await expect(frame(page, "p").getByTestId("verdict")).toContainText("Right!");
  await page.locator("#r").scrollIntoViewIfNeeded();
  await expect(frame(page, "r").getByTestId("mistake")).toHaveAttribute("data-ply", "2");
  await frame(page, "r").getByTestId("retry").click();
  await move(frame(page, "r"), "2-2");
  await expect(frame(page, "r").getByTestId("verdict")).toContainText("Right!");
  await page.locator("#b").scrollIntoViewIfNeeded();
  await expect(frame(page, "b").getByTestId("full-game")).not.toHaveAttribute("href", /secret/);
  await tapCode(frame(page, "b"), "072");
  await expect.poll(async () => (await heard(page)).at(-1)).toEqual({ type: "end", id: "b", game: "bulls", outcome: "won", moves: 2 });
  // A retry is no game of the author's.
  expect((await heard(page)).filter(({ id }) => id === "r").map(({ type }) => type)).toEqual(["ready"]);
});

test("both ends ignore messages from anyone else", async ({ page, publish }) => {
  await publish(`${SCRIPT}<knobel-game id="a" game="nim" mode="21"></knobel-game>
    <iframe id="plain" src="APP/?embed=1&game=nim&heaps=4"></iframe><iframe name="sibling" src="APP/?embed=1&game=nim&heaps=5"></iframe>`);
  await expect(board(page.frameLocator("#plain"))).toBeVisible();
  await expect.poll(() => heard(page)).toHaveLength(1);
  await page.frame("sibling").evaluate(() => {
    parent.postMessage({ knobel: 1, type: "end", detail: {} }, "*");
    parent.frames[0].postMessage({ knobel: 1, type: "hello", sized: true }, "*");
  });
  await move(frame(page, "a"), "1-1");
  await expect.poll(async () => (await heard(page)).slice(0, 2).map(({ type }) => type)).toEqual(["ready", "move"]);
  await expect(page.frameLocator("#plain").locator("html")).not.toHaveAttribute("data-sized");
});

test("a plain sandboxed frame plays, review and further screens included", async ({ page, publish }) => {
  await publish(`<iframe id="a" sandbox="allow-scripts" width="360" height="560" src="APP/?embed=1&game=bulls&secret=072#?secret=abc"></iframe>
    <iframe id="b" sandbox="allow-scripts" width="360" height="560" src="APP/?embed=1&game=bulls&digits=3&guesser=bot"></iframe>`);
  const game = page.frameLocator("#a");
  await tapCode(game, "012");
  await page.keyboard.type("072\n");
  await expect(result(game)).toHaveAttribute("data-outcome", "won");
  await expect(game.locator('[data-exact="true"]')).toHaveCount(2);
  await game.getByTestId("new-game").click();
  await expect(game.getByTestId("pad")).toBeVisible();
  await expect(page.frameLocator("#b").getByTestId("bot-guess")).toBeVisible();
});

test("an article's boards come alive, and print as their fallback", async ({ page }) => {
  await page.goto("articles/nim.de.html");
  const first = page.locator("knobel-game").first();
  await first.scrollIntoViewIfNeeded();
  await expect(first.frameLocator("iframe").getByTestId("confirm")).toHaveText("Zug wählen");
  await page.emulateMedia({ media: "print" });
  await expect(first.locator("iframe")).toBeHidden();
  expect((await first.innerText()).length).toBeGreaterThan(20);
});

test("the builder previews a board, and its link, QR code and snippet all lead to it", async ({ page, publish }) => {
  const title = `"><script>window.hacked = 1</script> & [b]`;
  await page.goto("?view=builder");
  await page.getByLabel("Heaps", { exact: true }).fill("2, 2");
  await button(page, "Puzzle").click();
  await expect(error(page)).toContainText("no winning move");
  await page.getByLabel("Heaps", { exact: true }).fill("2 4 7");
  await page.getByLabel(/^Title/).fill(title);
  await expect(board(page.frameLocator("iframe"))).toHaveAttribute("data-heaps", "2,4,7");
  const link = await page.getByTestId("link").locator("pre").innerText();
  expect(link).toMatch(/\?game=nim&heaps=2,4,7&level=medium&puzzle=1&lang=en$/);
  await page.getByText("QR code for a classroom").click();
  expect(await scan(page, 300)).toBe(link);
  const [snippet, iframe] = await page.locator('[data-testid="snippet"] pre, [data-testid="iframe"] pre').allInnerTexts();
  await publish(snippet + iframe);
  await expect(board(page.frameLocator("knobel-game iframe"))).toHaveAttribute("data-heaps", "2,4,7");
  expect(await page.evaluate(() => [document.querySelector("knobel-game a").textContent, document.querySelector("iframe").title, window.hacked])).toEqual([title, title, undefined]);
});

test("a teacher builds a board for pairs, with hints", async ({ page }) => {
  await page.goto("?view=teach");
  await page.getByRole("link", { name: /^Build a board/ }).click();
  for (const choice of ["Two players", "Player 2", "With hints"]) await button(page, choice).click();
  await expect(page.getByRole("group", { name: "Level" })).toHaveCount(0);
  await page.goto(await page.getByTestId("link").locator("pre").innerText());
  await expect(page.getByText("Player 2 is to move.")).toBeVisible();
  await expect(page.getByTestId("hint")).toBeEnabled();
});

test("a lock's frame keeps its height while its code loads", async ({ page, publish }) => {
  await page.route("**/split_screens.wasm", () => {});
  await publish(`${SCRIPT}<knobel-game id="p" view="lock" number="1"></knobel-game>`);
  await expect(frame(page, "p").locator("[data-sized] .waiting")).toBeVisible();
  await expect(page.locator("#p iframe")).toHaveCSS("height", "560px");
  expect(await heard(page)).toEqual([]);
});

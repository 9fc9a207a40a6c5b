// Embedded boards, as a reader meets them.
import { SCRIPT, frame, test } from "./support/embedding.js";
import { expect } from "./support/fixtures.js";
import { board, button, giveUp, link, move, result, tapCode, turns } from "./support/play.js";
import { pointOn, quickly } from "./support/slips.js";
import { SWEEP } from "./support/sweep.js";

test.use({ blogHost: "127.0.0.1" });

const REVIEW = 'game="bulls" secret="271" guesses="012,345,016,207,280,271"';

test("a preview stores nothing", async ({ page }) => {
  await page.goto("?view=builder");
  await button(page, "Bulls and Cows").click();
  const preview = page.frameLocator("iframe");
  await giveUp(preview);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expect(preview.getByTestId("notice")).toHaveCount(0);
});

test("one snippet twice is two games, and so is one board on two pages", async ({ page, publish }) => {
  await page.goto("?view=builder");
  await button(page, "Two players").click();
  const [element, iframe] = await Promise.all(["snippet", "iframe"].map((id) => page.getByTestId(id).locator("pre").innerText()));
  await publish(iframe + iframe + element);
  const frames = [0, 1, 2].map((index) => page.locator("iframe").nth(index).contentFrame());
  for (const [index, step] of ["1-1", "2-1", "3-1"].entries()) await move(frames[index], step);
  await page.reload();
  for (const [index, left] of ["2,5,7", "3,4,7", "3,5,6"].entries()) {
    await page.locator("iframe").nth(index).scrollIntoViewIfNeeded();
    await expect(board(frames[index])).toHaveAttribute("data-heaps", left);
  }
  await publish(element, "other.html");
  await expect(board(frames[0])).toHaveAttribute("data-heaps", "3,5,7");
});

test("a finished game shows its result after a reload and after Back", async ({ page, publish }) => {
  await publish(`${SCRIPT}<knobel-game id="a" game="nim" heaps="3"></knobel-game>`);
  await move(frame(page, "a"), "1-3");
  await expect(result(frame(page, "a"))).toBeVisible();
  for (const comeBack of [() => page.reload(), () => page.goto("").then(() => page.goBack())]) {
    await comeBack();
    await expect(result(frame(page, "a"))).toHaveAttribute("data-outcome", "won");
  }
  await frame(page, "a").getByTestId("new-game").click();
  await expect(board(frame(page, "a"))).toHaveAttribute("data-heaps", "3");
});

test("Play on Knobel opens the same game", async ({ page, publish, context }) => {
  await publish(`${SCRIPT}<knobel-game id="b" game="bulls" secret="072" guesses="012"></knobel-game><knobel-game id="n" game="nim" heaps="4,5" vs="friend"></knobel-game>`);
  const follow = async (id) => (await Promise.all([context.waitForEvent("page"), frame(page, id).getByTestId("full-game").click()]))[0];
  await tapCode(frame(page, "b"), "720");
  const bulls = await follow("b");
  await tapCode(bulls, "072");
  await expect.poll(() => turns(bulls)).toEqual([["012", "2-0"], ["720", "0-3"], ["072", "3-0"]]);
  await bulls.close();
  await move(frame(page, "n"), "2-3");
  await expect(board(await follow("n"))).toHaveAttribute("data-heaps", "4,2");
});

test("in a sandbox, a board raises no alarm and gives the address to copy", async ({ page, publish, site }) => {
  await publish('<iframe sandbox="allow-scripts" width="360" height="560" src="APP/?embed=1&game=nim&heaps=4,5"></iframe>');
  const game = page.frameLocator("iframe");
  await game.getByTestId("full-game").click();
  await expect(game.getByText(`${site.url}?game=nim&heaps=4,5`)).toBeInViewport({ ratio: 1 });
  await expect(game.getByTestId("notice")).toHaveCount(0);
});

test("a board that shrinks stays in view, and the author's comes back", async ({ page, publish }) => {
  await publish(`${SCRIPT}<knobel-game id="a" ${REVIEW}></knobel-game><div style="height: 3000px"></div>`);
  const game = frame(page, "a");
  await game.getByTestId("skill").waitFor();
  await game.getByTestId("new-game").click();
  await expect(page.locator("#a iframe")).toHaveCSS("height", "560px");
  await expect(page.locator("#a iframe")).toBeInViewport({ ratio: 0.99 });
  await link(game, "Back to the first board").click();
  await expect(game.getByTestId("review-row")).toHaveCount(6);
});

test("in a tall frame the rules open where the tap was", async ({ page, publish }) => {
  await publish(`${SCRIPT}<div style="height: 500px"></div><knobel-game id="a" ${REVIEW}></knobel-game>`);
  const game = frame(page, "a");
  await game.getByTestId("skill").waitFor();
  await button(game, "Rules").click();
  await expect(button(game, "Close")).toBeInViewport({ ratio: 1 });
  await expect(game.getByRole("heading", { name: /^How to play/ })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(game, "Close").click();
  await expect(game.getByRole("dialog")).toBeHidden();
});

test("an article's board that promises the theory shows it", SWEEP, async ({ page }) => {
  await page.goto("articles/nim.en.html");
  const boards = await page.locator('knobel-game[title$="in view"]').all();
  expect(boards).toHaveLength(3);
  for (const [index, element] of boards.entries()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.frameLocator("iframe").getByTestId("theory")).toContainText([/remainder/, /Fours/, /22 safe/][index]);
  }
});

test("the builder keeps its draft over a reload", async ({ page }) => {
  await page.goto("?view=builder");
  await page.getByLabel("Heaps", { exact: true }).fill("4 9");
  await expect(board(page.frameLocator("iframe"))).toHaveAttribute("data-heaps", "4,9");
  await page.reload();
  await expect(page.getByLabel("Heaps", { exact: true })).toHaveValue("4 9");
});

test("a double tap picks nothing on a board that has moved under the finger", async ({ page, publish }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await publish(`${SCRIPT}<knobel-game id="a" game="nim" heaps="3,5,7" moves="1-2,2-2,1-1,3-4,2-3,3-3"></knobel-game><div style="height: 3000px"></div>`);
  const game = frame(page, "a");
  const again = await pointOn(game.getByTestId("new-game"));
  await quickly(page, async () => {
    await page.mouse.click(...again);
    await expect(page.locator("#a iframe")).toHaveCSS("height", "560px");
    const { x, y } = await game.locator('[data-move="2-5"]').boundingBox();
    await page.mouse.click(x + 10, y + 10);
  });
  await expect(game.locator(".marked")).toHaveCount(0);
});

test("a low felt shows all of its stones", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await page.goto("?game=nim&mode=set&take=1,3,4&heaps=20&practice=1&theory=1");
  await page.locator(".strip").waitFor();
  const [felt, heap] = await Promise.all([".felt", ".heap"].map((part) => page.locator(`#app ${part}`).boundingBox()));
  expect(heap.height).toBeLessThan(felt.height);
});

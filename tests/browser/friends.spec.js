import { expect, test as base } from "./support/fixtures.js";
import { board, button, error, giveUp, link, move, result, solve, tapCode, typeCode } from "./support/play.js";

const withoutClipboard = () => delete Navigator.prototype.clipboard;

const test = base.extend({
  /** Opens a link on the friend's device. */
  friendAt: async ({ browser }, use) => {
    const friend = await browser.newPage();
    await friend.addInitScript(withoutClipboard);
    await use((url) => friend.goto(url).then(() => friend));
    await friend.close();
  },
});

test.beforeEach(({ context }) => context.addInitScript(withoutClipboard));

async function sharedLink(page) {
  await page.getByTestId("share").click();
  return /http\S+/.exec(await page.getByTestId("share-text").innerText())[0];
}

test("a solved secret is sent as a challenge, and both results stand side by side", async ({ page, friendAt }) => {
  await page.goto("?game=bulls&secret=0724&guesses=1356,9870,0724");
  const challenge = await sharedLink(page);
  expect(new URL(challenge).search).not.toMatch(/0724|1356/);
  const friend = await friendAt(challenge);
  await expect(friend.getByText("Your friend needed 3 guesses.")).toBeVisible();
  await typeCode(friend, "0742");
  await typeCode(friend, "0724");
  await expect(friend.getByTestId("duel").getByRole("heading")).toHaveText(["You needed fewer guesses", "You: 2", "Friend: 3"]);
  await expect(friend.getByTestId("best")).toHaveAttribute("data-value", "");
  const reply = await sharedLink(friend);
  expect(reply.split("?")[1]).not.toMatch(/0724|0742/);
  await page.goto(reply);
  await expect(result(page)).toContainText("Your friend cracked it in 2");
  await expect(page.locator(".cheer")).toHaveCount(0);
  await expect(page.getByTestId("duel").getByRole("heading")).toHaveText(["Your friend wins", "You: 3", "Friend: 2"]);
  await friend.goto(reply);
  await expect(friend.getByTestId("receipt")).toContainText("That is your own link");
  await page.goto(challenge.slice(0, -4));
  await expect(error(page)).toContainText("cut short");
});

test("a chosen secret is sent as a challenge", async ({ page }) => {
  await page.goto("");
  await link(page, "Friends").click();
  await link(page, /^By link/).click();
  await link(page, /^Challenge/).click();
  await tapCode(page, "905");
  await page.goto(await sharedLink(page));
  await expect(page.getByTestId("receipt")).toContainText("That is your own link");
  await solve(page, 3, typeCode);
  await expect(result(page)).toHaveAttribute("data-secret", "905");
});

test("three people take turns on one device, with hidden secrets and a scoreboard", async ({ page }) => {
  await page.goto("?view=party");
  await page.getByRole("group", { name: "Players" }).getByRole("button", { name: "One more" }).click();
  await page.getByRole("group", { name: "Rounds" }).getByRole("button", { name: "One fewer" }).dblclick();
  await page.getByLabel(/^Names/).fill("Ada, <b>Bo</b>");
  await link(page, "Let’s go").click();
  await expect(page.locator(".intro")).toContainText("Ada, set a secret. <b>Bo</b>, look away!");
  await page.keyboard.type("072");
  await expect(page.getByTestId("entry")).toHaveText("•••");
  await page.keyboard.press("Enter");
  await typeCode(page, "123");
  await page.reload();
  await typeCode(page, "072");
  await button(page, "Next").click();
  await typeCode(page, "456");
  await giveUp(page);
  await button(page, "Next").click();
  await typeCode(page, "789");
  await typeCode(page, "789");
  await expect(result(page)).toContainText("Ada won.");
  await expect(page.getByTestId("scoreboard").locator("tbody tr")).toHaveText(["Ada11", "<b>Bo</b>22", "Player 31515"]);
});

test("Nim by correspondence passes a link back and forth to the end", async ({ page, friendAt }) => {
  const friend = await friendAt("about:blank");
  await page.goto("?game=nim&heaps=2,3&last=loses&vs=post");
  for (const [sender, receiver, step, left] of [[page, friend, "2-1", "2,2"], [friend, page, "1-2", "0,2"], [page, friend, "2-1", "0,1"], [friend, page, "2-1", "0,0"]]) {
    await move(sender, step);
    await receiver.goto(await sharedLink(sender));
    await expect(board(receiver)).toHaveAttribute("data-heaps", left);
  }
  await expect(result(page)).toHaveAttribute("data-outcome", "won");
  await expect(result(friend)).toHaveAttribute("data-outcome", "lost");
});

test("where there is a share sheet, it gets the link and nothing claims a copy", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await page.goto("?game=nim&heaps=2,3&vs=post");
  await move(page, "2-1");
  await page.getByTestId("share").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/^Your move in Nim: http\S+moves=2-1$/);
  await expect(page.locator(".delivery")).toHaveCount(0);
});

test("a challenge's link is still there after a reload, and after Back and Forward", async ({ page }) => {
  await page.goto("?view=challenge");
  await tapCode(page, "905");
  const address = await page.getByTestId("share-link").getAttribute("data-url");
  expect(await sharedLink(page)).toBe(address);
  for (const comeBack of [() => page.reload(), () => page.goBack().then(() => page.getByTestId("pad").waitFor()).then(() => page.goForward())]) {
    await comeBack();
    await expect(page.getByTestId("share-link")).toHaveAttribute("data-url", address);
  }
});

test("a second party of the same size is a fresh one, and the first can be continued", async ({ page }) => {
  for (const names of ["Ada, Bo", "Cy, Di"]) {
    await page.goto("?view=party");
    await page.getByLabel(/^Names/).fill(names);
    await link(page, "Let’s go").click();
    await expect(page.locator(".intro")).toContainText(`${names.split(",")[0]}, set a secret`);
    await typeCode(page, "072");
    await typeCode(page, "123");
  }
  await page.goBack();
  await link(page, /^Continue: Ada, Bo/).click();
  await typeCode(page, "072");
  await expect(result(page)).toContainText("Bo needed 2 guesses.");
});

test("a second game by correspondence with the same first move is a fresh one", async ({ page, friendAt }) => {
  for (let game = 0; game < 2; game++) {
    await page.goto("?game=nim&heaps=2,3&vs=post");
    await move(page, "2-1");
    const friend = await friendAt(await sharedLink(page));
    await expect(board(friend)).toHaveAttribute("data-heaps", "2,2");
    await move(friend, "1-1");
  }
});

test("a move by correspondence that was left unsent can be continued", async ({ page }) => {
  await page.goto("?view=friends");
  await link(page, /^By link/).click();
  await link(page, /^Nim/).click();
  await move(page, "1-2");
  await page.goBack();
  await link(page, /^Nim/).click();
  await expect(board(page)).toHaveAttribute("data-heaps", "21");
  await page.goBack();
  await page.goBack();
  await link(page, /^Game \d+ .*You left 19/).click();
  expect(await sharedLink(page)).toMatch(/moves=1-2$/);
});

test("a challenge that is given up stays so, and that can be sent", async ({ page, friendAt }) => {
  await page.goto("?view=challenge");
  await tapCode(page, "905");
  const challenge = await sharedLink(page);
  const friend = await friendAt(challenge);
  await giveUp(friend);
  await friend.goto(page.url().split("?")[0]);
  await friend.goto(challenge);
  await expect(result(friend)).toHaveAttribute("data-outcome", "gave-up");
  await page.goto(await sharedLink(friend));
  await expect(result(page)).toContainText("Your friend gave up");
});

test("one's own link by correspondence keeps one's seat, and each game is listed with whose move it is", async ({ page, friendAt }) => {
  const sent = [];
  for (const step of ["2-1", "2-2"]) {
    await page.goto("?game=nim&heaps=2,3&vs=post");
    await move(page, step);
    sent.push(await sharedLink(page));
  }
  await page.goto(sent[0]);
  await expect(page.getByTestId("receipt")).toContainText("That is your own link");
  await expect(board(page)).toHaveAttribute("data-turn", "opponent");
  const friend = await friendAt(sent[0]);
  await move(friend, "1-1");
  await page.goto(await sharedLink(friend));
  await expect(board(page)).toHaveAttribute("data-turn", "you");
  await page.goto("?view=friends");
  const games = page.getByTestId("post-games");
  await expect(games.getByRole("link")).toHaveText([/Your turn/, /Your friend is to play/]);
  for (let taps = 0; taps < 2; taps++) await games.getByTestId("remove").last().click();
  await expect(games.getByRole("link")).toHaveText([/Your turn/]);
});

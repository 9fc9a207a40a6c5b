import { findings } from "./support/axe.js";
import { expect } from "./support/fixtures.js";
import { inTurn, lineTo, playOn, playToLastStone, seek } from "./support/online.js";
import { board, button, heaps, legalMoves, limit, link, move, result } from "./support/play.js";
import { SWEEP } from "./support/sweep.js";
import { outcomes, rating, test } from "./support/town.js";

const clocks = (page) => page.getByTestId("clock").evaluateAll((all) => all.map(({ dataset }) => Number(dataset.value)));
const countdown = async (page) => Number(/(\d+) s\.$/.exec(await page.getByTestId("silence").innerText())[1]);
const takeOne = async (page) => move(page, legalMoves(await heaps(page), await limit(page))[0].written);

/** How far apart the two screens' clocks are, in milliseconds. */
async function disagreement(pages) {
  const [[mine, theirs], [own, other]] = await Promise.all(pages.map(clocks));
  return Math.max(Math.abs(mine - other), Math.abs(theirs - own));
}

test("a last stone taken while the relay is down wins nothing until it is settled", SWEEP, async ({ town }) => {
  test.setTimeout(150_000);
  const { pair, relays } = await town("nostr-sdk");
  const [taker, other] = await playToLastStone(await pair());
  await relays[0].stop();
  await takeOne(taker);
  await expect(taker.getByTestId("unsettled")).toContainText("Keep this page open");
  await expect(result(taker)).toHaveCount(0);
  await expect(taker.getByTestId("confirm")).toBeHidden();
  expect(await findings(taker)).toEqual([]);
  await taker.goto("about:blank");
  await relays[0].restart();
  await expect(other.getByTestId("unsettled")).toContainText("once your opponent is back", { timeout: 45_000 });
  await other.getByTestId("new-game").click();
  await expect(other.getByTestId("earlier-game")).toContainText("not settled yet");
  expect(await rating(other)).toBe(1500);
  await taker.goBack();
  // The draw decides whether the last stone wins, and so whether the two claims conflict.
  await expect(result(taker)).toHaveAttribute("data-outcome", /aborted|lost/);
  const hasLost = (await result(taker).getAttribute("data-outcome")) === "lost";
  await expect(other.getByTestId("earlier-game")).toContainText(hasLost ? "you won (+242)" : "has no winner");
});

test("both screens show the same clocks through an outage, whatever a device's clock is set to", SWEEP, async ({ town }) => {
  const { pair, relays } = await town("nostr-sdk");
  const pages = await pair();
  await playOn(pages, 2);
  await relays[0].stop();
  await expect(pages[0].getByTestId("silence")).toContainText("Your clock keeps running");
  await pages[0].evaluate(() => (Date.now = ((now) => () => now() + 3_600_000)(Date.now)));
  await expect.poll(async () => (await clocks(pages[1]))[1], { timeout: 20_000 }).toBeLessThan(52_000);
  await expect.poll(() => disagreement(pages)).toBeLessThan(1_000);
  await relays[0].restart();
  for (const page of pages) await expect(page.getByTestId("silence")).toHaveCount(0, { timeout: 20_000 });
  await playOn(pages, 1);
  await expect.poll(() => disagreement(pages)).toBeLessThan(1_000);
});

test("a player whose line is cut counts down with the opponent, and learns of the loss", SWEEP, async ({ town }) => {
  test.setTimeout(120_000);
  const { visit, relays, site } = await town("nostr-sdk");
  const line = await lineTo(relays[0]);
  const stayer = await visit();
  await seek(stayer);
  site.files["config.json"] = JSON.stringify({ relays: [line.url] });
  const victim = await visit();
  await seek(victim);
  await playOn([stayer, victim], 2);
  line.cut();
  await expect(stayer.getByTestId("silence")).toContainText("gone quiet", { timeout: 20_000 });
  await expect(victim.getByTestId("silence")).toContainText("you can lose in");
  const [one, other] = await Promise.all([stayer, victim].map(countdown));
  expect(Math.abs(one - other)).toBeLessThanOrEqual(2);
  await expect(result(stayer)).toHaveAttribute("data-outcome", "won", { timeout: 20_000 });
  line.mend();
  await expect(result(victim)).toContainText("You were away for too long.", { timeout: 20_000 });
});

test("an offer of a rematch outlasts a reload", async ({ town }) => {
  const pages = await (await town("nostr-sdk")).pair();
  await pages[0].getByTestId("abort").click();
  await pages[0].getByTestId("rematch").click();
  await expect(button(pages[1], "Accept the rematch")).toBeVisible();
  await pages[0].reload();
  await expect(button(pages[0], "Rematch offered…")).toBeVisible();
  await button(pages[1], "Accept the rematch").click();
  await expect(board(pages[1])).toHaveAttribute("data-turn", "you");
  await playOn(pages);
  expect(await outcomes(pages)).toEqual(["lost", "won"]);
});

test("an invitation outlasts Back, Forward and a reload, and only Cancel ends it", async ({ town }) => {
  const { visit } = await town("nostr-sdk");
  const host = await visit("");
  await link(host, "Friends").click();
  await link(host, /^Live/).click();
  await link(host, /^Rated Nim/).click();
  await host.getByTestId("consent").click();
  await host.getByTestId("invite").click();
  const cancelled = await host.getByTestId("invitation-link").innerText();
  await button(host, "Cancel").click();
  await host.getByTestId("invite").click();
  const invitation = await host.getByTestId("invitation-link").innerText();
  expect(invitation).not.toBe(cancelled);
  await host.goBack();
  await expect(link(host, /^Rated Nim/)).toBeVisible();
  await host.goForward();
  await expect(host.getByTestId("invitation-link")).toHaveText(invitation);
  await host.reload();
  await expect(host.getByTestId("invitation-link")).toHaveText(invitation);
  const guest = await visit(invitation);
  await guest.getByTestId("consent").click();
  await playOn([host, guest], 2);
});

test("two tabs in two rated games each return to their own", SWEEP, async ({ town }) => {
  const { visit } = await town("nostr-sdk");
  const tabs = [await visit()];
  await tabs[0].getByTestId("consent").click();
  tabs.push(await tabs[0].context().newPage());
  await tabs[1].goto(tabs[0].url());
  await expect(tabs[1].getByTestId("rating")).toBeVisible();
  const games = [];
  for (const tab of tabs) {
    const opponent = await visit();
    await seek(opponent);
    await tab.getByTestId("find-opponent").click();
    games.push(await inTurn([tab, opponent]));
  }
  const names = (tab) => tab.locator(".seat .name");
  for (const [index, tab] of tabs.entries()) {
    const before = await names(tab).allInnerTexts();
    await tab.goto("about:blank");
    // The other game is then the one that was saved last.
    await playOn(games[1 - index], 1);
    await tab.goBack();
    await expect(names(tab)).toHaveText(before);
  }
  for (const game of games) await playOn(game, 1);
});

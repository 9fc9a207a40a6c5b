import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { findings } from "./support/axe.js";
import { exported, upload } from "./support/backup.js";
import { expect } from "./support/fixtures.js";
import { compareRound, inTurn, playOn, seek, startRelay } from "./support/online.js";
import { board, button, error, heaps, link, result, solve, typeCode } from "./support/play.js";
import { ROOT } from "./support/server.js";
import { doubleTap } from "./support/slips.js";
import { SWEEP, sweepUnless } from "./support/sweep.js";
import { LOBBY, outcomes, rating, test } from "./support/town.js";

for (const implementation of ["nostr-sdk", "nostr-relay"]) {
  test(`two strangers play a rated game and a rematch through ${implementation}`, sweepUnless(implementation === "nostr-sdk"), async ({ town }) => {
    const pages = await (await town(implementation)).pair();
    const start = await heaps(pages[0]);
    expect(await findings(pages[1])).toEqual([]);
    await playOn(pages);
    expect(await outcomes(pages)).toEqual(["lost", "won"]);
    expect(await findings(pages[1])).toEqual([]);
    const ratings = [await rating(pages[0]), await rating(pages[1])];
    expect(ratings[0] + ratings[1]).toBe(3000);
    expect(ratings[0] > 1500).toBe((await result(pages[0]).getAttribute("data-outcome")) === "won");
    await pages[0].getByTestId("rematch").click();
    await button(pages[1], "Accept the rematch").click();
    await expect(board(pages[1])).toHaveAttribute("data-turn", "you");
    expect(await heaps(pages[1])).toEqual(start);
    await pages[1].getByTestId("abort").click();
    expect(await outcomes(pages)).toEqual(["aborted", "aborted"]);
    await pages[0].getByTestId("new-game").click();
    await pages[0].reload();
    await expect(pages[0].getByTestId("rating-history")).toHaveAccessibleName(`Your latest ratings: 1500, ${ratings[0]}`);
  });
}

test("a game goes on through a reload and the loss of one of two relays, to a resignation", async ({ town }) => {
  const { pair, relays } = await town("nostr-sdk", "nostr-sdk");
  const pages = await pair();
  await playOn(pages, 1);
  await relays[0].stop();
  await playOn(pages, 1);
  await pages[0].reload();
  await playOn(pages, 1);
  await inTurn(pages);
  const confirm = await pages[0].getByTestId("confirm").boundingBox();
  await doubleTap(pages[0], pages[0].getByTestId("give-up"), { by: "mouse" });
  expect(await pages[0].getByTestId("confirm").boundingBox()).toEqual(confirm);
  await button(pages[0], "Really?").click();
  await expect(result(pages[1])).toContainText("Your opponent resigned.");
  expect(await outcomes(pages)).toEqual(["lost", "won"]);
});

test("a rated game that is left by the arrow has a way back in sight", async ({ town }) => {
  const pages = await (await town("nostr-sdk")).pair();
  await playOn(pages, 2);
  await pages[0].locator(".back").click();
  await expect(pages[0].getByTestId("left-game")).toBeInViewport();
  expect(await findings(pages[0])).toEqual([]);
  await pages[0].getByTestId("left-game").click();
  await playOn(pages);
  await pages[0].locator(".back").click();
  await expect(pages[0].locator("#play-nim")).toBeVisible();
  await expect(pages[0].getByTestId("left-game")).toHaveCount(0);
});

test("a clock runs out, and an opponent leaves and learns the result on returning", SWEEP, async ({ town }) => {
  test.setTimeout(150_000);
  const slow = await (await town("nostr-sdk")).pair();
  await playOn(slow, 2);
  const [stayer, leaver] = await (await town("nostr-sdk")).pair();
  await playOn([stayer, leaver], 2);
  await leaver.goto("about:blank");
  await expect(stayer.getByTestId("silence")).toContainText("gone quiet", { timeout: 20_000 });
  await expect(result(stayer)).toContainText("Your opponent left.", { timeout: 30_000 });
  await leaver.goBack();
  await expect(result(leaver)).toHaveAttribute("data-outcome", "lost");
  await expect(result(slow[0])).toContainText("Your time ran out.", { timeout: 70_000 });
  await expect(result(slow[1])).toHaveAttribute("data-outcome", "won");
});

test("nothing connects before consent, an empty lobby says so, and one can practise there", async ({ town }) => {
  const { visit, relays } = await town("nostr-sdk");
  const page = await visit("");
  await link(page, "Friends").click();
  await link(page, /^Live/).click();
  await link(page, /^Rated Nim/).click();
  await page.getByTestId("find-opponent").click();
  await expect(page.getByText("as soon as you have agreed")).toBeVisible();
  await expect(page.locator(".relays")).toHaveText(relays[0].url);
  await expect(page.getByText("A relay may keep all of that for good")).toBeVisible();
  expect([page.sockets, await rating(page)]).toEqual([[], 1500]);
  await page.getByTestId("consent").click();
  await expect(page.getByTestId("lobby-status")).toContainText("Nobody else is here");
  expect(page.sockets).toEqual([`${relays[0].url}/`]);
  await button(page, "Practise meanwhile").click();
  await expect(page.getByTestId("verdict")).toContainText("Find the winning move");
  await seek(await visit());
  await expect(page.getByTestId("clock")).toHaveCount(2, { timeout: 20_000 });
});

test("a consent that is withdrawn is asked for again, and a typed code finds its host", async ({ town }) => {
  const { visit } = await town("nostr-sdk");
  const [host, guest] = [await visit(), await visit()];
  for (const page of [host, guest]) await page.getByTestId("consent").click();
  await guest.goto("?view=settings");
  await button(guest, /^Withdraw my consent/).click();
  await host.getByTestId("invite").click();
  const code = await host.getByTestId("invitation-code").innerText();
  await guest.goto(LOBBY);
  await guest.getByLabel(/Paste it here/).fill(code.toUpperCase().replace(/..../g, "$& "));
  await guest.keyboard.press("Enter");
  await expect(guest.getByText("You are invited")).toBeVisible();
  expect(guest.sockets).toEqual([]);
  await guest.getByTestId("consent").click();
  await expect(host.getByTestId("clock")).toHaveCount(2, { timeout: 20_000 });
});

test("an invitation brings its relay, which needs consent, and works once", async ({ town }) => {
  const { visit, relays, site } = await town("nostr-sdk");
  site.files["config.json"] = '{"relays": []}';
  const host = await visit();
  await expect(link(host, /^Nim Each move/)).toBeVisible();
  await link(host, "Settings").click();
  await host.getByLabel("Your relays").fill("https://relay.example");
  await expect(error(host)).toContainText("starts with wss://");
  await host.getByLabel("Your relays").fill(relays[0].url);
  await host.goBack();
  await host.getByTestId("consent").click();
  await host.getByTestId("invite").click();
  await expect(host.getByTestId("qr")).toBeVisible();
  expect(await findings(host)).toEqual([]);
  const invitation = await host.getByTestId("invitation-link").innerText();
  const guest = await visit(invitation);
  await expect(guest.locator(".relays")).toHaveText(`${relays[0].url} from the invitation`);
  expect(guest.sockets).toEqual([]);
  await guest.getByTestId("consent").click();
  await playOn([host, guest], 1);
  await guest.reload();
  await playOn([host, guest], 1);
  const late = await visit();
  await late.getByLabel(/Paste it here/).fill(`Have a look: ${invitation}`);
  await button(late, "Join").click();
  await late.getByTestId("consent").click();
  await expect(error(late)).toContainText("used already");
});

test("key and rating move with the export, the key only when asked for", async ({ town }) => {
  const { pair, visit } = await town("nostr-sdk");
  const [page, other] = await pair();
  await playOn([page, other]);
  await page.getByTestId("new-game").click();
  const profile = await page.locator(".card:has(.rating)").innerText();
  await page.goto("?view=settings");
  expect((await exported(page)).toString()).not.toContain("online-key");
  await page.locator("#export-key").check();
  await expect(page.getByText("holds your secret key")).toBeVisible();
  const file = await exported(page);
  const laptop = await visit();
  await expect(laptop.getByTestId("rating")).toBeVisible();
  await laptop.goto("?view=settings");
  const key = () => laptop.evaluate(() => localStorage["knobel:online-key"]);
  const ownKey = await key();
  await upload(laptop, file);
  await expect(laptop.getByText("All done: 1 new result")).toBeVisible();
  expect(await key()).toBe(ownKey);
  await laptop.getByTestId("take-key").click();
  await laptop.goto(LOBBY);
  await expect(laptop.locator(".card:has(.rating)")).toHaveText(profile, { useInnerText: true });
  await expect(laptop.getByTestId("consent")).toBeVisible();
});

test("a solved round is compared with other players' real rounds, and with none when alone", async ({ town }) => {
  const { visit } = await town("nostr-sdk");
  const play = async () => {
    const page = await visit("?game=bulls&digits=3");
    await solve(page, 3, typeCode);
    await link(page, "Compare with others").click();
    expect(page.sockets).toEqual([]);
    return compareRound(page);
  };
  await expect((await play()).getByTestId("comparison")).toHaveCount(0);
  const second = await play();
  await expect(second.getByTestId("comparison")).toContainText("From 2 rounds by 1 player");
  expect(await findings(second)).toEqual([]);
});

test("`cargo site serve` points a classroom's plain HTTP page at its relay", async ({ playwright, launchOptions }, { outputDir }) => {
  const relay = await startRelay();
  await mkdir(outputDir, { recursive: true });
  await writeFile(`${outputDir}/relay`, `${relay.url}\n`);
  const server = spawn("cargo", ["site", "serve", "--port", "0", "--relay-from", `${outputDir}/relay`], { cwd: ROOT });
  // A name other than localhost makes the page an insecure context.
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--host-resolver-rules=MAP classroom.test 127.0.0.1"] });
  try {
    const [address] = /http\S+/.exec(await once(server.stdout, "data"));
    const pages = [await browser.newPage(), await browser.newPage()];
    for (const page of pages) {
      await page.goto(address.replace("127.0.0.1", "classroom.test") + LOBBY);
      await expect(page.locator(".relays")).toHaveText(relay.url.replace("127.0.0.1", "classroom.test"));
      await seek(page);
    }
    expect(await pages[0].evaluate(() => isSecureContext)).toBe(false);
    await playOn(pages);
    expect(await outcomes(pages)).toEqual(["lost", "won"]);
  } finally {
    server.kill();
    await Promise.all([browser.close(), relay.stop()]);
  }
});

test("a faulty config.json is explained in the settings, and a dead relay is shown as such", async ({ town }) => {
  const { visit, site, relays } = await town("nostr-sdk");
  await relays[0].stop();
  const page = await visit();
  await seek(page);
  await expect(page.locator(".relays")).toContainText("unreachable");
  site.files["config.json"] = '{"relays": "wss://relay.example"}';
  await page.goto("?view=settings");
  await expect(error(page)).toContainText("config.json cannot be used");
});

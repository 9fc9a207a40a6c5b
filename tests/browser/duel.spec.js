import { basename, join } from "node:path";
import { findings } from "./support/axe.js";
import { remove, run, temporaryFolder } from "./support/builds.js";
import { crack, guess, meet, roundTitles, sentLink, setSecret } from "./support/duel.js";
import { expect } from "./support/fixtures.js";
import { button, error, link, result, turns } from "./support/play.js";
import { ROOT } from "./support/server.js";
import { SWEEP } from "./support/sweep.js";
import { outcomes, test } from "./support/town.js";

async function invite(visit, rounds) {
  const page = await visit("?view=friends");
  await link(page, /^By link/).click();
  await link(page, /^Duel/).click();
  await page.locator(`#rounds-${rounds}`).click();
  await page.getByTestId("duel-by-link").click();
  await setSecret(page, "987");
  return page;
}

const goOn = (page) => page.getByTestId("next-round").click();
/** Without the site's address, whose port may hold a secret's digits. */
const markup = async (page) => (await page.locator("#app").innerHTML()).replaceAll(new URL(page.url()).origin, "");

test("two profiles play three rounds by link on the packed site, and go on to a review and a rematch", SWEEP, async ({ town }) => {
  const [{ site, visit }, folder] = [await town(), await temporaryFolder()];
  const archive = (await run(join(ROOT, "scripts/pack"), ["--no-build", "--to", folder])).stdout.trim();
  await run("tar", ["-xzf", archive], { cwd: folder });
  Object.assign(site, { folder: join(folder, basename(archive, ".tar.gz")), files: {} });
  const links = [];
  const send = async (from, to) => to.goto(links[links.push(await sentLink(from)) - 1]);

  const [mia, ben] = [await invite(visit, 3), await visit("")];
  await mia.getByLabel(/Your name/).fill("<b>Mia</b>");
  await send(mia, ben);
  await expect(ben.locator(".intro")).toContainText("<b>Mia</b> has a secret for you to crack.");
  await setSecret(ben, "876");
  await crack(ben, "987", 3);
  await goOn(ben);
  await setSecret(ben, "765");
  await send(ben, mia);

  await crack(mia, "876", 2);
  await expect(roundTitles(mia)).toHaveText("Round 1 · You win it");
  await goOn(mia);
  await setSecret(mia, "654");
  await crack(mia, "765", 4);
  await goOn(mia);
  await setSecret(mia, "543");
  await send(mia, ben);

  await expect(roundTitles(ben)).toHaveText("Round 1 · <b>Mia</b> wins it");
  await goOn(ben);
  await crack(ben, "654", 4);
  await goOn(ben);
  await setSecret(ben, "432");
  await crack(ben, "543", 3);
  await send(ben, mia);

  await goOn(mia);
  await crack(mia, "432", 2);
  await send(mia, ben);
  expect([await result(mia).getAttribute("data-outcome"), await result(ben).getAttribute("data-outcome")]).toEqual(["won", "lost"]);
  await expect(roundTitles(mia)).toHaveText(["Round 1 · You win it", "Round 2 · A draw", "Round 3 · You win it"]);
  await expect(ben.getByTestId("skill")).toHaveCount(6);
  expect(links.filter((sent) => sent.length >= 500)).toEqual([]);
  expect([mia.sockets, ben.sockets]).toEqual([[], []]);

  await link(ben, /: You$/).first().click();
  await expect(result(ben)).toHaveAttribute("data-secret", "987");
  await link(ben, "Back to the duel").click();
  await ben.getByTestId("rematch").click();
  await expect(ben.getByTestId("set-secret")).toContainText("Round 1 of 3");
  await remove(folder);
});

test("an old, own, repeated or cut-off link loses nothing and gives no second try", async ({ town }) => {
  const { visit } = await town();
  const mia = await invite(visit, 1);
  const first = await sentLink(mia);
  await mia.goto(first);
  await expect(mia.getByTestId("receipt")).toContainText("your own link");

  const ben = await visit(first);
  await setSecret(ben, "876");
  await guess(ben, "912");
  await ben.goto(first);
  await expect(ben.getByTestId("receipt")).toContainText("nothing new");
  expect(await turns(ben)).toEqual([["912", "1-0"]]);
  expect(await markup(ben)).not.toContain("987");
  await ben.goto(first.slice(0, -5));
  await expect(error(ben)).toContainText("cut off");
  await link(ben, "Your duels").click();
  await link(ben, /Your turn/).click();
  await guess(ben, "987");

  await mia.goto("?view=duel");
  await expect(mia.getByTestId("duels")).toContainText("is to play");
  await mia.getByLabel(/Paste it here/).fill(`Your turn in our duel: ${await sentLink(ben)} :)`);
  await button(mia, "Open").click();
  await crack(mia, "876", 2);
  await expect(result(mia)).toHaveAttribute("data-outcome", "drawn");
  await mia.goto(first);
  await expect(result(mia)).toHaveAttribute("data-outcome", "drawn");

  await mia.getByTestId("rematch").click();
  await mia.getByTestId("draw-secret").click();
  await link(mia, "Send your result").click();
  await button(mia, "Send your result").click();
  await mia.getByTestId("rematch").click();
  await expect(mia.getByTestId("turn-over")).toBeVisible();
  await expect(link(mia, "Send your result")).toHaveCount(0);
});

test("two at one device hand it over, and neither sees the other's secret", async ({ town }) => {
  const page = await (await town()).visit("?view=duel");
  const takeOver = async (name) => {
    await expect(page.getByTestId("handover")).toHaveText(`Hand the device to ${name}`);
    await page.getByTestId("take-over").click();
  };
  await page.locator("#rounds-1").click();
  await page.getByTestId("duel-on-device").click();
  await takeOver("Player 1");
  await setSecret(page, "987");
  await page.reload();
  await takeOver("Player 2");
  expect(await markup(page)).not.toContain("987");
  await setSecret(page, "876");
  await guess(page, "012");
  await takeOver("Player 1");
  await guess(page, "876");
  await expect(result(page)).toContainText("Player 1 wins the duel");
});

test("a live duel goes on through a reload and an outage, to a rematch that one leaves", SWEEP, async ({ town }) => {
  const { visit, relays } = await town("nostr-sdk");
  const [host, guest] = await meet(visit);
  await setSecret(host, "987");
  await setSecret(guest, "876");
  await guess(host, "812");
  await expect(guest.getByTestId("race")).toContainText("tried 812");
  await host.reload();
  await expect.poll(() => turns(host)).toEqual([["812", "1-0"]]);
  expect(await findings(host)).toEqual([]);

  await relays[0].stop();
  await expect(guest.getByTestId("silence")).toContainText("connection");
  await guess(guest, "712");
  await relays[0].restart();
  await guess(host, "876");
  await expect(guest.getByTestId("race")).toContainText("can still draw", { timeout: 30_000 });
  await guess(guest, "978");
  expect([await result(host).getAttribute("data-outcome"), await result(guest).getAttribute("data-outcome")]).toEqual(["won", "lost"]);
  await expect(guest.getByTestId("duel-round")).toContainText("To crack: 987");
  expect(await findings(guest)).toEqual([]);

  const late = await visit(guest.url());
  await late.getByTestId("consent").click();
  await expect(error(late)).toContainText("used already");

  for (const page of [host, guest]) await page.getByTestId("rematch").click();
  await host.getByTestId("draw-secret").click();
  await host.getByTestId("leave").click();
  await button(host, "Really?").click();
  expect(await outcomes([host, guest])).toEqual(["gave-up", "won"]);
  await link(guest, "Your duels").click();
  await expect(guest.getByTestId("duels")).toContainText("Finished · Live");
});

test("a live duel can be left while the opponent stalls, and then be removed", async ({ town }) => {
  const [host, guest] = await meet((await town("nostr-sdk")).visit);
  await setSecret(host, "987");
  await setSecret(guest, "876");
  await guess(host, "812");
  await expect(host.getByTestId("hold-up")).toContainText(/\S/);
  for (let taps = 0; taps < 2; taps++) await host.getByTestId("leave").click();
  expect(await outcomes([host, guest])).toEqual(["gave-up", "won"]);
  await link(host, "Your duels").click();
  for (let taps = 0; taps < 2; taps++) await host.getByTestId("remove").click();
  await host.reload();
  await expect(host.getByTestId("duel-by-link")).toBeVisible();
  await expect(host.getByTestId("duels")).toHaveCount(0);
});

import { findings } from "./support/axe.js";
import { expect } from "./support/fixtures.js";
import { seek } from "./support/online.js";
import { board, error, link } from "./support/play.js";
import { sweepUnless } from "./support/sweep.js";
import { LOBBY, test } from "./support/town.js";

for (const [name, config] of [["no relay", '{"relays": []}'], ["a faulty list of relays", '{"relays": "wss://relay.example"}']]) {
  test(`a site with ${name} offers what does work, in a player's words`, sweepUnless(name === "no relay"), async ({ town }) => {
    const { visit, site } = await town();
    site.files["config.json"] = config;
    const offers = {
      "?view=live": [/^Duel/, /^Challenge/, /^Nim/, /^Against the clock/],
      [LOBBY]: [/^Duel/, /^Challenge/, /^Nim/, /^Against the clock/, "Settings"],
      "?view=compare": [/^Duel/, /^Challenge/],
    };
    const page = await visit("");
    for (const [query, names] of Object.entries(offers)) {
      await page.goto(query);
      for (const offer of names) await expect(link(page, offer)).toBeVisible();
      await expect(error(page)).toHaveCount(0);
      await expect(page.locator("#app")).not.toContainText(/Nostr|config\.json/);
      await expect(link(page, /^Rated Nim/)).toHaveCount(0);
    }
    await expect(page.getByTestId("against-optimum")).toContainText("5.21");
  });
}

test("a player plays Blitz in an empty lobby, and a hidden tab's title and a sound tell of an opponent", async ({ town }) => {
  const { visit } = await town("nostr-sdk");
  const page = await visit();
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      // Blitz has sounds of its own.
      if ([660, 880].includes(this.frequency.value)) (window.tones ??= []).push(this.context.state);
      start.call(this, when);
    };
  });
  await seek(page);
  await page.getByTestId("blitz-meanwhile").click();
  await page.getByTestId("new-game").click();
  await expect(board(page)).toBeVisible();
  await expect(page.getByTestId("lobby-status")).toContainText("Nobody else is here");
  const usualTitle = await page.title();
  // A hidden tab gets no frames.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await seek(await visit());
  await expect(page).toHaveTitle("● Your opponent is here!", { timeout: 20_000 });
  expect(await page.evaluate(() => window.tones)).toEqual(["running", "running"]);
  await expect(page.getByTestId("arrival")).toBeVisible();
  await page.keyboard.press("Shift");
  await expect(page.getByTestId("arrival")).toHaveCount(0);
  await expect(page).toHaveTitle(usualTitle);
});

for (const implementation of ["nostr-sdk", "nostr-relay"]) {
  test(`the settings test ${implementation}, and say what is missing once it is down`, sweepUnless(implementation === "nostr-sdk"), async ({ town }) => {
    const { visit, relays } = await town(implementation);
    const page = await visit("?view=settings");
    await expect(page.getByTestId("test-relay")).toBeVisible();
    expect(page.sockets).toEqual([]);
    await page.getByTestId("test-relay").click();
    await expect(page.getByTestId("verdict")).toHaveText("This relay has all that Knobel needs.", { timeout: 20_000 });
    expect(await findings(page)).toEqual([]);
    await relays[0].stop();
    await page.getByTestId("test-relay").click();
    await expect(page.getByTestId("verdict")).toHaveText("This relay cannot carry a game.");
    await expect(page.getByTestId("relay-test")).toContainText("Missing: A connection.");
  });
}

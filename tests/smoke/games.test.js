// Both games from start to review, in the browser that scripts/smoke names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { Key } from "selenium-webdriver";
import { clue, codes, winningMoves } from "../browser/support/play.js";
import { serve } from "../browser/support/server.js";
import { launch } from "./browsers.js";
import { Page, hook } from "./page.js";

const BOARD = hook("nim-board");
const rounds = readFileSync(new URL("../data/bulls-review.jsonl", import.meta.url), "utf8").trim().split("\n").map((line) => JSON.parse(line));

/** A driver that stops answering would otherwise be waited for without end. */
const LIMIT = { timeout: 120_000 };

let site, driver, page;

before(async () => {
  site = await serve();
  driver = await launch(process.env.SMOKE_BROWSER);
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  page = new Page(driver, site);
  const capabilities = await driver.getCapabilities();
  console.log(capabilities.getBrowserName(), capabilities.getBrowserVersion());
}, LIMIT);

after(() => Promise.all([driver?.quit(), site?.stop()]), LIMIT);

function smoke(name, query, play) {
  test(name, LIMIT, async () => {
    await page.open(`${query}&lang=en`);
    await play();
    assert.deepEqual(await page.errors(), []);
  });
}

/** Calls `move` with the heaps on each of the player's turns, and gives the outcome. */
async function playNim(move) {
  for (;;) {
    const [{ turn, heaps }] = await page.waitFor(`${BOARD}:not([data-turn="opponent"])`);
    if (turn === "over") return (await page.waitFor(hook("result")))[0].outcome;
    await move(heaps.split(",").map(Number));
    await page.waitFor(`${BOARD}:not([data-heaps="${heaps}"])`);
  }
}

smoke("Heaps is won by clicks", "?game=nim&mode=heaps&level=hard", async () => {
  const outcome = await playNim(async (heaps) => {
    await page.click(`[data-move="${winningMoves(heaps)[0]}"]`);
    await page.click(hook("confirm"));
  });
  assert.equal(outcome, "won");
  // The service worker fetches the file once more for its cache, after its own script.
  const beforeCaching = site.requests.slice(0, [...site.requests, "sw.js"].indexOf("sw.js"));
  assert.equal(beforeCaching.filter((path) => path.endsWith("page_bg.wasm")).length, 1);
});

smoke("21 is lost by keys, and the review finds the mistake", "?game=nim&mode=21&level=hard", async () => {
  assert.equal(await playNim(([stones]) => page.press(String(Math.min(stones, 3)), Key.ENTER)), "lost");
  const [{ ply, text }] = await page.waitFor(hook("mistake"));
  assert.equal(ply, "1");
  assert.match(text, /You were winning at 21\. You took 3\./);
});

smoke("a drawn secret is found by clicks, and the statistics count it", "?game=bulls&digits=3", async () => {
  let [fitting, made] = [codes(3), 0];
  while (fitting.length) {
    for (const digit of fitting[0]) await page.click(`[data-digit="${digit}"]`);
    await page.click(hook("confirm"));
    const { code, bulls, cows } = (await page.waitFor(hook("guess"), ++made)).at(-1);
    fitting = fitting.slice(1).filter((secret) => clue(secret, code) === `${bulls}-${cows}`);
  }
  await page.waitFor(`${hook("result")}[data-outcome="won"]`);
  assert.deepEqual(await page.errors(), []);

  await page.open("?view=stats&lang=en");
  const [{ text }] = await page.waitFor(".records .figures");
  assert.deepEqual(text.match(/[\d.]+/g), [`${made}`, `${made}.00`, "1", "0"]);
});

const { secret, guesses } = rounds.find((round) => round.secret.length === 4);

smoke("four digits are found by keys, and the worker prices each guess exactly", `?game=bulls&secret=${secret}`, async () => {
  await driver.executeScript(() => {
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        this.addEventListener("message", ({ ports }) => (window.workerPorts = ports.length));
      }
    };
  });
  for (const [index, { guess }] of guesses.entries()) {
    await page.press(guess, Key.ENTER);
    await page.waitFor(hook("guess"), index + 1);
  }
  const rows = await page.waitFor(`${hook("review-row")}[data-exact="true"]`, guesses.length);
  assert.deepEqual(
    rows.map(({ before, after, cost }) => [before, after, cost]),
    guesses.map(({ before, after, best, played }) => [`${before}`, `${after}`, ((played - best) / before).toFixed(4)]),
  );
  // Where no worker hands its port over, the page runs the solver itself and gets the same figures.
  assert.equal(await driver.executeScript(() => window.workerPorts), 1);
});

// How long the clue solver and a lock take to appear, their reasoning and its wording included.
import { clue, codes } from "../tests/browser/support/play.js";
import { launch, serveBuilds, slowPage, spread } from "./support.js";

const SAMPLES = 200;

let state = 1;
const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];

/** Every position of rounds in which three guesses in four could be the secret. */
function positions(digits) {
  const [all, found] = [codes(digits), []];
  while (found.length < SAMPLES) {
    const [secret, clues] = [pick(all), []];
    for (let [fit, guess] = [all, pick(all)]; guess !== secret; guess = pick(pick([all, fit, fit, fit]))) {
      const [asked, given] = [guess, clue(secret, guess)];
      fit = fit.filter((code) => clue(code, asked) === given);
      clues.push(`${asked}:${given}`);
      found.push(clues.join());
    }
  }
  return found;
}

/** Fifty of the least telling clues. */
function longList(digits) {
  const [all, secret] = [codes(digits), pick(codes(digits))];
  const dull = all.filter((code) => clue(secret, code) === "0-1");
  return Array.from({ length: 50 }, () => `${pick(dull)}:0-1`).join();
}

const ROWS = [3, 4].flatMap((digits) => [
  [`All steps, ${digits} digits`, positions(digits).map((clues) => `view=solve&clues=${clues}`)],
  [`All steps, ${digits} digits, 50 clues`, Array.from({ length: 20 }, () => `view=solve&clues=${longList(digits)}`)],
  ...["easy", "medium", "hard"].map((level) => [
    `Lock, ${digits} digits, ${level}`,
    Array.from({ length: SAMPLES / 2 }, (_, number) => `view=lock&digits=${digits}&level=${level}&number=${number + 1}`),
  ]),
]);

/** Runs in the page: from going to the link until its screen is in the document. */
async function timeToOpen(query) {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  history.replaceState(null, "", `?${query}`);
  const drawn = new Promise((resolve) => new MutationObserver(resolve).observe(document.querySelector("#app"), { subtree: true, childList: true }));
  const start = performance.now();
  dispatchEvent(new PopStateEvent("popstate"));
  await drawn;
  if (!document.querySelector('[data-testid="fit"], [data-testid="lock"]')) throw new Error(`${query} did not open`);
  return performance.now() - start;
}

const [browser, [{ site }]] = [await launch(), await serveBuilds({ gzip: false })];
for (const isSlowed of [false, true]) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  // The solver's search for the best guess would share the two cores, and is no part of this.
  await context.route("**/solver*_bg.wasm", () => {});
  const page = isSlowed ? (await slowPage(context)).page : await context.newPage();
  await page.goto(`${site.url}?view=solve`);
  await page.getByTestId("fit").waitFor();
  for (const [name, queries] of ROWS) {
    const times = [];
    for (const query of queries) times.push(await page.evaluate(timeToOpen, query));
    console.log(`${name}${isSlowed ? ", slowed" : ""}: ${spread(times)}`);
  }
  await context.close();
}
await Promise.all([browser.close(), site.stop()]);

import { expect, test } from "./support/fixtures.js";
import { SCREENS } from "./support/screens.js";
import { SWEEP } from "./support/sweep.js";

const KEYS = [..."0123456789", "Enter", "Enter", "Backspace", "Escape", "ArrowUp", "ArrowLeft", "ArrowRight"];
const STEPS = Number(process.env.WALK_STEPS ?? 500);
const START = new Date("2026-06-01T10:00Z");

/** Seeds the app's own draws, and counts the work that no clock of the test's governs. */
function tame(seed) {
  let state = seed;
  crypto.getRandomValues = (bytes) => bytes.set(bytes.map(() => (state = (state * 48271) % 2147483647))) ?? bytes;
  window.pending = 0;
  for (const [owner, names] of [[window, ["fetch"]], [WebAssembly, ["compile", "compileStreaming", "instantiate"]], [Response.prototype, ["text", "blob", "arrayBuffer"]]]) {
    for (const name of names) {
      const original = owner[name];
      owner[name] = function (...values) {
        window.pending++;
        return original.apply(this, values).finally(() => window.pending--);
      };
    }
  }
  const back = history.back.bind(history);
  history.back = () => {
    window.pending++;
    addEventListener("popstate", () => window.pending--, { once: true });
    back();
  };
}

/** What can be done on the screen, once nothing more is on its way. */
function settledScreen() {
  const app = document.querySelector('[data-state="live"] #app:has(h1)');
  const isWaiting = !app || window.pending > 0 || app.querySelector('.waiting, .clues [aria-disabled], [data-exact="false"]') || app.innerText.includes("Working it out") || app.innerText.includes("Wird berechnet");
  return isWaiting ? undefined : [location.search, ...[...app.querySelectorAll("a, button, summary")].map((control) => control.ariaLabel ?? control.textContent)].join("|");
}

async function settle(page) {
  for (let before; ; ) {
    const screen = await page.evaluate(settledScreen);
    if (screen && screen === before) return screen;
    before = screen;
  }
}

/** Time moves only between steps, so the seed alone decides what happens. Gives each step's screen and title. */
async function walk(page, seed, steps) {
  let state = seed;
  const roll = (sides) => (state = (state * 48271) % 2147483647) % sides;
  await page.clock.install({ time: START });
  await page.clock.pauseAt(START.getTime() + 60_000);
  await page.addInitScript(tame, seed);
  await page.route(/articles/, (route) => route.fulfill({ status: 204 }));
  const trail = [];
  for (let step = 0; step < steps; step++) {
    const dice = roll(100);
    // No relay is set, and the one link that names one is left out.
    if (step % 25 === 0) await page.goto(`?${SCREENS[roll(SCREENS.length)][0].replace(/&relays=.*/, "")}`);
    else if (dice < 3) await page.reload();
    else if (dice < 7 && step > 25) await page.goBack();
    else if (dice < 17) await page.clock.runFor(1200);
    else if (dice < 40) await page.keyboard.press(KEYS[roll(KEYS.length)]);
    else {
      await page.evaluate((choice) => {
        const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app");
        const controls = [...scope.querySelectorAll("a:not([target]), button, summary, .piece")].filter((control) => control.checkVisibility());
        // The main button is what moves a game along.
        (choice % 3 ? controls[choice % controls.length] : controls.findLast((control) => control.matches(".go")))?.click();
      }, roll(100_000));
    }
    if (page.url() === "about:blank") await page.goForward();
    trail.push({ step, screen: await settle(page), title: await page.title() });
  }
  return trail;
}

for (const seed of (process.env.WALK_SEEDS ?? "1,2").split(",").map(Number)) {
  test(`a random walk of clicks, keys, Back and reloads raises no error: seed ${seed}`, SWEEP, async ({ page }) => {
    test.setTimeout(STEPS * 600);
    const trail = await walk(page, seed, STEPS);
    expect(new Set(trail.map(({ title }) => title)).size).toBeGreaterThan(8);
  });
}

test("a short random walk raises no error", async ({ page }) => {
  const trail = await walk(page, 1, 75);
  expect(new Set(trail.map(({ title }) => title)).size).toBeGreaterThan(1);
});

test("a walk replays from its seed", SWEEP, async ({ page, browser, baseURL }) => {
  test.slow();
  const again = await browser.newPage({ baseURL, viewport: page.viewportSize(), locale: "en-GB", serviceWorkers: "block" });
  const [first, second] = await Promise.all([walk(page, 3, 150), walk(again, 3, 150)]);
  expect(second).toEqual(first);
  expect(new Set(first.map(({ screen }) => screen)).size).toBeGreaterThan(15);
  await again.close();
});

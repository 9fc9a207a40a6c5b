import { expect, test } from "./support/fixtures.js";
import { SCREENS } from "./support/screens.js";

const KEYS = [..."0123456789", "Enter", "Enter", "Backspace", "Escape", "ArrowUp", "ArrowLeft", "ArrowRight"];
const STEPS = Number(process.env.WALK_STEPS ?? 500);

for (const seed of (process.env.WALK_SEEDS ?? "1,2").split(",")) {
  test(`a random walk of clicks, keys, Back and reloads raises no error: seed ${seed}`, async ({ page }) => {
    test.setTimeout(STEPS * 400);
    let state = Number(seed);
    const roll = (sides) => (state = (state * 48271) % 2147483647) % sides;
    // The app's own draws follow the seed too.
    await page.addInitScript((first) => {
      let next = first;
      crypto.getRandomValues = (bytes) => bytes.set(bytes.map(() => (next = (next * 48271) % 2147483647))) ?? bytes;
    }, state);
    await page.route(/articles/, (route) => route.fulfill({ status: 204 }));
    const visited = new Set();
    for (let step = 0; step < STEPS; step++) {
      const dice = roll(100);
      // No relay is set, and the one link that names one is left out.
      if (step % 25 === 0) await page.goto(`?${SCREENS[roll(SCREENS.length)][0].replace(/&relays=.*/, "")}`);
      else if (dice < 3) await page.reload();
      else if (dice < 7 && step > 25) await page.goBack();
      else if (dice < 35) await page.keyboard.press(KEYS[roll(KEYS.length)]);
      else {
        await page.evaluate((choice) => {
          const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app");
          const controls = [...(scope?.querySelectorAll("a:not([target]), button, summary, .piece") ?? [])].filter((control) => control.checkVisibility());
          // The main button is what moves a game along.
          (choice % 3 ? controls[choice % controls.length] : controls.findLast((control) => control.matches(".go")))?.click();
        }, roll(100_000));
      }
      if (page.url() === "about:blank") await page.goForward();
      await page.locator('[data-state="live"] #app h1').waitFor();
      visited.add(await page.title());
    }
    expect(visited.size).toBeGreaterThan(8);
  });
}

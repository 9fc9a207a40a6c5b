import { expect } from "@playwright/test";

/** Keeps the app's registration where a test can wait for it. It is an init script. */
export function exposeRegistration() {
  // A new tab starts on about:blank, which has no service workers.
  if (!("serviceWorker" in navigator)) return;
  const { register } = ServiceWorkerContainer.prototype;
  ServiceWorkerContainer.prototype.register = function (...values) {
    return (globalThis.registered = register.apply(this, values));
  };
}

/** The browser drops a look for updates that overlaps an earlier one, so the earlier ones must end first. */
async function endEarlierLooks(page) {
  await expect.poll(() => page.evaluate(() => "registered" in globalThis)).toBe(true);
  await page.evaluate(async () => void (await (await globalThis.registered).update().catch(() => {})));
}

/** Makes the change on the host, and returns to the app once. That must bring the offer of an update. */
export async function awaitOffer(page, change) {
  await endEarlierLooks(page);
  change();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("html")).toHaveAttribute("data-update", "ready", { timeout: 20_000 });
}

/** Makes the change on the host, looks for an update once, and gives the state in which its download ends. */
export async function tryUpdate(page, change) {
  await endEarlierLooks(page);
  await change();
  return page.evaluate(async () => {
    const { installing } = await (await globalThis.registered).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
}

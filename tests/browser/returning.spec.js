// What a change on the host means to those who have been there before.
import { once } from "node:events";
import { createServer } from "node:http";
import { remove, renumber } from "./support/builds.js";
import { test as base, expect } from "./support/fixtures.js";
import { board, button, error, move, tapCode } from "./support/play.js";
import { POLICY, documentedHeaders, serve } from "./support/server.js";
import { sweepUnless } from "./support/sweep.js";

const test = base.extend({
  /** It says only how old its files are, from which browsers conclude that they may keep them for weeks. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serve({ headers: { "Last-Modified": "Wed, 01 Jan 2020 00:00:00 GMT" } });
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  nextRelease: [
    // eslint-disable-next-line no-empty-pattern -- as above
    async ({}, use) => {
      const folder = await renumber();
      await use(folder);
      await remove(folder);
    },
    { scope: "worker" },
  ],
});

const NEXT_CODE = '[src*="app-0123456789/"]';
const isStored = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

async function comeBack(page) {
  const address = page.url();
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
}

test("an embedded board gets a new release from a host without cache headers, and keeps its game", async ({ page, host, nextRelease }) => {
  // Another origin of the same site, since this browser gives a third party's frame no storage.
  const blog = await serve({ headers: {} });
  blog.files["post.html"] = `<!doctype html><script src="${host.url}embed.js"></script><knobel-game game="bulls" secret="072"></knobel-game>`;
  const game = page.frameLocator("iframe");
  await page.goto(`${blog.url}post.html`);
  await tapCode(game, "012");
  await expect(game.getByTestId("guess")).toHaveCount(1);
  host.folder = nextRelease;
  await comeBack(page);
  await expect(game.locator(NEXT_CODE)).toHaveCount(1);
  await expect(game.getByTestId("guess")).toHaveAttribute("data-code", "012");
  await tapCode(game, "072");
  await expect(game.locator('[data-exact="true"]')).toHaveCount(2);
  await blog.stop();
});

test("a page that is still the newest is not loaded twice", async ({ page, host }) => {
  await page.goto("?embed=1&game=nim&heaps=3");
  await expect(board(page)).toBeVisible();
  expect(host.requests.filter((path) => path === "index.html")).toHaveLength(1);
  await Promise.all([page.waitForEvent("requestfinished", (request) => request.resourceType() === "fetch" && request.url().includes("?")), comeBack(page)]);
  await expect(board(page)).toBeVisible();
  expect(await page.evaluate(() => performance.getEntriesByType("navigation")[0].type)).toBe("navigate");
});

test("a board that stays open through a release asks for a reload, which keeps its game", async ({ page, host, nextRelease }) => {
  await page.goto("?embed=1&game=bulls&secret=072");
  await expect(page.getByTestId("pad")).toBeVisible();
  host.folder = nextRelease;
  await tapCode(page, "072");
  await expect(error(page)).toContainText("After an update, reloading helps.");
  await button(page, "Reload").click();
  await expect(page.locator('[data-exact="true"]')).toHaveCount(1);
});

for (const serviceWorkers of ["allow", "block"]) {
  test.describe(serviceWorkers === "allow" ? "with the service worker" : "without the service worker", () => {
    test.use({ serviceWorkers });

    test("an article gets a new release from a host without cache headers, and keeps its game", sweepUnless(serviceWorkers === "allow"), async ({ page, host, nextRelease }) => {
      const element = page.locator("knobel-game").first();
      const game = element.frameLocator("iframe");
      await page.goto("articles/bulls.en.html");
      await element.scrollIntoViewIfNeeded();
      await tapCode(game, "987");
      await expect(game.locator('[data-code="987"]')).toBeVisible();
      if (serviceWorkers === "allow") await isStored(page);
      host.folder = nextRelease;
      await comeBack(page);
      await expect(page.locator(NEXT_CODE).first()).toBeAttached();
      await element.scrollIntoViewIfNeeded();
      await expect(game.locator(NEXT_CODE)).toHaveCount(1);
      await expect(game.locator('[data-code="987"]')).toBeVisible();
    });

    test("a relay that is added to config.json and to the policy reaches a returning player", sweepUnless(serviceWorkers === "allow"), async ({ page, host }) => {
      const relay = createServer().listen(0, "127.0.0.1");
      await once(relay, "listening");
      const address = `ws://127.0.0.1:${relay.address().port}`;
      let connections = 0;
      relay.on("upgrade", (_, socket) => (connections++, socket.destroy()));
      const allow = (relays) => (host.headers = (path) => documentedHeaders(path, POLICY.replace("ws: wss:", relays)));

      allow("");
      await page.goto("?game=nim&vs=online");
      await expect(page.locator(".joining")).toBeVisible();
      if (serviceWorkers === "allow") await isStored(page);
      allow(address);
      host.files["config.json"] = JSON.stringify({ relays: [address] });
      await comeBack(page);
      await page.getByTestId("find-opponent").click();
      await page.getByTestId("consent").click();
      await expect.poll(() => connections).toBeGreaterThan(0);
      expect((await page.reload()).headers()["content-security-policy"]).toContain(address);
      relay.close();
    });
  });
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("after a first visit to an article, the article, its boards and the app all work", async ({ page, host }) => {
    // Or the browser's own cache could stand in for the service worker's.
    host.headers = { "Cache-Control": "no-store", "Content-Security-Policy": POLICY };
    await page.goto("articles/nim.en.html");
    await isStored(page);
    await host.stop();
    await comeBack(page);
    const element = page.locator("knobel-game").first();
    await element.scrollIntoViewIfNeeded();
    await expect(board(element.frameLocator("iframe"))).toBeVisible();
    await page.goto("?game=nim&heaps=1");
    await move(page, "1-1");
    await expect(page.getByTestId("result")).toHaveAttribute("data-outcome", "won");
    await page.goto("?game=nim&vs=online");
    await expect(page.locator(".joining")).toBeVisible();
  });

  test("a host's error page takes the place of no stored article and no stored config.json", async ({ page, host }) => {
    await page.goto("articles/nim.en.html");
    await isStored(page);
    for (const path of ["articles/nim.en.html", "config.json"]) host.files[path] = "<h1>Back soon</h1>";
    await comeBack(page);
    await expect(page.getByRole("heading", { name: "Top up to four" })).toBeVisible();
    expect(await page.evaluate(async () => (await fetch("../config.json")).json())).toEqual({ relays: [] });
  });
});

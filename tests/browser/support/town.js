import { expect, test as base } from "./fixtures.js";
import { inTurn, seek, startRelay } from "./online.js";
import { result } from "./play.js";
import { serve } from "./server.js";

export const LOBBY = "?game=nim&vs=online";

/** `town(...implementations)` starts relays, and a site that lists them. Each visitor has a profile of their own. */
export const test = base.extend({
  town: async ({ browser }, use) => {
    const stops = [];
    const errors = [];
    await use(async (...implementations) => {
      const [site, ...relays] = await Promise.all([serve(), ...implementations.map((name) => startRelay(name))]);
      stops.push(site.stop, ...relays.map(({ stop }) => stop));
      site.files["config.json"] = JSON.stringify({ relays: relays.map(({ url }) => url) });
      const visit = async (query = LOBBY) => {
        const page = await (await browser.newContext({ baseURL: site.url })).newPage();
        page.on("pageerror", (thrown) => errors.push(thrown.message));
        page.sockets = [];
        page.on("websocket", (socket) => page.sockets.push(socket.url()));
        stops.unshift(() => page.context().close());
        await page.goto(query);
        return page;
      };
      const pair = async () => {
        const pages = [await visit(), await visit()];
        for (const page of pages) await seek(page);
        return inTurn(pages);
      };
      return { site, relays, visit, pair };
    });
    for (const stop of stops) await stop();
    expect(errors).toEqual([]);
  },
});

export const outcomes = async (pages) => (await Promise.all(pages.map((page) => result(page).getAttribute("data-outcome")))).toSorted();
export const rating = async (page) => Number(await page.getByTestId("rating").getAttribute("data-value"));

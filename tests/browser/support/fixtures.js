import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

/** `page.goto("?…")` opens the build in dist/. An uncaught error or a policy violation fails the test. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (event) => errors.push(event.error().message));
    context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
    await use(context);
    expect(errors).toEqual([]);
  },
});

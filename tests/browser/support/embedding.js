import { test as base } from "./fixtures.js";
import { serve } from "./server.js";

/** `publish(html)` opens an author's page on another site, and `heard()` lists its DOM events. */
export const test = base.extend({
  /** On another host than the app's, the browser blocks the frames' storage. */
  blogHost: ["localhost", { option: true }],
  publish: async ({ page, site, blogHost }, use) => {
    const blog = await serve({ host: blogHost, headers: {} });
    await page.addInitScript(() => {
      window.heard = [];
      for (const type of ["ready", "move", "end"]) addEventListener(`knobel-${type}`, ({ detail, target }) => window.heard.push({ type, id: target.id, ...detail }));
    });
    await use(async (body, name = "post.html") => {
      blog.files[name] = `<!doctype html><html lang="en"><meta charset="utf-8">${body.replaceAll("APP/", site.url)}`;
      await page.goto(blog.url + name);
    });
    await blog.stop();
  },
});

export const SCRIPT = '<script src="APP/embed.js"></script>';
export const heard = (page) => page.evaluate(() => window.heard);
export const frame = (page, id) => page.frameLocator(`#${id} iframe`);

// What scripts/pictures draws.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { ROOT, serve } from "../tests/browser/support/server.js";

const FELT = "#245546";
const STONE = "#f3eddf";
const ACCENT = "#f29a63";

const square = (content) => `<svg viewBox="0 0 64 64"><rect width="64" height="64" fill="${FELT}"/>${content}</svg>`;
/** Shrinks a drawing towards the middle, for launchers that cut off the edges. */
const inset = (content, scale) => `<g transform="translate(32 32) scale(${scale}) translate(-32 -32)">${content}</g>`;

const LOGO = await readFile(join(ROOT, "public/icon.svg"), "utf8");
const LOGO_STONES = LOGO.replace(/<\/?svg[^>]*>|<rect[^>]*>/g, "");
const HEAPS = [1, 2, 3]
  .flatMap((stones, heap) => Array.from({ length: stones }, (_, level) => [heap, level]))
  .map(([heap, level]) => `<ellipse cx="${12 + 20 * heap}" cy="${46 - 14 * level}" rx="9" ry="6.3" fill="${level === 2 ? ACCENT : STONE}"/>`)
  .join("");
const PEGS =
  `<circle cx="11" cy="32" r="9" fill="${STONE}"/>` +
  [32, 53].map((x) => `<circle cx="${x}" cy="32" r="7.3" fill="none" stroke="${ACCENT}" stroke-width="3.4"/>`).join("");

const ICONS = {
  32: [32, LOGO],
  192: [192, LOGO],
  512: [512, LOGO],
  "maskable-192": [192, square(inset(LOGO_STONES, 0.76))],
  "maskable-512": [512, square(inset(LOGO_STONES, 0.76))],
  apple: [180, square(inset(LOGO_STONES, 0.9))],
  nim: [192, square(inset(HEAPS, 0.7))],
  bulls: [192, square(inset(PEGS, 0.76))],
};

// The manifest states these sizes.
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const SCREENSHOTS = {
  start: [PHONE, "", (page) => page.locator("#app #next-step").waitFor()],
  bulls: [PHONE, "?game=bulls&secret=6091&guesses=0123,4567,8901", (page) => page.click('[data-digit="6"]')],
  lock: [PHONE, "?view=lock&clues=682:1-0,614:0-1,206:0-2,738:0-0,780:0-1", (page) => page.locator("#entry").fill("671")],
  path: [PHONE, "?view=learn", async (page) => {
    await page.evaluate(() => localStorage.setItem("knobel:lesson:stage-one-or-two", '{"v":1,"data":true}'));
    await page.reload();
    await page.getByTestId("path").waitFor();
  }],
  queen: [PHONE, "?game=nim&mode=wythoff&heaps=8,11&level=hard", (page) => page.click('[data-move="both-4"]')],
  nim: [PHONE, "?game=nim&mode=heaps", (page) => page.click('[data-move="3-2"]')],
  review: [DESKTOP, "?game=nim&heaps=3,4,5&moves=3-2,2-1,1-3,2-3,3-3", (page) => page.getByTestId("mistake").first().waitFor()],
};

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

async function visit(device, act) {
  const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce", serviceWorkers: "block", ...device });
  const result = await act(page);
  await page.close();
  return result;
}

function photograph(name, device, arrange) {
  return visit(device, async (page) => {
    await arrange(page);
    await page.screenshot({ path: join(ROOT, "public/static", `${name}.png`), omitBackground: true });
  });
}

function draw(name, width, height, html) {
  const reset = "<!doctype html><style>body { margin: 0 } svg { display: block }</style>";
  return photograph(name, { viewport: { width, height } }, (page) => page.setContent(reset + html));
}

function drawPreview(name, title, motif) {
  const html = `
    <style>
      body { display: flex; align-items: center; gap: 56px; height: 630px; padding: 0 80px; background: ${FELT}; color: ${STONE}; }
      div { flex: 1; font: 700 68px/1.15 Charter, Georgia, "Noto Serif", serif; }
      small { display: block; margin-bottom: 20px; color: ${ACCENT}; font-size: 44px; }
      svg { width: 320px; }
    </style>
    <div><small>Knobel</small>${title}</div>${square(motif)}`;
  return draw(`previews/${name}`, 1200, 630, html);
}

try {
  for (const [name, [size, svg]] of Object.entries(ICONS)) await draw(`icons/${name}`, size, size, svg);
  // It is part of the first load.
  await promisify(execFile)("mogrify", ["-strip", "-colors", "16", "-define", "png:format=png8", join(ROOT, "public/static/icons/32.png")]);

  for (const [name, [device, link, pose]] of Object.entries(SCREENSHOTS)) {
    await photograph(`screenshots/${name}`, device, async (page) => {
      await page.goto(site.url + link);
      await pose(page);
      await page.mouse.move(0, 0);
    });
  }

  // For the README.
  const phones = ["start", "bulls", "lock", "path", "queen"].map((name) => join(ROOT, `public/static/screenshots/${name}.png`));
  await promisify(execFile)("convert", [...phones, "-resize", "50%", "-bordercolor", "#d9d3c7", "-border", "10", "+append", "-strip", join(ROOT, "docs/screens.png")]);

  await drawPreview("knobel", "Nim and Bulls and Cows, with an exact coach", LOGO_STONES);
  for (const [topic, motif] of Object.entries({ nim: HEAPS, bulls: PEGS })) {
    for (const article of [`${topic}.en`, `${topic}.de`]) {
      const title = await visit({}, async (page) => {
        await page.goto(`${site.url}articles/${article}.html`);
        return page.innerHTML("h1");
      });
      await drawPreview(article, title, motif);
    }
  }
} finally {
  await browser.close();
  await site.stop();
}

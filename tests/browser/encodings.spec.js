// Files as editors save them. The browser decodes them, so no native test can.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { error } from "./support/play.js";
import { ROOT } from "./support/server.js";
import { sweepUnless } from "./support/sweep.js";

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16 LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

const upload = (page, buffer) => page.locator("#import").setInputFiles({ name: "knobel.json", mimeType: "application/json", buffer });

for (const [name, encode] of Object.entries(ENCODINGS)) {
  test(`the published export imports whole as ${name}`, sweepUnless(name === "UTF-16 LE"), async ({ page }) => {
    const file = await readFile(join(ROOT, "tests/data/export-v1.json"), "utf8");
    await page.goto("?view=settings&lang=en");
    await upload(page, encode(file));
    await expect(page.getByText(/^All done: /)).toBeVisible();
    const stored = await page.evaluate(() => Object.entries(localStorage).map(([key, record]) => [key.replace("knobel:", ""), JSON.parse(record)]));
    expect(Object.fromEntries(stored)).toEqual(JSON.parse(file).records);
  });

  test(`config.json is read as ${name}`, sweepUnless(name === "UTF-16 LE"), async ({ page }) => {
    await page.route("**/config.json", (route) => route.fulfill({ body: encode('{"relays": ["ws://127.0.0.1:9"]}\r\n') }));
    await page.goto("?view=compare");
    await expect(page.locator(".relays")).toHaveText("ws://127.0.0.1:9");
  });
}

test("a file past the limit is refused", async ({ page }, testInfo) => {
  await writeFile(testInfo.outputPath("large.json"), Buffer.alloc(32_000_001, " "));
  await page.goto("?view=settings");
  await page.locator("#import").setInputFiles(testInfo.outputPath("large.json"));
  await expect(error(page)).toContainText("32 MB");
});

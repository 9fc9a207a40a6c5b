// Pinned bars while the page scrolls. access.spec.js checks each screen as it opens.
import { faultsOfBar } from "./support/bars.js";
import { expect, test } from "./support/fixtures.js";
import { open } from "./support/screens.js";

test.use({ viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: "reduce" } });

const RESULT = ["game=bulls&secret=512&guesses=147,634,291,910,972,512", '[data-testid="skill"]'];
const COURSE = ["view=learn", ".stops"];
const RULES = ["game=bulls&secret=1547", ".pad", (page) => page.locator("[aria-controls=bulls-rules]").click()];

for (const [name, screen, scroller] of [["a result's buttons", RESULT, "html"], ["the navigation", COURSE, "html"], ["a dialog's Close", RULES, "dialog[open]"]]) {
  test(`${name}: no control is half covered at any point, and an arrow shows until the end`, { tag: "@phone-fonts" }, async ({ page }) => {
    await open(page, screen, "&lang=de");
    const scrollOn = () =>
      page.locator(scroller).evaluate((box) => {
        const before = box.scrollTop;
        box.scrollTop += 37;
        return box.scrollTop > before;
      });
    let stops = 0;
    do expect(await faultsOfBar(page), `stop ${stops++}`).toEqual([]);
    while (await scrollOn());
    expect(stops).toBeGreaterThan(1);
    await expect(page.locator("[data-tucked]")).toHaveCount(0);
  });
}

test("on a short phone both games can be started without scrolling", { tag: "@phone-fonts" }, async ({ page }) => {
  await page.goto("?lang=de");
  const { y, height } = await page.locator("#play-bulls").boundingBox();
  expect(y + height).toBeLessThan((await page.getByRole("navigation").boundingBox()).y);
});

test("Tab brings each control out from under the bar", async ({ page }) => {
  for (const [screen, bar] of [[RESULT, ".dock"], [COURSE, ".places"]]) {
    await open(page, screen, "&lang=de");
    for (let presses = 0; presses < 14; presses++) {
      await page.keyboard.press("Tab");
      const covered = await page.locator(bar).evaluate((pinned) => {
        const { activeElement: control } = document;
        return control.closest("main") && !pinned.contains(control) ? control.getBoundingClientRect().bottom - pinned.getBoundingClientRect().top : 0;
      });
      expect(covered, `${screen[0]}, Tab ${presses + 1}`).toBeLessThanOrEqual(0);
    }
  }
});

for (const [tag, families] of [[["@phone-fonts"], ["Charis SIL", "Roboto"]], [[], ["DejaVu Serif", "DejaVu Sans"]]]) {
  test(`the tests draw with ${families.join(" and ")}, whatever fonts the machine has`, { tag }, async ({ page, context }) => {
    test.skip(process.platform !== "linux", "Only Linux lets a program be given its own fonts.");
    await open(page, COURSE);
    const tools = await context.newCDPSession(page);
    await tools.send("DOM.enable");
    await tools.send("CSS.enable");
    const { root } = await tools.send("DOM.getDocument");
    const fontOf = async (selector) => {
      const { nodeId } = await tools.send("DOM.querySelector", { nodeId: root.nodeId, selector });
      return (await tools.send("CSS.getPlatformFontsForNode", { nodeId })).fonts[0].familyName;
    };
    expect([await fontOf("#app h1"), await fontOf("#app .places a")]).toEqual(families);
  });
}

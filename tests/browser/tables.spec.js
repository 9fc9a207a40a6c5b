// The boards as things to touch: the slate, the lock, the queen and the stones.
import { expect, test } from "./support/fixtures.js";
import { board, button, error, result, typeCode } from "./support/play.js";
import { SCREENS, open } from "./support/screens.js";
import { SWEEP } from "./support/sweep.js";

test.use({ viewport: { width: 360, height: 640 } });

const LOCK = "?view=lock&clues=682:1-0,614:0-1,206:0-2";
const wheel = (page, place) => page.getByRole("spinbutton", { name: `Wheel ${place}` });
const animations = (part) => part.evaluate((element) => element.getAnimations({ subtree: true }).map(({ animationName }) => animationName));

async function middle(part) {
  const { x, y, width, height } = await part.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 8 });
  await page.mouse.up();
}

for (const query of ["game=nim&heaps=9,8,7,8,9", "game=nim&mode=wythoff&heaps=11,15", "game=nim&mode=wythoff&heaps=16,11", "game=nim&mode=fibonacci&heaps=34", "game=bulls&digits=4", ...[3, 17, 40].map((number) => `view=lock&digits=4&level=hard&number=${number}`)]) {
  test(`at 360 by 640, the board and all controls are in view and large enough: ${query}`, { tag: "@phone-fonts" }, async ({ page }) => {
    await page.goto(`?${query}&lang=de`);
    await expect(page.getByTestId("confirm")).toBeVisible();
    const faults = await page.evaluate(() => {
      const parts = [...document.querySelectorAll("#app :is(a, button, .piece, .wheel, .given .turn)")].filter((part) => part.checkVisibility());
      const isUsable = (part) => {
        const { x, y, width, height, right, bottom } = part.getBoundingClientRect();
        const isUncovered = [y + 3, bottom - 3].every((edge) => part.contains(document.elementFromPoint(x + width / 2, edge)));
        return x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight && Math.min(width, height) >= 24 && isUncovered;
      };
      return parts.length > 12 ? parts.filter((part) => !isUsable(part)).map((part) => part.outerHTML.slice(0, 90)) : ["too few parts"];
    });
    expect(faults).toEqual([]);
  });
}

test("a guess is typed into the next row, above the rows to come, and only its pegs land", async ({ page }) => {
  await page.goto("?game=bulls&secret=072&guesses=123");
  const [guesses, entry] = [page.getByTestId("guess"), page.getByTestId("entry")];
  await expect(page.locator(".holes .turn")).toHaveCount(5);
  const [, row] = await middle(entry);
  await typeCode(page, "027");
  await expect(page.locator(".holes .turn")).toHaveCount(4);
  expect(Math.abs((await middle(guesses.last()))[1] - row)).toBeLessThan(2);
  const delays = (guess) => guess.locator(".peg").evaluateAll((pegs) => pegs.map((peg) => getComputedStyle(peg).animationDelay));
  expect([await delays(guesses.first()), await delays(guesses.last())]).toEqual([["0s"], ["0.08s", "0.22s", "0.36s"]]);
});

test("a note is made on the board or on the pad, and shows on both", async ({ page }) => {
  await page.goto("?game=bulls&secret=072&guesses=123,314");
  const [tiles, key] = [(digit) => page.locator(".notable > span", { hasText: digit }), (digit) => page.locator(`[data-digit="${digit}"]`)];
  await tiles("3").first().click();
  await expect(tiles("3")).toHaveClass([/out/, /out/]);
  await expect(key(3)).toHaveAccessibleName("3, out");
  await button(page, "Notes").click();
  await button(page, "not 2nd").click();
  await key(1).click();
  await expect(tiles("1")).toHaveClass([/^\s*$/, /elsewhere/]);
  await expect(page.getByTestId("entry")).toHaveText("");
  await page.getByTestId("entry").click();
  await key(5).click();
  await expect(page.getByTestId("entry")).toHaveText("5");
});

test("a lock's wheels turn by drag, by tap and by keys, and it springs open", async ({ page }) => {
  await page.goto(LOCK);
  const [x, y] = await middle(wheel(page, 2));
  const digit = (await wheel(page, 2).boundingBox()).height * 0.34;
  await drag(page, [x, y], [x, y - 4 * digit]);
  await expect(wheel(page, 2)).toHaveAttribute("aria-valuenow", "3");
  await page.mouse.click(x, y + digit);
  await expect(wheel(page, 2)).toHaveAttribute("aria-valuenow", "4");
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(error(page)).toContainText("The 0 is repeated");
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(result(page)).toContainText("At the first try");
  await expect(result(page).locator(".shackle")).toHaveCSS("animation-name", "spring-open");
});

test("a lock shakes at each wrong code, and points at the broken clue", async ({ page }) => {
  await page.goto(LOCK);
  const shakes = [];
  for (const [code, broken] of [["052", "614"], ["135", "682"]]) {
    await typeCode(page, code);
    await expect(page.locator(".lit .code")).toHaveText(broken);
    shakes.push(await page.locator(".padlock").evaluate((lock) => getComputedStyle(lock).animationName));
  }
  expect(shakes).toEqual(["shake", "shake-again"]);
});

test("the queen is dragged over her grid, and the stones are one tap away", async ({ page }) => {
  await page.goto("?game=nim&mode=wythoff&heaps=8,11&vs=friend");
  await drag(page, await middle(page.locator(".queen")), await middle(page.locator('[data-move="both-4"]')));
  await page.getByTestId("confirm").click();
  await expect(page.getByRole("group", { name: /^The queen stands 4 across and 7 up/ })).toBeVisible();
  await page.getByTestId("queen-or-stones").click();
  await page.reload();
  await expect(page.locator(".piece:not(.gone)")).toHaveCount(11);
  await page.locator('[data-move="both-2"]').click();
  await page.getByTestId("queen-or-stones").click();
  await expect(page.locator('.square[aria-pressed="true"]')).toHaveAttribute("data-move", "both-2");
  await page.goto("?game=nim&mode=wythoff&heaps=18,20");
  await expect(page.locator(".piece")).toHaveCount(38);
  await expect(page.getByTestId("queen-or-stones")).toHaveCount(0);
});

test("the stones within reach carry their count, and a tap on the felt puts stones back", async ({ page }) => {
  await page.goto("?game=nim&mode=fibonacci&heaps=20&vs=friend&moves=1-2");
  await expect(page.locator(".grip > :visible")).toHaveText(["1", "2", "3", "4"]);
  await page.locator('[data-move="1-3"]').click();
  await expect(page.locator(".marked")).toHaveCount(3);
  await board(page).click({ position: { x: 5, y: 30 } });
  await expect(page.locator(".marked")).toHaveCount(0);
});

for (const [reducedMotion, moving] of [["no-preference", ["bounce"]], ["reduce", []]]) {
  test(`a bot shows that it is thinking, with motion set to ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await page.goto("?game=nim&mode=21&level=easy");
    await page.locator('[data-move="1-1"]').click();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.getByTestId("confirm").click();
    await expect(page.locator(".musing")).toHaveText("Ooh, my turn!");
    await expect.poll(async () => (await animations(page.locator(".face"))).filter(Boolean)).toEqual(moving);
    await page.clock.runFor(1000);
    await expect(page.locator(".musing")).toHaveCount(0);
  });
}

const BOARDS = /^$|mode=(21|wythoff)|secret=1547|number=17|view=(learn|friends|by-link)$/;

for (const [which, screens, tag] of [["every screen", SCREENS, [SWEEP.tag]], ["each board and place", SCREENS.filter(([query]) => BOARDS.test(query)), []]]) {
  test(`with a font of 32 px, ${which} reflows and no label is cut`, { tag: [...tag, "@phone-fonts"] }, async ({ page, context }) => {
    test.slow();
    await page.addInitScript(() => localStorage.clear());
    await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 32 } });
    for (const screen of screens) {
      await open(page, screen, "&lang=de");
      const cut = await page.evaluate(() => {
        const labelled = [document.documentElement, ...document.querySelectorAll("#app :is(a, button, h1, h2, .scroller)")];
        const isCut = (part) => part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1;
        return labelled.filter(isCut).map((part) => `${part.tagName}.${part.className} ${part.innerText.slice(0, 30)}`);
      });
      expect.soft(cut, screen[0]).toEqual([]);
    }
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  });
}

import { expect, test } from "./support/fixtures.js";
import { board, button, error, link, result, turns, typeCode } from "./support/play.js";
import { sweepUnless } from "./support/sweep.js";

/** What sticks out of the window, or out of a box that cuts it off sideways. */
function cutOff(page) {
  return page.locator("#app *:visible").evaluateAll((all) =>
    all.filter((element) => !element.closest(".unseen") && element.scrollWidth > element.clientWidth + 1 && element.matches(".screen, .card, .binary, .told, .scroller, .history, .intro, .plain, h2")).map(({ outerHTML }) => outerHTML.slice(0, 70)),
  );
}

for (const width of [320, 390]) {
  test(`the German columns are all in sight at ${width} px`, sweepUnless(width === 320), async ({ page }) => {
    await page.setViewportSize({ width, height: 780 });
    for (const query of ["heaps=8,5,3&practice=1&theory=1", "heaps=8,5,3&moves=3-1,1-8,2-5,3-2", "heaps=31,9,6&practice=1&theory=1"]) {
      await page.goto(`?game=nim&${query}&lang=de`);
      await expect(page.locator(".binary").first()).toBeVisible();
      expect(await cutOff(page), query).toEqual([]);
    }
  });
}

test("twelve heaps are all in sight on a small board", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto("?game=nim&heaps=1,2,3,4,5,6,7,8,9,10,11,12&embed=1&lang=de");
  await expect(page.locator(".tile")).toHaveCount(12);
  for (const tile of await page.locator(".tile").all()) await expect(tile).toBeInViewport({ ratio: 1 });
});

test("long clues and long names fit", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("?game=bulls&secret=0724&guesses=0247,0742,0724&lang=de");
  await expect(result(page)).toBeVisible();
  expect(await cutOff(page)).toEqual([]);
  await page.goto("?game=bulls&digits=4&guesser=bot&lang=de");
  await page.locator('[data-clue="2-2"]').click();
  await expect(page.getByTestId("guess")).toHaveCount(1);
  expect(await cutOff(page)).toEqual([]);

  await page.goto("?view=party");
  await page.getByLabel(/^Names/).fill(Array(2).fill("W".repeat(20)).join());
  await link(page, "Let’s go").click();
  for (let step = 0; step < 2; step++) {
    await typeCode(page, "072");
    await expect(page.getByText(step ? "Scoreboard" : /find the secret/).first()).toBeVisible();
    expect(await cutOff(page)).toEqual([]);
  }
});

test("the guess whose clue is being changed stays in sight", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("?game=bulls&secret=9357&guesses=0123,1456,2784,3590,8967&guesser=bot");
  await expect(page.getByTestId("bot-guess")).toBeVisible();
  await button(page, "Change the clue for guess 1").click();
  await expect(button(page, "Change the clue for guess 1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByTestId("guess").first()).toBeInViewport({ ratio: 0.9 });
});

test("Enter sends the guess after a click on a note, or on the rules", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("?game=bulls&secret=072");
  await expect(page.getByTestId("pad")).toBeVisible();
  await page.keyboard.type("012");
  await button(page, "Notes").click();
  await button(page, "Note on 5").click();
  await page.keyboard.press("Enter");
  await expect(button(page, "Note on 5, out")).toBeVisible();
  await page.keyboard.type("345");
  await button(page, "Rules").click();
  await button(page, "Close").click();
  await page.keyboard.press("Enter");
  await expect.poll(() => turns(page)).toEqual([["012", "2-0"], ["345", "0-0"]]);
});

test("with the notes open on a phone, Delete and Guess are seen to act", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("?game=bulls&secret=0724&guesses=1234");
  for (const digit of "567") await page.locator(`[data-digit="${digit}"]`).click();
  await button(page, "Notes").click();
  await button(page, "Delete").click();
  await expect(page.getByTestId("entry")).toHaveText("56");
  await page.getByTestId("confirm").click();
  for (const part of [page.getByTestId("entry"), error(page), page.getByTestId("confirm"), page.getByTestId("guess")]) await expect(part).toBeInViewport({ ratio: 1 });
});

test("Back leads from a retry to its review, and from a lesson or a stage to the path", async ({ page }) => {
  const ways = [() => page.goBack(), () => page.locator(".back").click()];
  await page.goto("");
  await page.goto("?game=nim&heaps=2,1&level=hard");
  await page.locator('[data-move="1-2"]').click();
  await page.getByTestId("confirm").click();
  for (const goBack of [...ways, () => button(page, "Review").click()]) {
    await page.getByTestId("retry").click();
    await expect(board(page)).toHaveAttribute("data-heaps", "2,1");
    await goBack();
    await expect(page.getByTestId("mistake")).toBeVisible();
  }
  await page.goForward();
  for (const next of [() => page.reload(), () => page.goBack()]) {
    await expect(board(page)).toHaveAttribute("data-heaps", "2,1");
    await next();
  }
  await expect(page.getByTestId("mistake")).toBeVisible();
  await page.goBack();
  await expect(link(page.getByRole("main"), "Play")).toBeVisible();

  await page.goto("?view=learn&lesson=fours");
  for (const goBack of ways.toReversed()) {
    await expect(board(page)).toBeVisible();
    await goBack();
    await link(page, /^Up to three/).click();
  }
});

test("the light theme keeps its icons in a browser that darkens pages", async ({ page, context }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("?game=nim&theme=light");
  await expect(board(page)).toBeVisible();
  const plain = await page.locator("#app .bar").screenshot();
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await page.locator("#app .bar").screenshot()).equals(plain)).toBe(true);
});

test("the builder says at the field what is wrong with it", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await page.goto("?view=builder");
  await page.getByLabel("Heaps", { exact: true }).fill("3,x");
  await expect(error(page)).toHaveText(/^Heaps are whole numbers/);
  await expect(error(page)).toBeInViewport();
});

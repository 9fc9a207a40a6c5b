// Sticks and Kayles, read from the screen and played by a search that shares nothing with the engine.
import { expect } from "@playwright/test";
import { board } from "./play.js";

export const rows = async (page) => (await board(page).getAttribute("data-rows")).split(",");
export const piece = (page, row, place) => board(page).getByRole("button", { name: new RegExp(`^\\w+ ${row}, \\S+ ${place}$`) });

/** Rows and places count from 1. */
function legalMoves(table, most) {
  return table.flatMap((pieces, row) =>
    [...pieces].flatMap((_, at) =>
      Array.from({ length: Math.min(most, /^1*/.exec(pieces.slice(at))[0].length) }, (__, less) => ({
        row: row + 1,
        first: at + 1,
        count: less + 1,
        after: table.with(row, pieces.slice(0, at) + "0".repeat(less + 1) + pieces.slice(at + less + 1)),
      })),
    ),
  );
}

export async function searchOnScreen(page) {
  const rule = await page.locator("#app .rule").first().innerText();
  const [most, known] = [/pin|Kegel/.test(rule) ? 2 : Infinity, new Map()];
  const isWon = (table) => {
    const runs = table.join("0").split("0").filter(Boolean).sort();
    const key = runs.join();
    if (!known.has(key)) known.set(key, runs.length ? legalMoves(runs, most).some(({ after }) => !isWon(after)) : /loses|verliert/.test(rule));
    return known.get(key);
  };
  return { isWon, winningMove: (table) => legalMoves(table, most).find(({ after }) => !isWon(after)) };
}

export async function middle(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real finger, which the browser may take for scrolling. */
export async function swipe(page, from, to) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [from]);
  for (let step = 1; step <= 8; step++) await touch("touchMove", [{ x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 }]);
  await touch("touchEnd", []);
  await devtools.detach();
}

export async function byStroke(page, { row, first, count }) {
  const [from, to] = [await middle(piece(page, row, first)), await middle(piece(page, row, first + count - 1))];
  await swipe(page, { x: from.x - 10, y: from.y + 4 }, { x: to.x + 10, y: to.y - 4 });
  await page.getByTestId("confirm").tap();
}

export async function byTaps(page, { row, first, count }) {
  for (const place of new Set([first, first + count - 1])) await piece(page, row, place).tap();
  await page.getByTestId("confirm").tap();
}

export async function byKeys(page, { row, first, count }) {
  await page.keyboard.press("ArrowRight");
  while ((await piece(page, row, first).getAttribute("aria-pressed")) !== "true") await page.keyboard.press("ArrowRight");
  for (let more = 1; more < count; more++) await page.keyboard.press("+");
  await page.keyboard.press("Enter");
}

/** Plays the player's side of a won game to its end. */
export async function win(page, make) {
  const { winningMove } = await searchOnScreen(page);
  for (;;) {
    await expect(board(page)).toHaveAttribute("data-turn", /you|over/);
    if ((await board(page).getAttribute("data-turn")) === "over") return;
    const table = await rows(page);
    await make(page, winningMove(table));
    await expect(board(page)).not.toHaveAttribute("data-rows", table.join());
  }
}

/** Answers the table's questions from what the screen shows, until it is full or asks for something else. */
export async function fillIn(page) {
  const table = page.getByTestId("value-table");
  await expect(table).toBeVisible();
  while (await table.locator("[data-entry]").count()) {
    const shown = await table.locator('[data-testid="reach"] .worth').allInnerTexts();
    const missing = [...Array(shown.length + 1).keys()].find((value) => !shown.includes(String(value)));
    const entry = (await table.getAttribute("data-ask")) === "values" ? missing : shown.includes("safe") ? "unsafe" : "safe";
    const filled = await table.locator(".filled").count();
    await table.locator(`[data-entry="${entry}"]`).click();
    await expect(table.locator(".filled")).toHaveCount(filled + 1);
  }
}

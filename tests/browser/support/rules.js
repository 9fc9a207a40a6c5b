// Nim under any rule, read from the screen and played by a search that shares nothing with the engine.
import { expect } from "@playwright/test";
import { board, heaps } from "./play.js";

export async function ruleOnScreen(page) {
  const [amount, end] = (await page.locator("#app .rule").first().innerText()).split(" · ");
  const numbers = amount.match(/\d+/g)?.map(Number);
  const isDoubling = /twice|doppelt/.test(amount);
  const allows = (count, stones, latest) => {
    if (isDoubling) return latest ? count <= 2 * latest : count < stones;
    return / (to|bis) \d/.test(amount) ? count <= numbers[1] : (numbers?.includes(count) ?? true);
  };
  const moves = ({ piles, latest }) => {
    const upTo = (most) => Array.from({ length: most }, (_, less) => less + 1);
    const single = piles.flatMap((stones, heap) =>
      upTo(stones).filter((count) => allows(count, stones, latest)).map((count) => ({ written: `${heap + 1}-${count}`, piles: piles.with(heap, stones - count), latest: count })),
    );
    const both = upTo(/both|beiden|queen|Dame/.test(amount) ? Math.min(...piles) : 0).map((count) => ({ written: `both-${count}`, piles: piles.map((stones) => stones - count) }));
    return [...single, ...both];
  };
  const known = new Map();
  const isWon = (position) => {
    const key = `${position.piles.toSorted()} ${isDoubling && position.latest}`;
    if (!known.has(key)) known.set(key, moves(position).length ? moves(position).some((next) => !isWon(next)) : /loses|verliert/.test(end));
    return known.get(key);
  };
  return { moves, isWon };
}

/** Plays the player's side to the end, with a move that wins or one that does not. It needs `page.clock`. */
export async function playOut(page, { perfectly = true } = {}) {
  const { moves, isWon } = await ruleOnScreen(page);
  let left = await heaps(page);
  for (;;) {
    await expect(board(page)).toBeVisible();
    while ((await board(page).getAttribute("data-turn")) === "opponent") await page.clock.fastForward(1500);
    if ((await board(page).getAttribute("data-turn")) === "over") return;
    const piles = await heaps(page);
    const open = moves({ piles, latest: left[0] - piles[0] });
    const chosen = open.find((next) => isWon(next) !== perfectly) ?? open[0];
    await page.locator(`[data-move="${chosen.written}"]`).click();
    await page.keyboard.press("Enter");
    await expect(board(page)).not.toHaveAttribute("data-heaps", piles.join());
    left = chosen.piles;
  }
}

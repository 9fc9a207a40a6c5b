import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { board, heaps, legalMoves, limit, move } from "./play.js";
import { ROOT } from "./server.js";

/** Starts a third party's relay on loopback. */
export async function startRelay(implementation = "nostr-sdk") {
  const child = spawn(join(ROOT, "scripts/relay"), ["--port", "0", "--implementation", implementation], { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exited.then(() => Promise.reject(new Error("the relay did not start")))]);
  return { url: String(line).trim(), stop: () => (child.kill(), exited) };
}

export async function seek(page) {
  await page.getByTestId("find-opponent").click();
  await page.getByTestId("consent").click();
}

/** The two pages, once they show the same position: the one to move, and the other. */
export async function inTurn(pages) {
  const state = () => Promise.all(pages.map(async (page) => board(page).evaluate(({ dataset }) => [dataset.turn, dataset.heaps])));
  let turns;
  await expect
    .poll(async () => {
      const [[first, one], [second, other]] = await state();
      turns = [first, second];
      return one === other && (first !== second || first === "over");
    }, { timeout: 30_000, intervals: [20] })
    .toBe(true);
  return turns[0] === "over" ? undefined : turns[0] === "you" ? pages : pages.toReversed();
}

/** Plays this many moves, taking one stone each time; or to the end, taking all that is allowed. */
export async function playOn(pages, moves = Infinity) {
  for (let made = 0; made < moves; made++) {
    const [mover] = (await inTurn(pages)) ?? [];
    if (!mover) return;
    const piles = await heaps(mover);
    await move(mover, legalMoves(piles, await limit(mover)).at(moves === Infinity ? -1 : 0).written);
    await expect(board(mover)).not.toHaveAttribute("data-heaps", piles.join());
  }
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { board, heaps, legalMoves, limit, link, move, solve, typeCode } from "./play.js";
import { ROOT } from "./server.js";

async function spawnRelay(implementation, port) {
  const child = spawn(join(ROOT, "scripts/relay"), ["--port", port, "--implementation", implementation], { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exited.then(() => Promise.reject(new Error("the relay did not start")))]);
  return { url: String(line).trim(), stop: () => (child.kill(), exited) };
}

/** Starts a third party's relay on loopback. Once stopped, it can be started again at the same address. */
export async function startRelay(implementation = "nostr-sdk") {
  let relay = await spawnRelay(implementation, "0");
  const { url } = relay;
  return { url, stop: () => relay.stop(), restart: async () => void (relay = await spawnRelay(implementation, new URL(url).port)) };
}

/** Another address for a relay, on a line that `cut` silences without closing it. */
export async function lineTo(relay) {
  const sockets = [];
  let isCut = false;
  const server = createServer((near) => {
    const far = connect(Number(new URL(relay.url).port), "127.0.0.1");
    for (const [from, to] of [[near, far], [far, near]]) {
      sockets.push(from);
      from.on("data", (data) => isCut || to.write(data)).on("error", () => {}).on("close", () => to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const mend = () => {
    isCut = false;
    for (const socket of sockets.splice(0)) socket.destroy();
  };
  return { url: `ws://127.0.0.1:${server.address().port}`, cut: () => (isCut = true), mend };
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

/** Plays until one stone is left, and gives the page that is to take it, and the other. */
export async function playToLastStone(pages) {
  for (;;) {
    const turn = await inTurn(pages);
    const piles = await heaps(turn[0]);
    if (piles.reduce((sum, pile) => sum + pile) === 1) return turn;
    await playOn(pages, 1);
  }
}

/** Agrees to the comparison on its screen, and solves a round, until the relay has had its say. */
export async function compareRound(page) {
  await page.getByTestId("consent").click();
  const closed = page.waitForEvent("websocket", { timeout: 30_000 }).then((socket) => socket.waitForEvent("close"));
  await link(page, "Let’s go").click();
  await solve(page, 3, typeCode);
  await closed;
  return page;
}

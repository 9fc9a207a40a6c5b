import { codeFolder } from "../browser/support/builds.js";
import { expect } from "../browser/support/fixtures.js";
import { DIST } from "../browser/support/server.js";
import { ADDRESS, test } from "./relay.js";

const PLAYERS = 30;

/** Runs in the page. Each player is a worker of the real client, with no screen, and takes a stone a second. */
async function playAtOnce({ loader, relay, players }) {
  const { connect } = await import(loader);
  const ports = await Promise.all(Array.from({ length: players }, () => connect("online")));
  const [views, movedAt, delays, began] = [[], new Map(), [], performance.now()];
  const isPlaying = (view) => view?.phase === "Playing";
  let pairedAfter;
  const play = (port, player) =>
    new Promise((resolve) => {
      const send = (command) => port.postMessage(JSON.stringify(command));
      const move = ({ id, heaps, moves }) => {
        const heap = heaps.findIndex((stones, index) => stones > moves.filter(([from]) => from === index).length);
        movedAt.set(`${id}/${moves.length + 1}`, performance.now());
        send({ Move: { ply: moves.length, heap, count: 1 } });
      };
      let answered = -1;
      port.onmessage = ({ data }) => {
        const view = JSON.parse(data).View;
        if (!view) return;
        views[player] = view;
        if (views.filter(isPlaying).length === players) pairedAfter ??= performance.now() - began;
        const { game } = view;
        if (game?.outcome?.settlement === "Settled") return resolve({ id: game.id, ...game.outcome });
        if (!isPlaying(view) || game.i_start !== (game.moves.length % 2 === 0) || answered === game.moves.length) return;
        answered = game.moves.length;
        if (answered > 0) delays.push(performance.now() - movedAt.get(`${game.id}/${answered}`));
        setTimeout(move, 1000, game);
      };
      [{ Start: { key: null, saved: [], shown: null, records: [] } }, { Relays: [relay] }, "Seek"].forEach(send);
    });
  return { ends: await Promise.all(ports.map(play)), pairedAfter, delays: delays.sort((a, b) => a - b) };
}

test("15 rated games run at once, each to its last stone and one winner", async ({ lasting }) => {
  const page = await lasting.visit("?view=learn");
  const loader = `${lasting.site.url}${await codeFolder(DIST)}/loader.js`;
  const { ends, pairedAfter, delays } = await page.evaluate(playAtOnce, { loader, relay: `ws://${ADDRESS}`, players: PLAYERS });
  const at = (share) => Math.round(delays[Math.floor(share * (delays.length - 1))]);
  console.log(`All paired after ${Math.round(pairedAfter)} ms. ${delays.length} moves reached the opponent in ${at(0.5)} ms (median), ${at(0.95)} ms (95th percentile), ${at(1)} ms (worst).`);
  expect(pairedAfter).toBeDefined();
  expect(ends.filter(({ reason }) => reason !== "LastStone")).toEqual([]);
  const games = (won) => ends.filter((end) => end.won === won).map(({ id }) => id).sort();
  expect([new Set(games(true)).size, games(true)]).toEqual([PLAYERS / 2, games(false)]);
});

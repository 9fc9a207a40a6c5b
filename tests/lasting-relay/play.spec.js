import { crack, guess, meet, setSecret } from "../browser/support/duel.js";
import { expect } from "../browser/support/fixtures.js";
import { compareRound, playOn } from "../browser/support/online.js";
import { outcomes, rating } from "../browser/support/town.js";
import { ADDRESS, test } from "./relay.js";

/** A text note, signed with a throwaway key. */
const NOTE = {
  id: "6389cbb5715d50033bed0621e3230ed432bd51dcdc74d96b7d40c04f1955686c",
  pubkey: "0c58453aef137d0120716888ab3b627f23efa67504d8141168ecc2684f0a6818",
  created_at: 1700000000,
  kind: 1,
  tags: [],
  content: "hello",
  sig: "1215ecc91ba3f3bfbb5b3262a9c5d84e1bc1ef7f72f4bcff858207330b5c800c172193312b24cb242b99272dd3003550d874d997ee440c682e674ee1aa9f7767",
};

test("it passes the test in the settings", async ({ lasting }) => {
  const page = await lasting.visit("?view=settings");
  await page.getByTestId("test-relay").click();
  await expect(page.getByTestId("verdict")).toHaveText("This relay has all that Knobel needs.", { timeout: 20_000 });
});

test("it refuses a kind that is not Knobel's", async ({ lasting }) => {
  const page = await lasting.visit("?view=learn");
  const answer = await page.evaluate(
    ([relay, event]) =>
      new Promise((resolve) => {
        const socket = new WebSocket(relay);
        socket.onopen = () => socket.send(JSON.stringify(["EVENT", event]));
        socket.onmessage = ({ data }) => resolve(JSON.parse(data));
      }),
    [`ws://${ADDRESS}`, NOTE],
  );
  expect(answer).toEqual(["OK", NOTE.id, false, expect.stringMatching(/^blocked:.*kind/)]);
});

test("a rated game goes on through a restart, and counts", async ({ lasting }) => {
  const pages = await lasting.pair();
  await playOn(pages, 2);
  await lasting.restart();
  await playOn(pages);
  expect(await outcomes(pages)).toEqual(["lost", "won"]);
  const ratings = [await rating(pages[0]), await rating(pages[1])];
  expect([ratings[0] + ratings[1], ratings.includes(1500)]).toEqual([3000, false]);
});

test("a duel goes on through a restart", async ({ lasting }) => {
  const [host, guest] = await meet(lasting.visit);
  await setSecret(host, "987");
  await setSecret(guest, "876");
  await guess(host, "123");
  await lasting.restart();
  await guess(guest, "123");
  await crack(host, "876", 1);
  await guess(guest, "456");
  expect(await outcomes([host, guest])).toEqual(["lost", "won"]);
});

test("a comparison finds the rounds from before a restart", async ({ lasting }) => {
  const play = async () => compareRound(await lasting.visit("?view=compare"));
  await play();
  await lasting.restart();
  await expect((await play()).getByTestId("comparison")).toContainText("From 1 round by 1 player");
});

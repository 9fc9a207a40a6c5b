import { crack, guess, meet, setSecret } from "../browser/support/duel.js";
import { expect } from "../browser/support/fixtures.js";
import { compareRound, playOn } from "../browser/support/online.js";
import { outcomes, rating } from "../browser/support/town.js";
import { test } from "./relay.js";

test("it passes the test in the settings", async ({ lasting }) => {
  const page = await lasting.visit("?view=settings");
  await page.getByTestId("test-relay").click();
  await expect(page.getByTestId("verdict")).toHaveText("This relay has all that Knobel needs.", { timeout: 20_000 });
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

// How long the clue solver with its cases takes to appear, and a lock, their wording included.
import { clue, codes } from "../tests/browser/support/play.js";
import { timeLinks } from "./support.js";

const SAMPLES = 200;

let state = 1;
const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];

/** The positions with cases, in rounds in which three guesses in four could be the secret. */
function positions(digits) {
  const [all, found] = [codes(digits), []];
  while (found.length < SAMPLES) {
    const [secret, clues] = [pick(all), []];
    for (let [fit, guess] = [all, pick(all)]; guess !== secret; guess = pick(pick([all, fit, fit, fit]))) {
      const [asked, given] = [guess, clue(secret, guess)];
      fit = fit.filter((code) => clue(code, asked) === given);
      clues.push(`${asked}:${given}`);
      if (fit.length >= 2 && fit.length <= 100) found.push(clues.join());
    }
  }
  return found;
}

/** Fifty of the least telling clues. */
function longList(digits) {
  const [all, secret] = [codes(digits), pick(codes(digits))];
  const dull = all.filter((code) => clue(secret, code) === "0-1");
  return Array.from({ length: 50 }, () => `${pick(dull)}:0-1`).join();
}

const ROWS = [3, 4].flatMap((digits) => [
  [`Cases, ${digits} digits`, positions(digits).map((clues) => `view=solve&clues=${clues}`)],
  [`50 clues, ${digits} digits`, Array.from({ length: 20 }, () => `view=solve&clues=${longList(digits)}`)],
  ...["easy", "medium", "hard"].map((level) => [
    `Lock, ${digits} digits, ${level}`,
    Array.from({ length: SAMPLES / 2 }, (_, number) => `view=lock&digits=${digits}&level=${level}&number=${number + 1}`),
  ]),
]);

await timeLinks(ROWS, '[data-testid="fit"], [data-testid="lock"]');

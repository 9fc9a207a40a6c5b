// How long Hard takes over its first move at each rule's limits, the rule's tables and the drawing included.
import { timeAnswers, timeLinks } from "./support.js";

const SAMPLES = 30;
const counts = (step) => Array.from({ length: 20 }, (_, index) => 1 + index * step + (index % 2)).join();

const ROWS = [
  ["A set of 20 counts, one heap of 1,000", (less) => `mode=set&take=${counts(5)}&heaps=${1000 - less}`],
  ["The same, 100 heaps, lost", (less) => `mode=set&take=${counts(5)}&heaps=${Array(100).fill(1000 - less)}`],
  ["Misère, 20 counts, four heaps of 20", (less) => `mode=set&take=${counts(2)}&heaps=20,20,${20 - (less % 5)},${20 - (less % 6)}&last=loses`],
  ["Misère, take 1, four heaps of 20", (less) => `mode=set&take=1&heaps=20,20,${20 - (less % 5)},${20 - (less % 6)}&last=loses`],
  ["Fibonacci, 971 to 1,000", (less) => `mode=fibonacci&heaps=${1000 - less}`],
  ["Wythoff, 618 and 971 to 1,000", (less) => `mode=wythoff&heaps=618,${1000 - less}`],
  ["Kayles, misère, 30 pins in one or two rows", (less) => `mode=kayles&heaps=${30 - less},${less}&last=loses`],
].map(([name, query]) => [name, Array.from({ length: SAMPLES }, (_, less) => `game=nim&level=hard&first=bot&${query(less)}`)]);

await timeLinks(ROWS, "#app .felt.lifting");
await timeLinks([["100 heaps with no move of Hard's", ROWS[1][1].map((query) => query.replace("first=bot", "first=you"))]], "#app .felt");

// Drawing 480 pieces takes far longer than Hard does, so these are timed from the player's move.
const rows = (last) => `${Array(11).fill(40)},${last}`;
await timeAnswers([
  ["Sticks, 12 rows of 40, Hard is lost", () => `mode=sticks&heaps=${rows(40)}&first=bot&moves=11-1@40`, "12-1@1"],
  ["Sticks, misère, 12 rows of 40, Hard is winning", (less) => `mode=sticks&heaps=${rows(40 - less)}&first=you&last=loses`, "1-1@9"],
  ["Kayles, 12 rows of 40, Hard is lost", () => `mode=kayles&heaps=${rows(40)}&first=bot&moves=11-1@40`, "12-1@1"],
].map(([name, query, move]) => [name, Array.from({ length: SAMPLES }, (_, less) => `game=nim&level=hard&board=${less + 1}&${query(less)}`), move]));

// Pages that draw their embedded boards again.
import { SCRIPT, test } from "./support/embedding.js";
import { expect } from "./support/fixtures.js";
import { board, move, tapCode, turns } from "./support/play.js";
import { sweepUnless } from "./support/sweep.js";

test.use({ blogHost: "127.0.0.1", viewport: { width: 390, height: 2000 } });

const NIM = '<knobel-game game="nim" heaps="5,5" vs="friend"></knobel-game>';
const nth = (page, index) => page.locator("knobel-game iframe").nth(index).contentFrame();
const fill = (page, selector, html) => page.locator(selector).evaluate((element, markup) => (element.innerHTML = markup), html);

async function expectHeaps(page, ...all) {
  await expect(page.locator("knobel-game iframe")).toHaveCount(all.length);
  for (const [index, heaps] of all.entries()) await expect(board(nth(page, index))).toHaveAttribute("data-heaps", heaps);
}

/** Leaves 4,5 on the first board, 3,5 on the second, and so on. */
async function playEach(page, count) {
  for (let index = 0; index < count; index++) await move(nth(page, index), `1-${index + 1}`);
  await expectHeaps(page, ...["4,5", "3,5", "2,5"].slice(0, count));
}

test("the same markup resumes its round, and a reload keeps the guesses from before and after", async ({ page, publish }) => {
  const bulls = '<knobel-game game="bulls" secret="072"></knobel-game>';
  await publish(`${SCRIPT}<main>${bulls}</main>`);
  await tapCode(nth(page, 0), "012");
  await expect.poll(() => turns(nth(page, 0))).toHaveLength(1);
  await fill(page, "main", bulls);
  await tapCode(nth(page, 0), "345");
  const both = [["012", "2-0"], ["345", "0-0"]];
  await expect.poll(() => turns(nth(page, 0))).toEqual(both);
  await page.reload();
  await expect.poll(() => turns(nth(page, 0))).toEqual(both);
});

test("a board resumes however it is replaced, and its twins keep their own games", async ({ page, publish }) => {
  await publish(`${SCRIPT}<main>${NIM.repeat(3)}</main>`);
  await playEach(page, 3);
  for (const steps of [["insert", "remove"], ["remove", "insert"], ["insert", "wait", "remove"], ["remove", "wait", "insert"]]) {
    await page.locator("knobel-game").nth(1).evaluate(async (old, order) => {
      const [next, copy] = [old.nextSibling, old.cloneNode()];
      const actions = { insert: () => next.before(copy), remove: () => old.remove() };
      for (const step of order) step === "wait" ? await new Promise((resolve) => setTimeout(resolve, 200)) : actions[step]();
    }, steps);
    await expectHeaps(page, "4,5", "3,5", "2,5");
  }
});

test("twins resume when all of them shift, and when one has gone for good", async ({ page, publish }) => {
  const wrapped = `<div>${NIM}</div>`;
  await publish(`${SCRIPT}<main>${wrapped}${wrapped}</main>`);
  await playEach(page, 2);
  await fill(page, "main", `<div>News</div>${wrapped}${wrapped}`);
  await expectHeaps(page, "4,5", "3,5");
  await page.locator("main > div").nth(1).evaluate((first) => first.remove());
  await expectHeaps(page, "3,5");
  await fill(page, "main", `<div>News</div>${wrapped}`);
  await expectHeaps(page, "3,5");
});

test("boards in shadow roots resume when the root is filled again, and when its host is replaced", async ({ page, publish }) => {
  await publish(`${SCRIPT}<main><x-post></x-post><x-post></x-post></main><script>
    customElements.define("x-post", class extends HTMLElement {
      connectedCallback() { this.attachShadow({ mode: "open" }).innerHTML = '${NIM}'; }
    });</script>`);
  await playEach(page, 2);
  await page.locator("x-post").last().evaluate(({ shadowRoot }, markup) => (shadowRoot.innerHTML = markup), NIM);
  await expectHeaps(page, "4,5", "3,5");
  await fill(page, "main", "<x-post></x-post><x-post></x-post>");
  await expectHeaps(page, "4,5", "3,5");
});

test("the same set-up in another place, or with another id, is another game", async ({ page, publish }) => {
  await publish(`${SCRIPT}<main>${NIM}</main><aside></aside>`);
  await playEach(page, 1);
  await fill(page, "main", "");
  await fill(page, "aside", NIM);
  await expectHeaps(page, "5,5");
  await fill(page, "main", NIM.replace(" game", ' id="other" game'));
  await expectHeaps(page, "5,5", "5,5");
  await fill(page, "main", NIM);
  await expectHeaps(page, "4,5", "5,5");
});

test("a twin that was added and played on keeps its game when the first goes", async ({ page, publish }) => {
  await publish(`${SCRIPT}<main>${NIM}</main>`);
  await page.locator("main").evaluate((main, markup) => main.insertAdjacentHTML("beforeend", markup), NIM);
  await playEach(page, 2);
  await page.locator("knobel-game").first().evaluate((first) => first.remove());
  await expectHeaps(page, "3,5");
});

test("a board on a page that a script has navigated to resumes after a reload", async ({ page, publish }) => {
  const post = `${SCRIPT}<main>${NIM}</main>`;
  await publish(post, "second.html");
  await publish(post, "first.html");
  await playEach(page, 1);
  await page.evaluate(() => history.pushState(null, "", "second.html"));
  await fill(page, "main", NIM);
  await expectHeaps(page, "5,5");
  await move(nth(page, 0), "2-1");
  await page.reload();
  await expectHeaps(page, "5,4");
});

for (const script of [SCRIPT, SCRIPT.replace("></", " defer></")]) {
  test(`rounds stay under the keys that released versions gave them: ${script}`, sweepUnless(script === SCRIPT), async ({ page, publish }) => {
    await publish(`${script}<link rel="canonical" href="/post">${NIM}<knobel-game show="diagram" game="nim" heaps="3"></knobel-game><div>${NIM}</div>`);
    await playEach(page, 2);
    // Every element counts, in the order of the page, and the page is a hash of its host and address.
    const hash = [...`${new URL(page.url()).host}/post`].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 999999937, 0);
    const keys = await nth(page, 0).locator("html").evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("knobel:round:")));
    expect(keys.map((key) => key.slice(key.indexOf("&board="))).sort()).toEqual([`&board=1&page=${hash}`, `&board=3&page=${hash}`]);
  });
}

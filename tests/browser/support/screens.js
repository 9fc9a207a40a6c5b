import { FORMS, move } from "./play.js";

const COLOURS = new URLSearchParams(FORMS.colours);

/** A task of every kind. */
export const SET = "1bd-P4RFLbGFzc2UgN2I6IMOcYnVuZwsAAgADAgQHAAEHAQMBFQEBAgIBEAMBAwQCFAkAAAAgAAEUAQEDATQAAggLAQABAQAAAAKQTo9OAALQgwMBAhEEAAOqBQXmBAHOAQIFAEgABQHUBQJ7lE0z";

async function enter(page) {
  await page.locator("#nickname").fill("Mia");
  const hasBegun = await page.locator(".menu").isVisible();
  await page.getByTestId("begin").click();
  if (hasBegun) await page.getByTestId("its-me").click();
  await page.getByTestId("task").first().waitFor();
}

/** Every kind of screen: its link, what shows once it is ready, and steps that lead on to a further state. */
export const SCREENS = [
  ["", "#play-nim"],
  ["", "#play-nim", async (page) => {
    for (const id of ["nim-options", "nim-tab-custom", "bulls-options", "digits-4"]) await page.locator(`#${id}`).click();
  }],
  ["", "#play-nim", (page) => page.locator("#all-puzzles").click()],
  ["game=nim&mode=21", "#confirm", (page) => page.locator('[data-move="1-2"]').click()],
  ["game=nim&mode=21&look=count&moves=1-2,1-1", "#confirm", (page) => page.locator("[aria-controls=nim-rules]").click()],
  ["game=nim&mode=heaps&practice=1&look=matches", "#confirm", async (page) => {
    await page.getByTestId("hint").click();
    await page.locator(".coach [aria-pressed]").click();
  }],
  ["game=nim&heaps=3,5&vs=post", "#confirm", (page) => move(page, "2-2")],
  ["game=nim&heaps=100,2000,35", "#count"],
  ["game=nim&heaps=3,4,5&moves=3-2,2-1,1-3,2-3,3-3", ".mistake"],
  ["game=nim&heaps=2,4,7&puzzle=1&embed=1", "#confirm", (page) => move(page, "3-1")],
  ["game=nim&mode=set&take=1,3,4&heaps=9&moves=1-1,1-3,1-1,1-4", ".strip"],
  ["game=nim&mode=fibonacci&heaps=20&practice=1&theory=1", ".sum"],
  ["game=nim&mode=wythoff&heaps=8,11&practice=1&theory=1", ".chessboard"],
  ["game=nim&mode=wythoff&heaps=11,15&level=easy", ".queen-board", (page) => page.locator('[data-move="both-4"]').click()],
  ["game=nim&mode=wythoff&heaps=18,20", ".counts"],
  ["game=nim&mode=sticks&heaps=1,2,3,4,5&moves=3-1@2,5-2@2&practice=1&theory=1", ".split-rows", (page) => page.locator('[data-move="4-1@2"]').click()],
  ["game=nim&mode=kayles&heaps=40,12,23", ".split-rows"],
  ["game=nim&mode=kayles&heaps=5&moves=1-1@1,1-2@3,1-1@2,1-1@5", '[data-testid="mirror"]'],
  ["view=learn&stage=several-rows", ".at-hand", (page) => page.locator("#open-table").click()],
  ["view=values", ".menu"],
  ["view=values&mode=kayles&ask=values", ".workbench", (page) => page.keyboard.type("1230")],
  ["view=values&max=3&ask=values", ".workbench", async (page) => {
    await page.keyboard.type("1230");
    await page.getByTestId("claim-pattern").click();
  }],
  ["show=diagram&game=nim&mode=kayles&heaps=20&chart=values", '[data-testid="diagram"]'],
  ["game=nim&heaps=2,1&level=hard", "#confirm", async (page) => {
    await move(page, "1-2");
    await page.getByTestId("show-trick").waitFor();
  }],
  ["game=nim&mode=blitz", '[data-testid="new-game"]'],
  ["game=nim&mode=blitz&board=2", '[data-testid="new-game"]', async (page) => {
    await page.getByTestId("new-game").click();
    await page.locator("#confirm").waitFor();
  }],
  ["view=learn&stage=one-three-four", ".strip", (page) => page.getByTestId("hint").click()],
  ["view=learn&stage=three-heaps", ".strip", (page) => page.getByTestId("experiment").click()],
  ["game=bulls&secret=1547&guesses=0123,4567,8903&practice=1", ".pad", (page) => page.getByTestId("hint").click()],
  ["game=bulls&secret=1547&guesses=0123", ".pad", (page) => page.locator(".notes-toggle").click()],
  ["game=bulls&secret=1547", ".pad", (page) => page.locator("[aria-controls=bulls-rules]").click()],
  ["game=bulls&secret=512&guesses=147,634,291,910,972,512", '[data-testid="skill"]', (page) => page.getByTestId("exact-figures").click()],
  ["game=bulls&secret=1547&guesses=0123,4567,4576,1547", ".invitation", (page) => page.getByTestId("open-key-moment").click()],
  ["", "#play-nim", async (page) => {
    for (const id of ["bulls-options", "colours", "own-rules", "places-6", "colours-4", "repeats-0"]) await page.locator(`#${id}`).click();
  }],
  [`game=bulls&${COLOURS}&secret=2551&guesses=1122,3344&practice=1`, ".pad", (page) => page.getByTestId("hint").click()],
  [`game=bulls&${COLOURS}&secret=2551&guesses=1111,1122,3344,2551`, '[data-testid="skill"]'],
  ["game=bulls&digits=6&symbols=0-8&repeats=1&leading-zero=0&strict=1&secret=118877&guesses=102345", ".pad", (page) => page.locator(".notes-toggle").click()],
  ["game=bulls&digits=6&guesser=bot", '[data-testid="bot-guess"]'],
  [`view=lock&${COLOURS}&level=easy&number=1`, ".pad"],
  ["view=solve&clues=1122:0-2,2344:1-0", '[data-testid="other-rules"]'],
  [`view=duel&vs=bot&${COLOURS}`, ".pad", async (page) => {
    await page.getByTestId("draw-secret").click();
    await page.getByTestId("duel-board").waitFor();
  }],
  ["view=lock", ".stops:visible"],
  ["view=lock&digits=4&level=hard&number=17", ".pad", (page) => page.keyboard.type("0123\n")],
  ["view=lock&clues=682:1-0,614:0-1,206:0-2", ".pad", (page) => page.keyboard.type("042\n")],
  ["view=set-lock", ".pad", async (page) => {
    await page.keyboard.type("042\n");
    await page.getByTestId("new-game").waitFor();
    await page.keyboard.type("682\n614\n206\n");
  }],
  ["view=solve&clues=682:1-0,614:0-1", ".findings", (page) => page.getByTestId("all-steps").click()],
  ["view=solve&clues=682:1-0,61,614 1B,206 2B", ".readings"],
  ["view=learn&habit=check", ".question"],
  ["view=learn&habit=cases", ".cases"],
  ["view=train", '[data-testid="drill"]'],
  ["view=solve&clues=1234:0-1,1567:2-1", ".cases"],
  ["view=solve&clues=0168:2-0,6720:0-2", ".cases", (page) => page.locator(".coarse").first().click()],
  ["view=solve&clues=012345:1-2,126789:0-4,302178:4-0", ".cases"],
  [`view=solve&${COLOURS}&clues=1122:1-1,1344:0-2`, ".cases"],
  ["view=solve&clues=5028:0-1,3157:2-1,3817:1-2", ".findings", (page) => page.getByTestId("all-steps").click()],
  ["view=solve&clues=8067:0-2,0635:0-1,2854:0-3,4285:2-1", ".findings", (page) => page.getByTestId("all-steps").click()],
  ["game=bulls&secret=7562&guesses=1234,1567,8567,7562", '[data-testid="open-key-moment"]', async (page) => {
    await page.getByTestId("open-key-moment").click();
    await page.getByTestId("show-me").click();
  }],
  ["view=learn&habit=probe", ".pad", (page) => page.keyboard.type("014\n")],
  ["game=bulls&digits=4&guesser=bot", '[data-testid="bot-guess"]', (page) => page.locator('[data-clue="1-1"]').click()],
  ["game=nim&vs=online&relays=ws://127.0.0.1:9", '[data-testid="consent"]'],
  ["game=nim&heaps=x", '[data-testid="error"]'],
  ["view=stats", ".records"],
  ["view=rounds", ".records"],
  ["view=settings", "#relays"],
  ["view=daily", ".menu"],
  ["view=daily", ".menu", (page) => page.locator(".previous").click()],
  ["game=bulls&digits=3", ".pad", (page) => page.keyboard.type("012\n")],
  ["view=learn", ".stops"],
  ["view=learn&lesson=backwards", ".marks"],
  ["view=learn&lesson=columns", ".binary", (page) => page.locator('[data-judge="true"]').click()],
  ["view=sprint", ".figures"],
  ["view=sprint", ".figures", (page) => page.getByTestId("new-game").click()],
  ["view=friends", ".ways"],
  ["view=learn-more", ".menu"],
  ["view=learn&stage=queen", ".queen-board"],
  ["view=here", ".menu"],
  ["view=by-link", ".menu"],
  ["view=live", '[data-testid="no-relay"]'],
  ["view=teach", ".menu"],
  ["view=duel", ".joining"],
  ["view=duel&vs=post&rounds=3&id=1", ".pad"],
  ["view=duel&vs=post&rounds=3&id=2", ".pad", (page) => page.getByTestId("draw-secret").click()],
  ["view=duel&vs=friend&id=3", ".handover", async (page) => {
    for (const codes of ["072\n", "072\n012\n072\n", "072\n"]) {
      await page.getByTestId("take-over").click();
      await page.getByTestId("pad").waitFor();
      await page.keyboard.type(codes, { delay: 20 });
    }
    await page.getByTestId("skill").nth(1).waitFor();
  }],
  ["game=nim&vs=online", '[data-testid="no-relay"]'],
  ["view=party", ".counter"],
  ["view=party&players=2", ".pad"],
  ["view=party&players=3", ".pad", async (page) => {
    await page.keyboard.type("072\n072\n");
    await page.getByTestId("skill").waitFor();
  }],
  ["view=challenge", ".pad", (page) => page.keyboard.type("072\n")],
  ["view=compare", ".card"],
  ["view=builder", ".preview"],
  ["view=builder", ".preview", async (page) => {
    await page.locator("#show-replay").click();
    await page.getByTestId("record").click();
    await move(page, "3-1");
  }],
  ["show=diagram&game=nim&heaps=3,5,7&move=3-1&columns=1", '[data-testid="diagram"]'],
  ["show=diagram&game=nim&mode=wythoff&heaps=8,11&move=both-4", '[data-testid="diagram"]'],
  ["show=replay&game=nim&heaps=3,5&moves=2-2,1-3&captions=Equal!", '[data-testid="replay"]', (page) => page.keyboard.press("ArrowRight")],
  ["show=replay&game=bulls&secret=271&guesses=012,345&embed=1", '[data-testid="replay"]', (page) => page.keyboard.press("End")],
  ["view=tasks", '[data-testid="new-set"]'],
  ["view=tasks&desk=change", "#set-title", (page) => page.getByTestId("add-task").click()],
  [`view=tasks&set=${SET}`, "#nickname"],
  [`view=tasks&set=${SET}`, "#nickname", enter],
  [`view=tasks&set=${SET}`, "#nickname", async (page) => {
    await enter(page);
    await page.getByTestId("task").nth(1).click();
    await page.getByTestId("hint").click();
  }],
  [`view=tasks&set=${SET}`, "#nickname", async (page) => {
    await enter(page);
    await page.locator('a[href*="hand-in"]').click();
    await page.getByTestId("result-code").waitFor();
  }],
  ["view=tasks&result=KN1-6Y825-F8000-00E1T-AREY7-4SV5D-R1JQ4-N5180-8XQAP-1C", '[data-testid="pupil-row"]'],
  ...["share", "print"].map((desk) => ["view=tasks", ".menu", async (page) => {
    await page.locator('.menu a[href*="id="]').first().click();
    await page.getByTestId("qr").waitFor();
    if (desk === "print") await page.locator('a[href*="desk=print"]').click();
    await page.getByTestId(desk === "print" ? "answers" : "qr").waitFor();
  }]),
];

/** The few screens that the default run checks in place of all: both games, both reviews, a menu and a dialog. */
export const MAIN_SCREENS = [
  "",
  "game=nim&mode=21",
  "game=nim&heaps=3,4,5&moves=3-2,2-1,1-3,2-3,3-3",
  "game=bulls&secret=1547",
  "game=bulls&secret=512&guesses=147,634,291,910,972,512",
  "view=learn",
].map((wanted) => SCREENS.find(([query]) => query === wanted));

export async function open(page, [query, ready, steps], extra = "") {
  await page.goto(`?${query}${extra}`);
  await page.locator(`#app ${ready}`).first().waitFor();
  await steps?.(page);
  // What has just appeared is covered for a moment, against a double tap.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().filter(({ animationName }) => animationName === "shield").map(({ finished }) => finished)));
}

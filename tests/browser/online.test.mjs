// The worksheet that marks itself.

import assert from "node:assert/strict";

import { PHONE, button, onPage, rules } from "./support.mjs";

const sheet = (...words) => ["worksheet", ...words, "--online"];
const MARK = sheet("coin-split", "n=10", "--tasks", "mark");
/** The tree of Russell and Norvig's figure on alpha-beta. */
const TREE = "[[3,12,8],[2,4,6],[14,5,2]]";

/** Coin-split, solved naively: a pile splits into two of at least 2. */
function isWon(piles) {
  const splits = (pile) => Array.from({ length: Math.max(pile - 3, 0) }, (_, at) => [at + 2, pile - at - 2]);
  return piles.some((pile, at) =>
    splits(pile).some((two) => !isWon([...piles.filter((_, other) => other !== at), ...two])),
  );
}

const truth = (position) => (isWon(position.split(",").map(Number)) ? "W" : "L");
const mark = (page, position) => page.locator(`.spot > [aria-label^="${position}:"]`);
const field = (page, label) => page.locator(`:is([aria-label="${label}"], [aria-label^="${label}, "])`);
const labels = (locator) => locator.evaluateAll((all) => all.map((it) => it.getAttribute("aria-label")));
const positions = async (page) => (await labels(page.locator(".spot > button"))).map((it) => it.split(":")[0]);
const judged = async (page, verdict) =>
  (await labels(page.locator(`[data-verdict="${verdict}"] > :is(button, input)`))).map((it) => it.split(/:|, /)[0]);
const score = (page) => page.locator("#status").textContent();

async function check(page, exercise = 0) {
  await button(page, "Check").nth(exercise).click();
  return (await page.locator(".feedback").nth(exercise).locator("p").allTextContents()).join(" ");
}

async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

async function typeMarks(page, markOf) {
  for (const position of await positions(page)) await mark(page, position).press(markOf(position));
}

onPage(
  "taps on a phone give the true marks, and full marks",
  MARK,
  async (page) => {
    assert.match(await check(page), /^Right: 0 of 12\. Not answered: 12\.$/);
    for (const position of await positions(page)) {
      for (let taps = truth(position) === "W" ? 1 : 2; taps > 0; taps -= 1) await mark(page, position).tap();
    }
    assert.equal(await check(page), "All right!");
    assert.equal(await score(page), "Score: 100%");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
  },
  PHONE,
);

onPage("a first mistake is explained, and what follows from it is told as that", MARK, async (page) => {
  await typeMarks(page, (position) => (position === "2,8" ? "L" : truth(position)));
  assert.match(await check(page), /You marked 2,8 as lost, but it has a move to 2,(4,4|2,6), which is lost\.$/);

  // 3,7 and 5,5 are lost, and make 10 won. Taken for won, they make it lost.
  await typeMarks(page, (position) => ({ "3,7": "W", "5,5": "W", 10: "L" })[position] ?? truth(position));
  const said = await check(page);
  assert.match(said, /as won, but every move from it leads to a position that is won\./);
  assert.match(said, /only follow from an earlier mistake: 10\.$/);
  assert.deepEqual([(await judged(page, "wrong")).sort(), await judged(page, "carried")], [["3,7", "5,5"], ["10"]]);

  // With 5,5 marked lost, the pupil's own marks make 10 won.
  await mark(page, "5,5").press("l");
  await check(page);
  assert.deepEqual(await judged(page, "carried"), []);
});

onPage("the keyboard alone walks the figure, marks it and checks", MARK, async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.equal(await focused(), "10: W");
  await page.keyboard.press("ArrowDown");
  assert.match(await focused(), /^\d,\d: empty$/);
  await page.keyboard.press("ArrowUp");
  for (const position of await positions(page)) {
    await page.keyboard.press(truth(position).toLowerCase());
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".feedback").textContent(), "All right!");
});

onPage(
  "each variant's work survives a reload",
  sheet("coin-split", "n=8..11", "--tasks", "mark", "--variants", "2", "--question", "Why <b>?"),
  async (page) => {
    const first = await positions(page);
    await page.selectOption("#variant", "2");
    await mark(page, first[0]).waitFor({ state: "detached" });
    await typeMarks(page, truth);
    await page.getByRole("textbox", { name: "Why <b>?" }).fill("a;b,c:d %");
    await check(page);
    await page.goto(page.url().split("#")[0]);
    assert.equal(await page.inputValue("#variant"), "2");
    assert.deepEqual([await score(page), await page.inputValue("textarea")], ["Score: 100%", "a;b,c:d %"]);
    await page.selectOption("#variant", "1");
    await page.locator(`[aria-label="${first[0]}: empty"]`).waitFor();
    assert.equal(await score(page), "");
  },
);

onPage("values are typed, and a wrong one is carried up", sheet(TREE, "--tasks", "values"), async (page) => {
  await fill(page, { A: "14", B: "3", C: "2", D: "14" });
  await field(page, "a3 (D)").check();
  const said = await check(page);
  assert.match(said, /At D, MIN takes the least of 14, 5 and 2, which is 2\./);
  assert.match(said, /earlier mistake: A; A best first move\.$/);
  await fill(page, { A: " 3 ", D: "4/2" });
  await field(page, "a1 (B)").check();
  assert.equal(await check(page), "All right!");
});

onPage("what is cut is crossed out", sheet(TREE, "--tasks", "cuts"), async (page) => {
  await field(page, "C3 (6)").click();
  await fill(page, { "Leaves read": "8" });
  const said = await check(page);
  assert.match(said, /The leaf C2 \(4\) is skipped: the search has cut at C \(α=3; β=2\)\./);
  assert.match(said, /earlier mistake: Leaves read\.$/);
  await field(page, "C2 (4)").click();
  await fill(page, { "Leaves read": "7" });
  assert.equal(await check(page), "All right!");
});

const DICE = rules("dice.tree", "MAX", "  a: CHANCE", "    1/3: -1", "    2/3: 0", "  b: -1");
onPage("a third may be a fraction or rounded", sheet(DICE, "--tasks", "values"), async (page) => {
  const inputs = page.locator(".spot input");
  for (const [typed, right] of [["−1/3", 2], ["-0,33", 2], ["-0.3", 0], ["1/3", 0]]) {
    for (const input of await inputs.all()) await input.fill(typed);
    await check(page);
    assert.equal((await judged(page, "right")).length, right, typed);
  }
});

const PAYOFFS = rules("entry.tree", "Kim", "  in: Lee", "    fight: (-1, -1)", "    share: (2, 1)", "  out: (0, 3)");
onPage("payoffs are typed, and carried", sheet(PAYOFFS, "--tasks", "values"), async (page) => {
  await fill(page, { A: "0 3", B: "(-1, -1)" });
  assert.match(await check(page), /Lee chooses among .* earlier mistake: A\.$/);
  await fill(page, { A: "(2; 1)", B: "2,1" });
  await field(page, "in").check();
  assert.equal(await check(page), "All right!");
});

const SUBTRACT = ["subtract", "n=10", "take=1,3,4", "--tasks"];
onPage("every winning move must be picked", sheet(...SUBTRACT, "winner"), async (page) => {
  await field(page, "The second player").check();
  await field(page, "None").check();
  assert.match(await check(page), /first player wins.*earlier mistake: Every winning first move\.$/);
  await field(page, "The first player").check();
  await field(page, "take 1 → 9").check();
  assert.match(await check(page), /The move “take 3” belongs in the answer/);
  await field(page, "take 3 → 7").check();
  assert.equal(await check(page), "All right!");
});

onPage("a strategy is a winning move at each turn, and any will do", sheet(...SUBTRACT, "strategy"), async (page) => {
  assert.doesNotMatch(await page.locator("h2").textContent(), /draw/);
  const number = (text) => Number(/\d+/.exec(text)[0]);
  for (const turn of await page.locator("fieldset").all()) {
    const pile = number(await turn.locator("legend").textContent());
    const isLost = (label) => [0, 2].includes((pile - number(label)) % 7);
    await turn.getByLabel((await labels(turn.locator("input"))).filter(isLost).pop(), { exact: true }).check();
  }
  assert.equal(await check(page), "All right!");
  await page.locator("fieldset").first().getByLabel("take 4").check();
  assert.match(await check(page), /“take 4” is not good enough: after it, the second player wins\. .* move “take 4”\./);
});

onPage("a Grundy value is carried through sums", sheet("octal", "code=.77", "n=4", "--tasks", "grundy"), async (page) => {
  // With 2 for one pin, two pins reach 0 and 2, and three reach 1, 2 and 2 ⊕ 2.
  await fill(page, { "-": "0", 1: "2", 2: "1", 3: "3" });
  assert.match(await check(page), /The least that is missing is 1\. .*earlier mistake: 2\.$/);
});

onPage("gaps are picked from a menu", sheet("coin-split", "n=9", "--tasks", "complete"), async (page) => {
  for (const menu of await page.locator(".spot select").all()) await menu.selectOption("2,7");
  assert.match(await check(page), /The moves from \S+ lead to /);
});

/** The published answers are in tests/data/cases.json. */
onPage("the exam takes its values in any order", sheet("stones", "piles=7,1..69", "--tasks", "exam"), async (page) => {
  for (const [at, typed] of ["18", "34 31", "30"].entries()) {
    await page.locator("input").nth(at).fill(typed);
    assert.equal(await check(page, at), "All right!");
  }
  await page.locator("input").nth(1).fill("31");
  assert.match(await check(page, 1), /S = 31, 34/);
  assert.equal(await score(page), "Score: 67%");
});

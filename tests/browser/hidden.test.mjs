// With the marks hidden, nothing that is seen or read out may follow from the solution.

import assert from "node:assert/strict";

import { COINS, button, count, example, move, node, onPage, playOut, rules } from "./support.mjs";
import { says, status } from "./support.mjs";

/** @import {Page} from "playwright-core" */

/** @type {(page: Page) => Promise<string>} */
const words = async (page) => (await page.locator("#stage text:visible").allTextContents()).join(" ");

/**
 * How many different looks these groups have, apart from where they are and what they say.
 * @param {Page} page
 * @param {string} selector
 */
function looks(page, selector) {
  return page.locator(`#figure ${selector}`).evaluateAll((groups) => {
    const names = ["fill", "stroke", "stroke-width", "stroke-dasharray", "rx", "font-weight"];
    const lookOf = (group) =>
      [...group.querySelectorAll(":scope > :not(.halo)")].map((each) => names.map((n) => each.getAttribute(n)));
    return new Set(groups.map((group) => JSON.stringify(lookOf(group)))).size;
  });
}

const AIMA = "[[3,12,8],[2,4,6],[14,5,2]]";

onPage("a search hides what it has cut and skipped", [AIMA, "--view", "pruned"], async (page) => {
  const shown = [await looks(page, ".edge"), await looks(page, ".node"), await words(page)];
  assert.ok(shown[0] > 2);
  await button(page, "Hide marks").click();
  // MAX, MIN and the leaves.
  assert.equal(await looks(page, ".edge"), 1);
  assert.ok((await looks(page, ".node")) <= 3);
  assert.doesNotMatch(await words(page), /α|≤|skip|cut|visited/);
  for (const each of await page.locator("#figure .node").all()) await each.dispatchEvent("click");
  assert.deepEqual([await looks(page, ".edge"), await looks(page, ".node"), await words(page)], shown);
});

onPage(
  "a search's labels and boxes are all alike",
  [example("coins-in-a-row"), "--view", "pruned", "--show", "moves"],
  async (page) => {
    const heights = () =>
      page
        .locator("#figure .node > rect:first-child")
        .evaluateAll((all) => new Set(all.map((each) => each.getAttribute("height"))).size);
    assert.ok((await looks(page, ".label")) > 1 && (await heights()) > 1);
    await button(page, "Hide marks").click();
    assert.deepEqual([await looks(page, ".label"), await looks(page, ".edge"), await heights()], [1, 1, 1]);
  },
);

for (const game of [
  [...COINS, "--view", "strategy"],
  ["subtract", "n=10", "take=1,2,3", "--view", "argument"],
  ["nim", "piles=3,4,5", "--view", "argument"],
  ["chomp", "rows=2", "cols=3", "--view", "argument"],
  ["coin-table", "rows=3", "cols=3", "coin=1", "--view", "argument"],
]) {
  onPage(`${game.join(" ")} hides all but its start`, game, async (page) => {
    const before = await words(page);
    await button(page, "Hide marks").click();
    await says(page, "The whole figure is the answer.");
    assert.deepEqual([await count(page, "#stage .node"), await count(page, "#stage svg")], [1, 1]);
    assert.doesNotMatch(await page.locator("#stage").ariaSnapshot(), /wins|winning|mod|odd|first player/);

    await button(page, "Play").click();
    await page.locator("#moves button").first().click();
    for (const hint of [".halo", ".trace", "#figure", "#choose-start"]) assert.equal(await count(page, hint), 0);
    await button(page, "Explore").click();
    await page.locator("#cover .node").click();
    assert.equal(await words(page), before);
  });
}

onPage("the steps of a strategy leave it hidden", [...COINS, "--view", "strategy"], async (page) => {
  await button(page, "Hide marks").click();
  await button(page, "Step by step").click();
  assert.deepEqual([await count(page, "#figure"), await count(page, "#cover")], [1, 0]);
  await button(page, "Explore").click();
  assert.deepEqual([await count(page, "#figure"), await count(page, "#cover")], [0, 1]);
});

const LOOP = rules("loop.edges", "a -> b -> c -> a", "c -> d -> e");

onPage("a draw's box is as large as any", [LOOP, "--from", "a", "--show", "remoteness"], async (page) => {
  await button(page, "Hide marks").click();
  const height = (name) => node(page, name).locator("rect").first().getAttribute("height");
  assert.equal(await height("a"), await height("d"));
  const drop = (name) =>
    node(page, name).evaluate((group) => {
      const [box, text] = ["rect", "text"].map((tag) => group.querySelector(tag).getAttribute("y"));
      return Math.round(text - box);
    });
  assert.equal(await drop("a"), await drop("d"));
});

const KAYLES = ["kayles", "n=0..90", "--view", "table", "--viewpoint", "previous", "--columns", "24"];

onPage("a strip hides the values that break its period", [...KAYLES, "--show", "grundy"], async (page) => {
  await button(page, "Hide marks").click();
  const numbers = (await words(page)).split(" ").filter((word) => /^\d+$/.test(word));
  assert.deepEqual(numbers.map(Number).sort((a, b) => a - b), [...Array(91).keys()]);
});

const RING = rules("ring.edges", "a -> b -> c -> a");

onPage("the legend does not tell which marks occur", [RING, "--from", "a"], async (page) => {
  assert.doesNotMatch(await words(page), /\bW\b/);
  await button(page, "Hide marks").click();
  assert.match(await words(page), /\bW\b.*\bL\b.*\bD\b/);
});

onPage("Play tells of best play only with the marks", [example("coins-in-a-row")], async (page) => {
  await button(page, "Hide marks").click();
  await button(page, "Play").click();
  await move(page, "right").click();
  await says(page, "The computer leads by 1. Your move");
  await move(page, "left").click();
  await says(page, /You win by 11!$/);
  await button(page, "Show marks").click();
  assert.match(await status(page), /With best play you would win by 11\.$/);
});

onPage("nor of the best payoff", [rules("entry.tree", "A", "  out: (0, 2)", "  in: (1, 1)")], async (page) => {
  await button(page, "Play").click();
  assert.match(await playOut(page), /Best play gives you 1\./);
  await button(page, "Hide marks").click();
  assert.doesNotMatch(await status(page), /best/i);
});

// Moves that are made by tapping squares, on a board that stays as it lies.

import assert from "node:assert/strict";

import { PHONE, button, count, example, onPage, playOut, rules, says, traced } from "./support.mjs";

/** @import {Page} from "playwright-core" */

/** @type {(page: Page) => Promise<string | null>} */
const position = (page) => page.locator("#board").getAttribute("data-position");
/** @type {(page: Page, kind: string) => Promise<string[]>} */
const squares = (page, kind) =>
  page.locator(`.square.${kind}`).evaluateAll((all) => all.map((square) => square.dataset.square));
/** @type {(page: Page) => Promise<string[]>} */
const offered = (page) => page.locator("#moves b").allTextContents();

/**
 * @param {Page} page
 * @param {string[]} names
 */
async function tap(page, ...names) {
  for (const name of names) await page.locator(`[data-square="${name}"]`).tap();
}

/**
 * A game on a phone, in which the computer replies only when `reply` is called.
 * @param {string} name
 * @param {string[]} draw
 * @param {(page: Page, reply: () => Promise<void>) => Promise<void>} check
 */
function onBoard(name, draw, check) {
  const play = async (/** @type {Page} */ page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await button(page, "Play").tap();
    await check(page, () => page.clock.runFor(1000));
  };
  onPage(name, [...draw, "--depth", "2"], play, PHONE);
}

onBoard("a merged board does not turn", ["tic-tac-toe", "--symmetry"], async (page, reply) => {
  await tap(page, "c3");
  await says(page, "You played c3.");
  await tap(page, "a1");
  assert.equal(await position(page), ".../.../..X", "it is not your turn");
  await reply();
  await says(page, "The computer played b2.");
  await tap(page, "b2", "b3");
  await reply();
  assert.equal(await position(page), ".../.O./OXX");
  assert.equal(await traced(page), 2);
  await tap(page, "a1");
  await reply();
  await says(page, "The computer played c1. The computer wins.");
});

for (const flags of [[], ["--symmetry"]]) {
  onBoard(
    `a bite is named as it is drawn ${flags}`,
    ["chomp", "rows=2", "cols=4", ...flags],
    async (page, reply) => {
      await tap(page, "a2");
      await says(page, "You played a2.");
      assert.deepEqual(await squares(page, "absent"), ["a1", "a2"]);
      await reply();
      await says(page, "The computer played b1.");
      assert.deepEqual((await offered(page)).sort(), ["b2", "c1", "c2", "d1"]);
      await tap(page, "d2", "b2");
      await says(page, "You played b2.");
      assert.deepEqual(await squares(page, "piece"), ["c1", "d1", "c2", "d2"]);
    },
  );
}

onBoard("a pawn is picked up and put down", [example("hexapawn")], async (page, reply) => {
  await tap(page, "a1");
  assert.deepEqual([await squares(page, "held"), await offered(page)], [["a1"], ["a1-a2"]]);
  await tap(page, "b1");
  assert.deepEqual(await squares(page, "held"), ["b1"]);
  await tap(page, "b2");
  assert.equal(await position(page), "XXX/.O./O.O,2");
  await reply();
  await says(page, "The computer played a3-b2.");
  await tap(page, "b2");
  assert.deepEqual(await offered(page), ["a1-b2", "c1-b2"]);
  await tap(page, "c1");
  assert.equal(await position(page), ".XX/.O./O..,2");
});

onBoard("a domino takes as many taps as tell where it lies", [example("domineering")], async (page) => {
  await tap(page, "b2");
  assert.deepEqual(await offered(page), ["b1+b2", "b2+b3"]);
  await tap(page, "b3");
  assert.equal(await position(page), ".../.#./.#.,2");
  await button(page, "Undo").tap();
  await tap(page, "a1");
  await says(page, "You played a1+a2.");
});

onBoard("the queen goes where one taps", ["queen", "x=4", "y=3"], async (page) => {
  await tap(page, "b3", "c3");
  await says(page, "You played ↘2.");
  assert.deepEqual(await squares(page, "piece"), ["c3"]);
});

onBoard("a coin is put on any square that it covers", ["coin-table", "rows=3", "cols=4"], async (page) => {
  await tap(page, "d3");
  assert.equal(await position(page), "..../..OO/..OO");
  await button(page, "Undo").tap();
  await tap(page, "b1");
  assert.equal(await position(page), ".OO./.OO./....");
});

const PICTURE = ["def picture(p):", "    return draw_board(p.split('/'))"];
const KAYLES = rules(
  "pins.star",
  "def start():\n    return 'OOOO'",
  "def moves(p):",
  "    return [p[:i] + '.' * n + p[i + n:] for n in (1, 2) for i in range(4) if p[i:i + n] == 'O' * n]",
  ...PICTURE,
);

onBoard("a move that is part of a larger one is tapped twice", [KAYLES], async (page) => {
  await tap(page, "b1", "b1");
  assert.equal(await position(page), "O.OO");
  await button(page, "Undo").tap();
  await tap(page, "b1", "c1");
  assert.equal(await position(page), "O..O");
});

const WILD = rules(
  "wild.star",
  "def start():\n    return '...'",
  "def moves(p):",
  "    return [p[:i] + sign + p[i + 1:] for i in range(3) for sign in ('X', 'O') if p[i] == '.']",
  ...PICTURE,
);

onBoard("the buttons settle what a square cannot", [WILD], async (page) => {
  await tap(page, "b1");
  assert.equal(await count(page, "#moves button .board"), 2);
  await page.locator("#moves button").last().tap();
  assert.equal(await position(page), ".O.");
});

const DROPS = rules(
  "drops.star",
  "def start():\n    return '../../..'",
  "def moves(p):",
  "    return [p[:i] + 'X' + p[i + 1:] for i in range(8) if p[i] == '.' and p[i + 3:i + 4] != '.']",
  ...PICTURE,
);

onBoard("a piece drops down the column that is tapped", [DROPS], async (page) => {
  await tap(page, "b1");
  assert.equal(await position(page), "../../.X");
});

onPage("a board that changes its size is played by its buttons", [example("dawson")], async (page) => {
  await button(page, "Play").click();
  assert.deepEqual([await count(page, ".square.open"), await count(page, "#moves .board")], [0, 4]);
  assert.match(await playOut(page), /The computer wins/);
});

// This `canonical` is no mirror: it drops pairs of equal piles, whose moves the graph then lacks.
const PAIRS = rules(
  "pairs.star",
  "def start():\n    return (1, 2, 4)",
  "def moves(p):\n    return [p[:i] + (n,) + p[i + 1:] for i in range(len(p)) for n in range(p[i])]",
  "def canonical(p):\n    return tuple(sorted([n for n in p if n > 0 and len([m for m in p if m == n]) % 2 == 1]))",
);

onPage("positions that are merged for other reasons are played too", [PAIRS, "--symmetry"], async (page) => {
  await button(page, "Play").click();
  await button(page, "Let the computer begin").click();
  assert.match(await playOut(page), /The computer wins/);
});

// Games that are typed in: trees, chance, a payoff for each player, and arrows.

import assert from "node:assert/strict";

import { button, modes, move, node, onPage, playOut, rules, says, traced } from "./support.mjs";

/**
 * @param {import("playwright-core").Page} page
 * @param {number} roll From 0 to 1.
 */
const loadDice = (page, roll) => page.evaluate((roll) => void (Math.random = () => roll), roll);

onPage("a typed tree is played as MAX or as MIN", ["[[3,12,8],[2,4,6],[14,5,2]]"], async (page) => {
  await button(page, "Play").click();
  await says(page, "Your side: MAX.");
  await page.locator("#moves button").last().click();
  await says(page, "You win by 2! With best play you would win by 3.");
  assert.equal(await traced(page), 2);
  await button(page, "Let the computer begin").click();
  await says(page, "Your side: MIN.");
  assert.match(await playOut(page), /The computer wins by 3\./);
});

onPage("scores need not be whole", ["[[1/3,2],[-0.5,7]]"], async (page) => {
  await button(page, "Play").click();
  await page.locator("#moves button").last().click();
  await says(page, "The computer wins by 0.5. With best play you would win by 1/3.");
});

const MARKET = rules(
  "market.tree",
  "Entrant",
  "  out: (0, 2)",
  "  in: chance",
  "    boom 1/4: (3, 3)",
  "    slump 3/4: Incumbent",
  "      fight: (-1, -1)",
  "      share: (1, 1)",
);

onPage("chance goes by the odds, and each player has a payoff", [MARKET], async (page) => {
  await button(page, "Play").click();
  await says(page, "Your side: Entrant.");
  await loadDice(page, 0.24);
  await move(page, "in").click();
  await says(page, "Chance gave boom (probability 1/4). The game is over. You get 3. Incumbent: 3.");
  await says(page, "Best play gives you 1.5 on average.");
  await button(page, "Undo").click();
  await loadDice(page, 0.26);
  await move(page, "in").click();
  await says(
    page,
    "Chance gave slump (probability 3/4). The computer played share. The game is over. You get 1.",
  );
});

const THREE = rules(
  "three.tree",
  "A",
  "  stop: (1, 0, 0)",
  "  on: B",
  "    stop: (0, 1, 0)",
  "    on: C",
  "      left: (2, 3, 4)",
  "      right: (0, 0, 1)",
);

onPage("any of three players can be the user", [THREE], async (page) => {
  await button(page, "Play").click();
  await button(page, "Change sides").click();
  await button(page, "Change sides").click();
  await says(page, "Your side: C. A played on. B played on.");
  await move(page, "right").click();
  await says(page, "You get 1. A: 0. B: 0. Best play gives you 4.");
});

const ARROWS = rules("arrows.edges", "a -> b -> c -> a", "c -> d -> e", "x -> y");

onPage("a token follows the arrows", [ARROWS, "--from", "a"], async (page) => {
  assert.ok((await modes(page)).includes("Play"));
  await node(page, "d").click();
  await button(page, "Play").click();
  await node(page, "e").click();
  await says(page, "You win!");
  await button(page, "Start elsewhere").click();
  await node(page, "a").click();
  assert.match(await playOut(page), /three times\. The game is a draw\./);
});

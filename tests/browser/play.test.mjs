// Playing against the computer: its controls, and what it says.

import assert from "node:assert/strict";

import { COINS, COMPARE, button, count, example, modes, move, node } from "./support.mjs";
import { onPage, playOut, says, status, traced } from "./support.mjs";

onPage("a game is won by clicking nodes", COINS, async (page) => {
  await button(page, "Play").click();
  assert.equal(await count(page, ".halo.option"), 4);
  await node(page, "2,2,3,3").click();
  assert.equal(await traced(page), 0, "only a successor is a move");
  await node(page, "5,5").click();
  await says(page, "Position 2,3,5. Your move.");
  await node(page, "2,2,3,3").click();
  await says(page, "You win!");
  assert.equal(await traced(page), 3);
});

onPage("a game is lost, taken back and restarted", COMPARE, async (page) => {
  await button(page, "Play").click();
  assert.match(await playOut(page), /The computer wins/);
  assert.equal(await traced(page), 2 * 4);
  await button(page, "Undo").click();
  await says(page, "Position 2,4,4. Your move.");
  await button(page, "Restart").click();
  await says(page, "Position 10. Your move.");
  assert.equal(await traced(page), 0);
});

onPage("a game starts anywhere, with either player", COINS, async (page) => {
  await button(page, "Play").click();
  await button(page, "Start elsewhere").click();
  await node(page, "3,7").click();
  await button(page, "Let the computer begin").click();
  assert.match(await playOut(page), /You win/);
});

onPage("play goes on beyond the figure", ["tic-tac-toe", "--symmetry", "--depth", "2"], async (page) => {
  await button(page, "Play").click();
  assert.match(await playOut(page), /The computer wins|draw/);
  assert.equal(await traced(page), 2);
  assert.ok((await count(page, "#board .square.piece")) >= 5);
});

onPage(
  "a table is played on, but not folded",
  ["subtract", "n=5", "take=1,2", "--view", "table"],
  async (page) => {
    assert.deepEqual(await modes(page), ["Explore", "Step by step", "Play"]);
    await button(page, "Play").click();
    await node(page, "3").click();
    await says(page, "The computer played");
    await node(page, "0").click();
    await says(page, "You win!");
    assert.equal(await traced(page), 3);
  },
);

onPage("a scored game keeps the score, and ends with your own", [example("coins-in-a-row")], async (page) => {
  await button(page, "Play").click();
  await says(page, "Position 8 15 3 7 (0). The score is level.");
  await move(page, "right").click();
  // 7 + 15 against 8 + 3.
  await says(page, /The computer leads by 1\. Your move/);
  await move(page, "left").click();
  await says(page, "You win by 11! With best play you would win by 11.");

  await button(page, "Let the computer begin").click();
  await says(page, /The computer leads by 7\. Your move/);
  assert.match(await playOut(page), /The computer wins by 11\. With best play you would lose by 11\./);
});

onPage(
  "a game with extra turns shows no spellings",
  [example("dots-and-boxes"), "--depth", "1"],
  async (page) => {
    await button(page, "Play").click();
    await says(page, "The score is level.");
    const ending = await playOut(page, async (first) => {
      assert.doesNotMatch(await page.locator("#panel").innerText(), /\//);
      await first.click();
    });
    assert.match(ending, /(The computer wins by 2|The game is a draw)\. Best play gives a draw\./);
  },
);

onPage("a game that goes round in circles is called a draw", [example("pong-hau-ki")], async (page) => {
  await button(page, "Play").click();
  const { positions } = JSON.parse(await page.locator("#data").textContent()).play;
  const said = [];
  const ending = await playOut(page, async () => {
    said.push(await page.locator("#panel").innerText());
    const position = await page.locator("#board").getAttribute("data-position");
    const { reply } = positions.find((at) => at.position === position);
    await page.locator("#moves button").nth(reply).click();
  });
  assert.match(ending, /three times\. The game is a draw\./);
  assert.match(said.at(-1), /has come up before/);
  assert.doesNotMatch(said.join(), /[XO.]{5}/);
});

onPage("a double tap on Undo does no more than undo", COINS, async (page) => {
  await button(page, "Play").click();
  await node(page, "5,5").click();
  await says(page, "Position 2,3,5. Your move.");
  await button(page, "Undo").dblclick();
  assert.equal(await status(page), "Position 10. Your move.");
});

onPage("a game outlasts a visit to the other modes", COINS, async (page) => {
  await button(page, "Play").click();
  await node(page, "5,5").click();
  await button(page, "Explore").click();
  await node(page, "3,7").click();
  assert.equal(await traced(page), 0);
  await button(page, "Step by step").click();
  await button(page, "Play").click();
  await says(page, "Position 2,3,5. Your move.");
  assert.equal(await traced(page), 2);
});

onPage("Restart remembers who began", COINS, async (page) => {
  await button(page, "Play").click();
  await button(page, "Let the computer begin").click();
  await playOut(page);
  await button(page, "Restart").click();
  await says(page, /The computer played .* Your move/);
  await button(page, "Let me begin").click();
  await says(page, "Position 10. Your move.");
});

onPage("Restart leads out of a finished start", COINS, async (page) => {
  await node(page, "2,2,3,3").click();
  await button(page, "Play").click();
  await says(page, "Here the game is already over.");
  await button(page, "Restart").click();
  await says(page, "Position 10. Your move.");
});

onPage(
  "a sweep of one game is played from any start",
  ["subtract", "n=0..9", "take=1,2", "--view", "table"],
  async (page) => {
    await node(page, "7").click();
    await button(page, "Play").click();
    await says(page, "Position 7. Your move.");
    assert.match(await playOut(page), /wins?/);
  },
);

for (const [width, height] of [
  [740, 300],
  [568, 320],
  [320, 568],
  [800, 600],
]) {
  for (const game of [COINS, ["tic-tac-toe", "--depth", "1", "--lang", "de"]]) {
    const check = async (/** @type {import("playwright-core").Page} */ page) => {
      await page.locator("#mode-play").click();
      for (const selector of ["#moves button", "#undo", "#restart", "#change-sides", "#choose-start"]) {
        const isInSight = await page
          .locator(selector)
          .first()
          .evaluate((control) => {
            const { left, right, top, bottom } = control.getBoundingClientRect();
            const meets = (/** @type {number} */ y) =>
              control.contains(document.elementFromPoint((left + right) / 2, y));
            return meets(top + 3) && meets(bottom - 3);
          });
        assert.ok(isInSight, selector);
      }
    };
    onPage(`${game[0]} can be played at ${width} × ${height}`, game, check, { viewport: { width, height } });
  }
}

// What Play says of moves, of chance and of sides, in every language.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { button, example, move, onPage, playOut, rules, says, status } from "./support.mjs";

const SECOND_STARTS = fileURLToPath(new URL("../data/rules/second-starts.star", import.meta.url));
const SHRINKING = rules(
  "shrinking.star",
  "def start():",
  "    return (5, 6, 7)",
  "def moves(row):",
  "    return [row[1:]] if row else []",
);

onPage("a move without a name is told by where it leads", [SHRINKING], async (page) => {
  await button(page, "Play").click();
  await page.locator("#moves button").click();
  await says(page, "The computer moved to 7");
  assert.doesNotMatch(await status(page), /Position/);
  await move(page, "(empty)").click();
  assert.equal(await status(page), "You moved to (empty). You win!");
});

onPage("the user's roll is not the computer's", [example("take-or-roll")], async (page) => {
  await page.evaluate(() => void (Math.random = () => 0));
  await button(page, "Play").click();
  await move(page, "roll").click();
  await says(page, "Chance gave 1–2 (probability 1/3).");
});

for (const viewpoint of ["mover", "first"]) {
  const game = [SECOND_STARTS, "opener=2", "--players", "Ann,Bob", "--viewpoint", viewpoint];
  onPage(`player 2 begins, from the viewpoint ${viewpoint}`, game, async (page) => {
    await button(page, "Play").click();
    await says(page, /^Your side: Bob\..*Your move/);
    assert.match(await playOut(page), /The computer wins\.$/);
    await button(page, "Let the computer begin").click();
    await says(page, /^Your side: Ann\..*Your move/);
    assert.match(await playOut(page), /You win!$/);
  });
}

for (const language of ["en", "ru", "de", "zh", "nb"]) {
  const phrases = JSON.parse(
    readFileSync(new URL(`../../templates/languages/${language}/page.json`, import.meta.url), "utf8"),
  );
  onPage(`a move made does not read as a move due, in ${language}`, ["nim", "piles=1,2", "--lang", language], async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("p");
    const yourMove = phrases["page.your-move"].slice(0, -1);
    assert.ok((await status(page)).includes(yourMove));
    await page.locator("#moves button").first().dispatchEvent("click");
    assert.ok((await status(page)).endsWith(phrases["page.its-move"]));
    assert.ok(!(await status(page)).includes(yourMove));
  });
}

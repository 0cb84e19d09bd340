// From a game to a figure: the controls, the editor, the nodes and the lessons.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { choose, give, open, press, shows, studioTest, type } from "./support.js";

const TAKE_TWO =
  "def start(n = 7):\n    return n\n\ndef moves(n):\n    return [n - k for k in [1, 2] if k <= n]\n";

studioTest(
  "the figure follows the game and its numbers, and only views that fit are offered",
  async (page) => {
    await open(page);
    await shows(page, "Tree: 29 nodes");
    await page.getByRole("radio", { name: "Argument" }).waitFor({ state: "detached" });
    await page.fill("#parameter-0-n", "9");
    await shows(page, "Tree: 15 nodes");
    assert.equal(await page.inputValue("#command-line"), "gametree draw coin-split n=9 --view compare");
    await choose(page, "Answer");
    await shows(page, "wins by moving to (2, 7) or (4, 5)");
    await choose(page, "Counts");
    await page.getByRole("cell", { name: "15", exact: true }).waitFor();
    await choose(page, "Figure");
    await page.selectOption("#game-0", "nim");
    await choose(page, "Argument");
    await shows(page, "balanced");
  },
);

studioTest("a game that is too large comes with advice, which is a button", async (page) => {
  await open(page, "draw race --view tree");
  await page.locator(".error").getByRole("button", { name: "View: Table" }).click();
  await shows(page, "Race");
  await page.selectOption("#game-0", "tic-tac-toe");
  await shows(page, "Tic-tac-toe");
  assert.match(await page.inputValue("#command-line"), /--depth \d/);
});

studioTest("an error shows at its line, and the last good figure stays", async (page) => {
  await open(page);
  await choose(page, "Write rules");
  await type(page, TAKE_TWO);
  await shows(page, "wins by moving to 6");
  await type(page, TAKE_TWO.replace("n - k", "m - k"));
  assert.match(await page.locator(".faulty").innerText(), /m - k/);
  assert.match(await page.locator(".remark").innerText(), /“m”/);
  assert.match((await page.textContent("#figure svg")) ?? "", /wins by moving to 6/);
  await page.keyboard.press("ControlOrMeta+Z");
  await page.locator("#alerts .error").waitFor({ state: "detached" });

  await choose(page, "Type a tree");
  await type(page, "MAX\n  left: 31\n  right: MIN\n    a: 47\n    b: 52");
  await shows(page, "52");
  await choose(page, "Write rules");
  assert.match(await page.innerText(".cm-content"), /def moves/);
});

studioTest("a node is collapsed, annotated and lit, by mouse and by keyboard", async (page) => {
  await open(page, "draw coin-split n=10 --direction down --view tree");
  await press(page, "2,8");
  await press(page, "Collapse what is below");
  // The other copy of 2,2,6 is now the only one, and needs no path for a name.
  await page.getByRole("button", { name: "2,2,6", exact: true }).waitFor();
  await page.getByRole("button", { name: "2,8", exact: true }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.getByLabel("Note").pressSequentially("a = b!");
  await page.keyboard.press("Enter");
  await shows(page, "a = b!");
  await choose(page, "Type a tree");
  await choose(page, "Game");
  await press(page, "10 > 5,5 > 2,3,5");
  await press(page, "Light up the play to here");
  await press(page, "Collapsed: 2,8");
  await page.getByRole("button", { name: "10 > 2,8 > 2,2,6", exact: true }).waitFor();
  assert.equal(
    await page.inputValue("#command-line"),
    `gametree draw coin-split n=10 --direction down --view tree --note '3,7=a = b!' --line "10 > 5,5 > 2,3,5"`,
  );
});

studioTest("files of each kind open, and others are refused with a reason", async (page) => {
  await open(page);
  const texts = { "hexapawn.star": "hexapawn", "centipede.tree": "Ann", "roundabout.edges": "roundabout" };
  for (const [name, text] of Object.entries(texts)) {
    await give(page, name, readFileSync(new URL(`../../../examples/${name}`, import.meta.url)));
    await shows(page, text);
  }
  await give(page, "wide.csv", Buffer.from("\ufefffrom,to\r\nпуск,цель\r\n", "utf16le"));
  await shows(page, "цель");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["digraph { north -> south }"], "map.dot"));
    document
      .querySelector(".cm-content")
      ?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await shows(page, "south");
  await give(page, "game.py", "pass");
  await page.getByRole("alert").getByText("cannot run Python").waitFor();
});

studioTest("every lesson shows its figure without an error or a note", async (page) => {
  await open(page);
  await press(page, "Lessons");
  const ids = await page
    .locator("#gallery .card")
    .evaluateAll((cards) => cards.map((card) => card.dataset.lesson));
  assert.ok(ids.length >= 20);
  for (const id of ids) {
    await page.locator(`#gallery [data-lesson=${id}] img`).waitFor();
    const before = await page.$("#figure svg");
    await page.click(`#gallery [data-lesson=${id}]`);
    await page.waitForFunction((old) => !old?.isConnected || document.querySelector(".stale"), before);
    // A set of random trees names its seeds, which is no fault.
    const messages = page.locator(".message", { hasNotText: "trees with these numbers" });
    assert.deepEqual(await messages.allInnerTexts(), [], id);
    await press(page, "Lessons");
  }
});

studioTest(
  "every control has words of its own, in the browser's language",
  async (page) => {
    await open(page);
    await shows(page, "Деление кучи монет");
    await page.click("#more summary");
    for (const command of ["worksheet", "count", "solve", "draw"]) {
      await page.check(`#commands [value=${command}]`);
      const labels = await page
        .locator("#more label, #more h3, #main-options label, #game-0 option")
        .allTextContents();
      assert.deepEqual(
        labels.filter((label) => !/[а-я]/i.test(label)),
        [],
        command,
      );
    }
    await page.selectOption("#language", "de");
    await shows(page, "Münzen aufteilen");
    await page.reload();
    await page.getByRole("button", { name: "Herunterladen" }).waitFor();
  },
  { locale: "ru-RU" },
);

studioTest(
  "a phone shows the figure first, and nothing sticks out",
  async (page) => {
    await open(page);
    const box = await page.locator("#figure svg").boundingBox();
    assert.ok(box && box.width > 300 && box.y + box.height < 640);
    for (const code of ["ru", "de", "zh", "nb", "en"]) {
      await page.selectOption("#language", code);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, code);
    }
    await page.getByRole("button", { name: "the coins in the first pile + 1", exact: true }).tap();
    await shows(page, "11 coins");
  },
  { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
);

studioTest("arrows can be typed, and a parameter in the way has a button", async (page) => {
  await open(page, "draw [[3,5],[2,9]] levels=min,max");
  await type(page, "# Three steps\na -> b -> c");
  await press(page, "Without “who moves, level by level (max, min or chance)”");
  await shows(page, "wins at b");
  await type(page, "[[4711,2]]");
  await shows(page, "4711");
});

studioTest("what is typed over an example does not keep its title", async (page) => {
  await open(page);
  await choose(page, "Write rules");
  await shows(page, "Subtract a square");
  await type(page, TAKE_TWO);
  await shows(page, "wins by moving to 6");
  assert.doesNotMatch((await page.textContent("#figure")) ?? "", /square/i);
  await press(page, "Lessons");
  await page.click("#gallery [data-lesson=market]");
  await shows(page, "Market entry");
  await type(page, "MAX\n  a: 4711\n  b: 2");
  await shows(page, "4711");
  assert.doesNotMatch((await page.textContent("#figure")) ?? "", /market/i);
});

studioTest("a typed text is read in its own notation, whatever file came before", async (page) => {
  await open(page);
  await give(page, "map.edges", "north -> south");
  await shows(page, "south");
  const texts = {
    "[[3,12,8],[2,4,6],[14,5,2]]": "MAX scores 3",
    "digraph { east -> west }": "wins at east",
    "MIN\n  a: 4711\n  b: 4712": "4712",
    "from,to\nup,down": "wins at up",
    "left right": "wins at left",
  };
  for (const [text, shown] of Object.entries(texts)) {
    await type(page, text);
    await shows(page, shown);
  }
  await give(page, "old.csv", Buffer.from([0xcf, 0xf3, 0x2c, 0xf6, 0x0a]));
  await page.locator(".error", { hasText: "UTF-8" }).waitFor();
});

studioTest("the page runs without what the oldest browsers lack", async (page) => {
  await page.addInitScript(() => {
    const lacking = new Map(
      /** @type {[object, string[]][]} */ ([
        [Map, ["groupBy"]],
        [Object, ["groupBy"]],
        [Promise, ["withResolvers", "try"]],
        [Array, ["fromAsync"]],
        [String.prototype, ["toWellFormed"]],
        [Set.prototype, ["union", "intersection", "difference"]],
        [window, ["Iterator"]],
      ]),
    );
    for (const [owner, names] of lacking) for (const name of names) Reflect.deleteProperty(owner, name);
  });
  await open(page, "draw [[1,2]]");
  await type(page, "[[4711,2]]");
  await shows(page, "4711");
  await press(page, "B");
  // iOS greys out the files whose endings in `accept` it does not know.
  assert.equal(await page.locator("input[accept]").count(), 0);
});

// Building a tree by clicking, and the messages and controls that a newcomer meets on the way.

import assert from "node:assert/strict";
import {
  assertSameAsCommand,
  choose,
  delayEngine,
  download,
  open,
  paste,
  press,
  settled,
  shows,
  studioTest,
  type,
} from "./support.js";

/** @import {Page} from "playwright-core" */

/** @param {Page} page */
const outline = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n").trimEnd();

/** Opens the menu of a node, once the figure has so many. @param {Page} page @param {number} index @param {number} count */
async function clickNode(page, index, count) {
  await settled(page);
  await page.waitForFunction((wanted) => document.querySelectorAll("#targets rect").length === wanted, count);
  await page.locator("#targets rect").nth(index).click();
}

/** @param {Page} page */
async function newTree(page) {
  await open(page);
  await choose(page, "Type a tree");
  await press(page, "Build a new tree by clicking");
  await settled(page);
}

/** Adds a move for each row, and types its fields. @param {Page} page @param {string[][]} rows */
async function addMoves(page, rows) {
  for (const fields of rows) {
    await press(page, "Add a move");
    for (const [index, text] of fields.entries()) {
      if (index > 0) await page.keyboard.press("Tab");
      await page.keyboard.type(text);
    }
  }
}

studioTest("a minimax tree of nine leaves is built without any syntax", async (page) => {
  await newTree(page);
  await clickNode(page, 0, 1);
  await addMoves(page, [[], [], []]);
  await page.keyboard.press("Escape");
  const rows = [
    ["3", "12", "8"],
    ["2", "4", "6"],
    ["14", "5", "2"],
  ];
  for (const [index, scores] of rows.entries()) {
    await clickNode(page, 1 + index, 4 + 3 * index);
    await addMoves(
      page,
      scores.map((score) => [score]),
    );
    await page.keyboard.press("Escape");
  }
  await shows(page, "MAX scores 3");
  assert.equal(
    await outline(page),
    `MAX\n${rows.map((row) => `  MIN\n    ${row.join("\n    ")}`).join("\n")}`,
  );
});

studioTest(
  "an entry game is built by touch",
  async (page) => {
    await newTree(page);
    /** @param {string} name @param {string[][]} rows */
    const player = async (name, rows) => {
      await addMoves(page, [[]]);
      await page.fill("#player", name);
      await page.keyboard.press("Enter");
      await press(page, "Add a move");
      for (const [index, text] of rows.flat().entries()) {
        await page.locator("#builder > .move input").nth(index).fill(text);
      }
      await page.locator("#node-menu header button").tap();
    };
    await page.locator("#targets rect").tap();
    await player("Entrant", [
      ["out", "0", "2"],
      ["in", "0", "0"],
    ]);
    await clickNode(page, 2, 3);
    await player("Incumbent", [
      ["fight", "-1", "-1"],
      ["share", "1", "1,5"],
    ]);
    await shows(page, "Entrant gets 1 and Incumbent gets 1.5");
    assert.equal(
      await outline(page),
      "Entrant\n  out: (0, 2)\n  in: Incumbent\n    fight: (-1, -1)\n    share: (1, 1.5)",
    );
    // One score a leaf would lose these payoffs, and a new name adds no third player.
    await clickNode(page, 2, 5);
    assert.equal(await page.getByText("A payoff for each player").count(), 0);
    await page.fill("#player", "Firm");
    await page.keyboard.press("Enter");
    await shows(page, "Entrant gets 1 and Firm gets 1.5");
    assert.ok((await outline(page)).endsWith("share: (1, 1.5)"));
  },
  { viewport: { width: 390, height: 800 }, hasTouch: true },
);

studioTest("a node of a figure that is being replaced opens no menu", async (page) => {
  await open(page, "draw [[1,2],[3,4]]");
  const node = page.getByRole("button", { name: "B", exact: true });
  await node.waitFor();
  // With the clock paused, a delayed question does not arrive.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(delayEngine, 1);
  await type(page, "[[5,6],[1,2],[3,4]]");
  await node.dispatchEvent("click");
  await page.clock.resume();
  await shows(page, "MAX scores 5");
  assert.equal(await page.locator("#node-menu").count(), 0);
  await clickNode(page, 1, 10);
  await page.locator("#node-menu").waitFor();
});

const GUESS = `# Kim hides a coin.
Kim:
\tleft:  Lee   # first
\t\ta: (0, 1)
\t\tb: (1, 0)
\t# the other hand
\tright: Lee
\t\ta: (1, 0)
\t\tb: (0, 1)`;

studioTest("clicks leave comments and spacing as typed, and undo covers clicks and typing", async (page) => {
  await open(page);
  await choose(page, "Type a tree");
  await type(page, GUESS);
  await shows(page, "Kim gets");
  await clickNode(page, 2, 7);
  await page.selectOption("#information-set", { label: "the node after left" });
  await shows(page, "hidden information");
  const joined = GUESS.replace("Kim:", "sets: I1\nKim:")
    .replace("left:  Lee ", 'left: Lee "I1" ')
    .replace("right: Lee", 'right: Lee "I1"');
  assert.equal(await outline(page), joined);
  await press(page, "Add a move");
  await page.keyboard.type("pass: 1");
  assert.equal((await outline(page)).match(/^\t\t"pass: 1": \(0, 0\)$/gm)?.length, 2);
  await press(page, "Delete the node");
  await shows(page, "Kim gets");
  assert.ok(/# the other hand$/.test(await outline(page)) && !/sets|right/.test(await outline(page)));
  for (let step = 0; step < 4; step++) await press(page, "Undo");
  assert.equal(await outline(page), GUESS);
});

studioTest(
  "nested lists become an outline at the first click, by keyboard, and chance shares its odds",
  async (page) => {
    await open(page, "draw [[1,3],[2,8]]");
    await page.locator("#targets rect").nth(2).focus();
    await page.keyboard.press("Enter");
    await choose(page, "Chance");
    await press(page, "Add a move");
    await page.keyboard.type("5");
    await page.keyboard.press("Escape");
    await shows(page, "MAX can expect 5");
    assert.equal(
      await outline(page),
      "MAX\n  MIN\n    1\n    3\n  chance\n    1/3: 2\n    1/3: 8\n    1/3: 5",
    );
    await page.waitForFunction(() => document.activeElement?.getAttribute("aria-label") === "C");
  },
);

studioTest(
  "messages are in the page's language and words, with a button for the cure",
  async (page) => {
    await open(page, "draw '[(1,2),(0,3)]' --view pruned");
    const error = page.locator("#alerts .error");
    assert.match(await error.innerText(), /вид «Альфа-бета» не подходит/i);
    assert.doesNotMatch(await error.innerText(), /[a-z]{3}/);
    await error.getByRole("button", { name: "Дерево", exact: true }).click();
    await error.waitFor({ state: "detached" });
    await type(page, "MAX\n  chance\n    a 1/2: 1\n    b 1/3: 2");
    await page.locator(".remark", { hasText: "вероятности здесь дают в сумме 5/6" }).waitFor();
    await paste(page, "draw random-tree depth=30");
    await page.locator("#alerts", { hasText: /предел в 2\s000\s000 вершин/ }).waitFor();
    await paste(page, "draw missing.tree");
    await page.locator("#alerts", { hasText: "missing.tree нет в студии" }).waitFor();
  },
  { locale: "ru" },
);

studioTest("the ticks show what is drawn, and the tasks that a sheet has", async (page) => {
  const tick = (/** @type {string} */ name) => page.getByRole("checkbox", { name, exact: true });
  await open(page);
  await page.click("#more summary");
  assert.deepEqual([await tick("Legend").isChecked(), await tick("Pictures").isChecked()], [true, false]);
  await tick("Legend").uncheck();
  await page.waitForFunction(
    () => !document.querySelector("#figure")?.textContent?.includes("player to move"),
  );
  await choose(page, "Worksheet");
  await shows(page, "Rules.");
  assert.deepEqual(
    [await tick("Who wins").isChecked(), await tick("Fill in a table").isChecked()],
    [true, false],
  );
});

studioTest(
  "a field takes the place of its rival, and the look survives a lesson and another language",
  async (page) => {
    await open(page);
    await page.getByLabel("several piles").fill("4,6");
    await shows(page, "piles = 4,6");
    await page.selectOption("#option-lang", "de");
    await page.selectOption("#option-page", "4:3");
    await page.selectOption("#language", "nb");
    await page.click("[data-lesson=queen]");
    assert.deepEqual(
      [await page.inputValue("#option-lang"), await page.inputValue("#option-page")],
      ["de", "4:3"],
    );
  },
);

studioTest("the first screen gives the whole lesson as the deck that the command writes", async (page) => {
  await open(page);
  const arrival = page.waitForEvent("download");
  await press(page, "Lesson for PowerPoint");
  assert.equal((await arrival).suggestedFilename(), "coin-split-n10-lesson.pptx");
  await choose(page, "Lesson");
  await shows(page, "split one pile");
  await assertSameAsCommand(page, await download(page, "pptx"));
});

studioTest("Connect Four is played beyond its horizon, to the end", async (page) => {
  await open(page, "draw connect-four --symmetry --horizon 1 --evaluate");
  await press(page, "Present");
  const shown = page.frameLocator("#presenting iframe");
  await shown.locator("#mode-play").click();
  const [first, end] = [shown.locator("#moves button").first(), shown.locator("#panel[data-result]")];
  let moves = 0;
  for (
    ;
    await first
      .or(end)
      .first()
      .waitFor()
      .then(() => end.count())
      .then((count) => count === 0);
    moves++
  ) {
    await first.click();
  }
  assert.ok(moves >= 3, `${moves} moves`);
  assert.equal(await end.getAttribute("data-result"), "lost");
});

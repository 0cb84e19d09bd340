// Work is never lost: links, drafts, reloads, and rules that run wild.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE } from "./browsers.js";
import { dice, oneOf } from "./chance.js";
import { choose, fixture, give, open, paste, press, shows, studioTest, type } from "./support.js";

/** @param {string} body */
const rules = (body) => `def start():\n    return 3\n\ndef moves(n):\n    ${body}\n`;
const GOOD = rules('return [n - 1] if n else []\n\ndef label(n):\n    return "один & два"');

studioTest("the address holds the rules, and a link leaves one's own draft", async (page) => {
  await open(page);
  await choose(page, "Write rules");
  await type(page, GOOD);
  await page.reload();
  await shows(page, "один & два");
  const link = page.url();

  await open(page, "draw nim piles=1,2");
  await page.fill("#parameter-0-piles", "2,2");
  await shows(page, "piles (2, 2)");
  await press(page, "Lessons");
  await page.locator("#drafts").getByRole("button", { name: "game.star" }).click();
  await shows(page, "один & два");
  await page.goBack();
  await shows(page, "piles (2, 2)");

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await shows(page, "один & два");
});

studioTest("neither a second tab nor a pasted command replaces a typed tree", async (page) => {
  await open(page, "draw [[1,2]]");
  await type(page, "[[111,2]]");
  const other = await page.context().newPage();
  await open(other);
  await type(other, "MAX\n  222\n  2");
  await shows(other, "222");
  await other.close();
  await type(page, "[[333,2]]");
  await page.fill("#command-line", "draw [[444,2]]");
  await page.keyboard.press("Enter");
  await shows(page, "444");
  await press(page, "Lessons");
  const drafts = await page.innerText("#drafts");
  for (const leaf of ["222", "333", "444"]) assert.ok(drafts.includes(leaf), drafts);
});

studioTest("a link's mistyped command can be mended", async (page) => {
  await open(page, "draw nim piles=1,2 --veiw tree");
  assert.equal(await page.inputValue("#command-line"), "draw nim piles=1,2 --veiw tree");
  await page.fill("#command-line", "draw nim piles=1,2 --view tree");
  await page.keyboard.press("Enter");
  await shows(page, "Tree:");
});

studioTest("a link's content stays text, and a bad link says what is wrong", async (page) => {
  const markup = "</title></svg></script><img src=x onerror=alert(1)>";
  await open(page, `draw nim piles=1,2 --title '${markup}' --note '1,2=${markup}'`);
  await shows(page, markup);
  await choose(page, "Answer");
  await page.locator("#text", { hasText: markup }).waitFor();
  assert.equal(await page.locator("img[src=x]").count(), 0);
  const faults = {
    "#c=draw%20nim&v=2": "later release",
    [fixture("link-1.txt").slice(0, -20)]: "damaged",
    "#c=draw+nim+--nonsense": "--nonsense",
  };
  for (const [hash, text] of Object.entries(faults)) {
    await page.goto(PAGE + hash);
    await page.locator(".error", { hasText: text }).waitFor();
  }
});

studioTest("long work shows progress and stops, and the next figure is drawn", async (page) => {
  await open(page, "draw nim piles=1,2");
  await page.fill("#command-line", "solve connect-four --max-positions 90000000 --max-moves 900000000");
  await page.keyboard.press("Enter");
  await page.locator(".working", { hasText: /Positions: [\d,]+/ }).waitFor();
  await press(page, "Stop");
  await page.locator(".error", { hasText: "Stopped" }).waitFor();
  await page.selectOption("#game-0", "grundy");
  await shows(page, "Grundy");
});

studioTest(
  "work that takes all memory or stack ends with a message, and the studio goes on",
  async (page) => {
    await open(page, "solve choices ways=300 length=9 --max-positions 2000000000 --max-moves 4000000000");
    await page.locator(".error", { hasText: "more memory than the studio may use" }).waitFor();
    await give(page, "deep.star", rules("return moves(n)"));
    await page.locator(".error", { hasText: /too deeply|calls inside one another/ }).waitFor();
    await choose(page, "Figure");
    await type(page, GOOD);
    await shows(page, "один & два");
  },
);

/** @param {import("playwright-core").Page} page */
const stored = (page) => page.evaluate(() => Object.values(localStorage).join());

studioTest("random typing in tabs, with links and reloads, leaves the last text of each", async (first) => {
  const roll = dice(21);
  const tabs = [{ page: first, text: "" }];
  /** @type {string[]} */
  const left = [];
  await open(first, "draw [[1,2]]");
  for (let turn = 0; turn < 24; turn++) {
    const tab = oneOf(roll, tabs);
    const { page } = tab;
    const action = oneOf(roll, ["reload", "link", "tab", "sources", "undo", "type"]);
    if (action === "reload") await page.reload();
    if (action === "sources") for (const name of ["Game", "Type a tree"]) await choose(page, name);
    if (action === "undo") {
      // The command's draft has the tree too, under its own source.
      left.push(tab.text);
      await paste(page, "draw nim piles=1,2");
      await shows(page, "Nim");
      await page.locator("#view").press("ControlOrMeta+Z");
    }
    if (tab.text) await shows(page, tab.text);
    if (action === "link") {
      left.push(tab.text);
      await page.goto(`${PAGE}#c=draw+[[${turn},2]]`);
      await page.locator(".cm-content", { hasText: `[[${turn},2]]` }).waitFor();
    }
    const typist = action === "tab" ? { page: await page.context().newPage(), text: "" } : tab;
    if (typist !== tab) {
      await open(typist.page);
      tabs.push(typist);
    }
    typist.text = `${770000 + turn}`;
    await type(typist.page, `MAX\n  a: ${typist.text}`);
    await shows(typist.page, typist.text);
  }
  const last = await first.context().newPage();
  for (const { page } of tabs) await page.close();
  await open(last);
  await press(last, "Lessons");
  const listed = (await last.innerText("#drafts")).match(/77\d{4}/g) ?? [];
  assert.ok(tabs.length > 1 && left.length > 0);
  assert.deepEqual(new Set(listed), new Set([...left, ...tabs.map(({ text }) => text)].filter(Boolean)));
});

studioTest("Undo and Redo cover typing, controls and lessons, and outlast a reload", async (page) => {
  await open(page, "draw [[1,2]]");
  await type(page, "[[4711,2]]");
  await page.selectOption("#option-lang", "de");
  await press(page, "Lessons");
  await page.click("#gallery [data-lesson=chomp]");
  await page.reload();
  await shows(page, "Chomp");
  for (const text of ["Bei optimalem Spiel", "With best play"]) {
    await press(page, "Undo");
    await shows(page, text);
  }
  await page.locator(".cm-content").press("ControlOrMeta+Z");
  await page.locator(".cm-content", { hasText: "[[1,2]]" }).waitFor();
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await shows(page, "4711");
});

studioTest("no draft goes by itself, and one with words only after a question", async (page) => {
  await open(page);
  await paste(page, "draw [[4711,2]] --title Mine");
  await shows(page, "Mine");
  for (let leaf = 100; leaf < 115; leaf++) {
    await paste(page, `draw [[${leaf},2]]`);
    await shows(page, `${leaf}`);
  }
  await paste(page, "draw nim piles=1,2 --note 1,2=remark");
  await shows(page, "remark");
  await press(page, "Lessons");
  assert.match(await page.innerText("#drafts"), /4711.*\s+Mine/);
  const newest = page.locator("#drafts li").first();
  await newest.getByRole("button", { name: "Remove" }).click();
  assert.match(await stored(page), /remark/);
  page.once("dialog", (question) => question.accept());
  await newest.getByRole("button", { name: "Remove" }).click();
  assert.doesNotMatch(await stored(page), /remark/);
  await newest.getByRole("button", { name: "Undo" }).click();
  assert.match(await stored(page), /remark/);
});

studioTest("full storage is told, and the work is saved as a file and opened again", async (page) => {
  await open(page, "draw coin-split n=10 --note 4,6=mine");
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await choose(page, "Write rules");
  await type(page, GOOD);
  await page.locator("#unsaved").waitFor();
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save the work")]);
  await page.evaluate(() => localStorage.clear());
  await choose(page, "Answer");
  await page.locator("#unsaved").waitFor({ state: "detached" });

  await page.evaluate(() => localStorage.clear());
  const other = await page.context().newPage();
  await open(other);
  const bytes = readFileSync(await saved.path());
  await give(other, "cut.gametree", bytes.subarray(0, 99));
  await other.locator(".error", { hasText: "cut.gametree is damaged" }).waitFor();
  await give(other, saved.suggestedFilename(), bytes);
  await shows(other, "один & два");
  await choose(other, "Game");
  await shows(other, "mine");
});

studioTest("refused storage is told, and the studio works on", async (page) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await open(page, "draw [[1,2]]");
  await type(page, "[[4711,2]]");
  await page.locator("#unsaved").waitFor();
  await paste(page, "draw nim piles=1,2");
  await shows(page, "Nim");
  await press(page, "Lessons");
  await page
    .locator("#drafts")
    .getByRole("button", { name: /^\[\[4711/ })
    .click();
  await shows(page, "4711");
});

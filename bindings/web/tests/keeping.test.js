// Work is never lost: links, drafts, reloads, and rules that run wild.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE } from "./browsers.js";
import { choose, give, open, press, shows, studioTest, type } from "./support.js";

/** These files are what a release has stored. They never change; a new format gets new ones. @param {string} name */
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();
/** @param {string} body */
const rules = (body) => `def start():\n    return 3\n\ndef moves(n):\n    ${body}\n`;
const GOOD = rules('return [n - 1] if n else []\n\ndef label(n):\n    return "один & два"');

studioTest("a link of format 1 opens", async (page) => {
  await page.goto(PAGE + fixture("link-1.txt"));
  await shows(page, "Ann's «game» & more");
  await shows(page, "wins by moving to 6");
  assert.match(await page.innerText(".cm-content"), /# Возьмите 1 или 2/);
});

studioTest("a draft of format 1 opens, and one of a later format is left alone", async (page) => {
  const stored = { ...JSON.parse(fixture("storage-1.json")), "gametree.draft.later": '{"format":99}' };
  await open(page, "solve nim");
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await page.goto("about:blank");
  await open(page);
  await shows(page, "Entwurf");
  await shows(page, "4711");
  await type(page, "[[5,6]]");
  assert.equal(await page.evaluate(() => localStorage.getItem("gametree.draft.later")), '{"format":99}');
});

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
  await page.locator("#drafts").getByRole("button", { name: ".star" }).click();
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

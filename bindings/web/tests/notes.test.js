// Notes stay: through tabs, commands and reloads, out of view, and on their node of an edited tree.

import assert from "node:assert/strict";
import { PAGE } from "./browsers.js";
import {
  assertSameAsCommand,
  choose,
  download,
  open,
  paste,
  press,
  shows,
  studioTest,
  type,
} from "./support.js";

/** @import {Page} from "playwright-core" */

/** Waits for the command to end so. @param {Page} page @param {string} end */
const commandEnds = (page, end) =>
  page.waitForFunction(
    (wanted) =>
      /** @type {HTMLInputElement} */ (document.getElementById("command-line")).value
        .replace(/['"]/g, "")
        .endsWith(wanted),
    end,
  );

studioTest("notes outlast another source, a reload and a pasted command", async (page) => {
  await open(page, "draw coin-split n=10 --note 4,6=mine");
  await choose(page, "Type a tree");
  await page.reload();
  await shows(page, "MAX");
  await choose(page, "Game");
  await shows(page, "mine");
  await paste(page, "draw coin-split n=10 --view tree");
  await shows(page, "Tree:");
  await shows(page, "mine");

  // To delete it from the line is the user's word.
  await page.locator("#command-line").press("Home");
  const line = await page.inputValue("#command-line");
  await page.locator("#command-line").evaluate((/** @type {HTMLInputElement} */ field, from) => {
    field.setSelectionRange(from, field.value.indexOf(" --view"));
  }, line.indexOf(" --note"));
  await page.keyboard.press("Delete");
  await page.keyboard.press("Enter");
  await page.locator("#figure", { hasNotText: "mine" }).waitFor();
  await press(page, "Undo");
  await shows(page, "mine");
});

studioTest("a cut link says so, and mending it leaves one's own notes", async (page) => {
  await open(page, "draw coin-split n=10 --note 4,6=mine");
  await page.fill("#parameter-0-n", "12");
  await page.waitForURL(/n%3D12/);
  const link = page.url();
  await page.fill("#parameter-0-n", "10");
  await page.goto("about:blank");
  await page.goto(link.slice(0, link.indexOf("n%3D12") + 5));
  await page.locator(".error", { hasText: "cut short" }).waitFor();
  await page.reload();
  await page.locator(".error", { hasText: "cut short" }).waitFor();
  assert.equal(await page.inputValue("#command-line"), "draw coin-split n=1");
  await paste(page, "draw coin-split n=12");
  await shows(page, "12 coins");
  await press(page, "Lessons");
  assert.match(await page.innerText("#drafts"), /4,6=mine/);
  await page.goto(`${PAGE}#c=draw+nim+piles=1,2`);
  await shows(page, "Nim");
});

studioTest(
  "a note whose node is out of view is set aside, in downloads too, and comes back",
  async (page) => {
    await open(page, "draw coin-split n=10 --note 4,6=near --note 2,2,6=far --label 9,9=nowhere --depth 1");
    await shows(page, "near");
    assert.match(await page.innerText("#aside"), /far.*nowhere/s);
    await assertSameAsCommand(page, await download(page, "pdf"));
    await press(page, "Own text: 9,9=nowhere");
    await press(page, "Moves shown: 1");
    await shows(page, "far");
    await shows(page, "near");
    assert.equal(await page.locator("#aside").count(), 0);
  },
);

studioTest("advice that is followed keeps the notes", async (page) => {
  await open(page, "draw race --view tree --note 'nowhere=mine'");
  await page.locator(".error").getByRole("button", { name: "View: Table", exact: true }).click();
  await page.locator("#aside", { hasText: "mine" }).waitFor();
});

studioTest("a note stays on its node of a list that is edited", async (page) => {
  await open(page, "draw [[3,12,8],[2,4,6]] --note C=branch --note C2=four");
  await shows(page, "four");
  await page.locator(".cm-content").press("ControlOrMeta+Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("[7,9],", { delay: 30 });
  await commandEnds(page, "--note D=branch --note D2=four");
  await type(page, "[[7,9],[3,12,8],[2,");
  await page.reload();
  await type(page, "[[7,9],[3,12,8],[1,2,4,6]]");
  await commandEnds(page, "--note D=branch --note D3=four");
  await type(page, "[[7,9],[3,12,8]]");
  await page.locator("#aside", { hasText: "four" }).waitFor();
  await commandEnds(page, "[[7,9],[3,12,8]]");
  await type(page, "[[1,2,4,6],[7,9],[3,12,8]]");
  await commandEnds(page, "--note B=branch --note B3=four");
});

studioTest("and on its node of an outline", async (page) => {
  await open(page, "draw [[1,2]]");
  await type(page, "MAX\n  left: 3\n  right: MIN\n    a: 1\n    b: 5");
  await press(page, "B2");
  await page.getByLabel("Note").fill("five");
  await page.keyboard.press("Enter");
  await commandEnds(page, "--note B2=five");
  await type(page, "MAX\n  new: MIN\n    a: 1\n    b: 5\n  left: 3\n  right: MIN\n    b: 6\n    a: 1");
  await commandEnds(page, "--note C1=five");
});

// What is shown and what is held back: hidden marks, whole frames, paper, and other pages' frames.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { COINS, COMPARE, button, centreOf, count, marks, node, onPage, says, status } from "./support.mjs";

const STRIP = ["subtract", "n=29", "take=1,3,4", "--view", "table", "--show", "grundy"];

onPage("a table without its marks does not show its period", STRIP, async (page) => {
  const underZero = async () => {
    const { x } = await centreOf(node(page, "0"));
    for (let n = 1; n < 30; n++) if (Math.abs((await centreOf(node(page, `${n}`))).x - x) < 1) return n;
  };
  assert.equal((await underZero()) % 7, 0);
  await button(page, "Hide marks").click();
  assert.equal(await underZero(), 10);
  await node(page, "14").click();
  assert.deepEqual(
    [
      await node(page, "14")
        .textContent()
        .then((text) => text.trim()),
      await marks(page),
    ],
    ["L", 1],
  );
  assert.deepEqual([await underZero(), await count(page, ".answer text")], [10, 1]);
  const [halo, cell] = [await page.locator(".halo.copy").boundingBox(), await centreOf(node(page, "14"))];
  assert.ok(Math.hypot(halo.x + halo.width / 2 - cell.x, halo.y + halo.height / 2 - cell.y) < 2);
  await button(page, "Show marks").click();
  assert.deepEqual([(await underZero()) % 7, await marks(page)], [0, 30]);
});

onPage("in the fold, a click reveals a position", COINS, async (page) => {
  const shown = () =>
    page
      .locator("#fold-scene text:visible")
      .filter({ hasText: /^[WL]$/ })
      .count();
  await button(page, "Hide marks").click();
  await button(page, "Tree to graph").click();
  assert.equal(await shown(), 0);
  await page.locator('#fold-scene .node[data-position="2,3,5"]:visible').first().click();
  assert.equal(await shown(), 3);
});

onPage("a search is stepped through frame by frame", [...COINS, "--view", "pruned"], async (page) => {
  const { captions } = JSON.parse(await page.locator("#data").textContent()).play;
  await button(page, "Step by step").click();
  const pictures = new Set();
  for (const [step, caption] of captions.entries()) {
    const last = captions.length - 1;
    assert.equal(await status(page), caption);
    assert.ok(caption.startsWith(step ? `Step ${step} of ${last}:` : "The search has not begun"), caption);
    assert.equal(await page.locator("#step-count").textContent(), `${step} / ${last}`);
    pictures.add(await page.locator("#frame").innerHTML());
    await page.keyboard.press("PageDown");
  }
  assert.ok(captions.length > 2);
  assert.deepEqual(
    [pictures.size, await count(page, "#figure"), await count(page, "#frame")],
    [captions.length, 0, 1],
  );
  await button(page, "Explore").click();
  assert.deepEqual([await count(page, "#figure"), await count(page, "#frame")], [1, 0]);
});

onPage(
  "paper gets the whole figure, whatever the window shows",
  COMPARE,
  async (page) => {
    for (let times = 0; times < 4; times++) await page.keyboard.press("+");
    const zoomed = await centreOf(node(page, "10").first());
    const input = await page.pdf({ preferCSSPageSize: true });
    const text = execFileSync("pdftotext", ["-bbox", "-", "-"], { input }).toString();
    const [[, width, height], ...others] = text.matchAll(/<page width="([\d.]+)" height="([\d.]+)"/g);
    assert.ok(others.length === 0 && Number(width) > Number(height), "one sheet, lying as the figure does");
    const letters = [...text.matchAll(/xMin="([\d.]+)".*>[WL]</g)].map(([, x]) => Number(x));
    assert.equal(letters.length, 29 + 12 + 2);
    assert.ok(Math.max(...letters) - Math.min(...letters) > 0.75 * Number(width), "it fills the sheet");
    assert.deepEqual(await centreOf(node(page, "10").first()), zoomed);
  },
  { viewport: { width: 500, height: 900 } },
);

for (const way of ["srcdoc", "blob"]) {
  onPage(
    `the page works in a sandboxed frame, from ${way}`,
    ["tic-tac-toe", "--depth", "1"],
    async (page, file) => {
      await page.goto("about:blank");
      await page.evaluate(
        ([html, way]) => {
          const frame = Object.assign(document.createElement("iframe"), { width: 1000, height: 600 });
          frame.sandbox.add("allow-scripts");
          if (way === "srcdoc") frame.srcdoc = html;
          else frame.src = URL.createObjectURL(new Blob([html], { type: "text/html" }));
          document.body.append(frame);
        },
        [readFileSync(file, "utf8"), way],
      );
      const inner = page.frameLocator("iframe");
      await button(inner, "Keys").click();
      await button(inner, "Close").click();
      await button(inner, "Play").click();
      await inner.locator('[data-square="a1"]').click();
      await says(inner, "The computer played b2.");
      const drawn = await inner
        .locator("#board use")
        .evaluateAll((all) => all.filter((use) => use.getBBox().width > 0).length);
      assert.equal(drawn, 9);
    },
  );
}

// Exploring, folding and stepping.

import assert from "node:assert/strict";

import { COINS, COMPARE, PHONE, assertNear, button, centreOf, count, focused } from "./support.mjs";
import { marks, modes, node, onPage, playOut, says } from "./support.mjs";

onPage("pointing at a position lights up its copies", COMPARE, async (page) => {
  await node(page, "2,3,5").first().hover();
  await says(page, "Position 2,3,5. Copies: 3.");
  assert.equal(await count(page, ".halo.copy"), 4);
  await page.mouse.move(5, 300);
  assert.equal(await count(page, ".halo.copy"), 0);
});

onPage(
  "the tree folds into the graph by itself, and unfolds",
  COINS,
  async (page) => {
    await page.evaluate(() => {
      const counter = document.getElementById("node-count");
      window.counts = new Set();
      new MutationObserver(() => window.counts.add(counter.textContent)).observe(counter, {
        childList: true,
      });
    });
    await button(page, "Tree to graph").click();
    await says(page, "The graph has each position once");
    assert.equal(await count(page, "#fold-scene .node"), 12);
    const counts = await page.evaluate(() => [...window.counts]);
    assert.deepEqual([counts[0], counts.at(-1)], ["Nodes: 29", "Nodes: 12"]);
    assert.ok(counts.length > 2, "the positions merge one after another");

    await button(page, "Unfold").click();
    await says(page, "The tree has a node for every sequence");
    assert.equal(await count(page, "#fold-scene .node"), 29);
  },
  { reducedMotion: "no-preference" },
);

onPage("copies draw together, and edges stay on their nodes", COMPARE, async (page) => {
  await button(page, "Tree to graph").click();
  const spreads = [];
  for (const time of ["0", "55", "70"]) {
    await page.getByRole("slider").fill(time);
    const { spread, loose } = await page.evaluate(() => {
      const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
      const boxes = (selector) =>
        shown(`#fold-scene ${selector}`).map((each) => each.getBoundingClientRect());
      const touch = (a, b) =>
        a.left < b.right + 2 && b.left < a.right + 2 && a.top < b.bottom + 2 && b.top < a.bottom + 2;
      const [copies, nodes] = [boxes('.node[data-position="2,2,3,3"]'), boxes(".node > :not(.halo)")];
      return {
        spread: Math.max(
          ...copies.map(({ x, y, width }) => Math.hypot(x - copies[0].x, y - copies[0].y) / width),
        ),
        loose: boxes("polygon").filter((head) => !nodes.some((box) => touch(head, box))).length,
      };
    });
    assert.equal(loose, 0);
    spreads.push(spread);
  }
  assert.ok(spreads[0] > spreads[1] && spreads[1] > spreads[2], String(spreads));
});

onPage("with reduced motion the fold waits, and then jumps", [...COINS, "--view", "tree"], async (page) => {
  await button(page, "Tree to graph").click();
  assert.equal(await count(page, "#fold-scene .node"), 29);
  await button(page, "Fold").click();
  assert.equal(await count(page, "#fold-scene .node"), 12);
});

onPage(
  "a position is folded by whose turn it is",
  ["subtract", "n=5", "take=1,2", "--viewpoint", "first"],
  async (page) => {
    const nodes = await count(page, "#figure .node");
    await page.keyboard.press("f");
    await page.keyboard.press("f");
    assert.equal(await count(page, "#fold-scene .node"), nodes);
  },
);

onPage("steps mark the figure backwards", COINS, async (page) => {
  await button(page, "Step by step").click();
  await says(page, "Nothing is marked yet");
  assert.equal(await marks(page), 0);
  await button(page, "Next").click();
  await says(page, "Step 1. Where the game is over");
  assert.deepEqual(
    [await marks(page), await count(page, ".halo.fresh"), await count(page, ".prose")],
    [2, 2, 0],
  );
  await page.keyboard.press("PageDown");
  await says(page, "Step 2. The player to move wins");
  await button(page, "Back").click();
  assert.equal(await marks(page), 2);
  while (await button(page, "Next").isEnabled()) await button(page, "Next").click();
  assert.deepEqual([await marks(page), await count(page, ".prose")], [12, 1]);

  await button(page, "Back").click();
  await button(page, "Explore").click();
  assert.deepEqual([await marks(page), await count(page, ".halo.fresh")], [12, 0]);
});

onPage("hidden marks are revealed by click", COMPARE, async (page) => {
  await button(page, "Hide marks").click();
  assert.deepEqual([await marks(page), await count(page, ".prose")], [0, 0]);
  assert.equal(await node(page, "3,7").first().getAttribute("aria-label"), "3,7");
  const widths = await page
    .locator(".edge path")
    .evaluateAll((all) => all.map((each) => each.getAttribute("stroke-width")));
  assert.equal(new Set(widths).size, 1, "no edge is heavy");
  await node(page, "3,7").first().click();
  assert.equal(await marks(page), 2);
  assert.equal(await node(page, "3,7").first().getAttribute("aria-label"), "3,7 L");
  await button(page, "Show marks").click();
  assert.equal(await marks(page), 29 + 12);
});

onPage("the wheel, the buttons and dragging move the figure", COINS, async (page) => {
  const where = () => centreOf(node(page, "3,7"));
  const fitted = await where();
  await page.mouse.move(fitted.x, fitted.y);
  await page.mouse.wheel(0, -200);
  await page.waitForFunction(
    (width) =>
      document.querySelector('.node[data-position="3,7"]').getBoundingClientRect().width > 1.2 * width,
    fitted.width,
  );
  assertNear((await where()).x, fitted.x);
  await button(page, "Fit").click();
  await button(page, "Zoom in").click();
  assertNear((await where()).width, 1.4 * fitted.width);
  await button(page, "Zoom out").click();

  await button(page, "Hide marks").click();
  await page.mouse.move(fitted.x, fitted.y);
  await page.mouse.down();
  await page.mouse.move(fitted.x + 90, fitted.y + 40, { steps: 4 });
  await page.mouse.up();
  assertNear((await where()).x, fitted.x + 90);
  assert.equal(await marks(page), 0, "a drag is not a click");
  await page.keyboard.press("0");
  assertNear((await where()).x, fitted.x);
  await page.keyboard.press("Shift+ArrowRight");
  assertNear((await where()).x, fitted.x - 80);
});

onPage("the keyboard alone is enough", [...COINS, "--direction", "right"], async (page) => {
  const tabTo = async (isThere) => {
    for (let presses = 0; !(await isThere()); presses++) {
      assert.ok(presses < 20, "Tab does not get there");
      await page.keyboard.press("Tab");
    }
  };
  await page.keyboard.press("m");
  await tabTo(async () => (await focused(page)) === "10");
  await page.keyboard.press("ArrowRight");
  const position = await focused(page);
  assert.match(position, /^\d,\d$/);
  await says(page, `Position ${position}.`);
  assert.notEqual(
    await page.locator(".halo.focus").evaluate((ring) => getComputedStyle(ring).stroke),
    "none",
  );
  await page.keyboard.press("Enter");
  assert.equal(await marks(page), 1);

  await page.keyboard.press("p");
  await says(page, `Position ${position}. Your move.`);
  await tabTo(() => page.evaluate(() => document.activeElement.parentElement.id === "moves"));
  await playOut(page, () => page.keyboard.press("Enter"));
  assert.equal(await focused(page), "restart");
  await page.keyboard.press("?");
  await page.getByRole("dialog").waitFor();
});

onPage(
  "a phone can tap, pinch and play",
  [...COMPARE, "--lang", "ru"],
  async (page) => {
    await node(page, "2,3,5").first().tap();
    assert.equal(await count(page, ".halo.copy"), 4);

    const [{ width }, session] = [
      await centreOf(node(page, "10").first()),
      await page.context().newCDPSession(page),
    ];
    const touch = (type, xs) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ id, x, y: 350 })) });
    await touch("touchStart", [155, 235]);
    await touch("touchMove", [115, 275]);
    await touch("touchEnd", []);
    assertNear((await centreOf(node(page, "10").first())).width, 2 * width);

    for (const mode of ["explore", "fold", "steps", "play"]) {
      await page.locator(`#mode-${mode}`).tap();
      for (const control of await page.locator("button:visible").all()) {
        const box = await control.boundingBox();
        assert.ok(
          box.x >= 0 && box.x + box.width <= 390 && box.y + box.height <= 760 && box.height >= 44,
          mode,
        );
      }
    }
    assert.match(await playOut(page, (move) => move.tap()), /Компьютер выиграл/);
  },
  PHONE,
);

onPage("a blank page has nothing to reveal", [...COINS, "--blank"], async (page) => {
  assert.deepEqual(await modes(page), ["Explore", "Tree to graph"]);
  assert.equal(await count(page, "#marks"), 0);
  await node(page, "3,7").click();
  for (const key of ["m", "s", "p", "PageDown", "f", "f"]) await page.keyboard.press(key);
  assert.equal(
    await page
      .locator(".node text")
      .filter({ hasText: /^[WL]$/ })
      .count(),
    0,
  );
  assert.deepEqual(JSON.parse(await page.locator("#data").textContent()).play, { positions: [], rounds: [] });
});

const TITLE = String.raw`<b>&_%$\"</script>`;

onPage("a title stays text", [...COINS, "--title", TITLE], async (page) => {
  assert.equal(await page.title(), TITLE);
  assert.equal(await page.locator("#figure text:visible").first().textContent(), TITLE);
  await button(page, "Tree to graph").click();
  assert.equal(await page.locator("h1 span").first().textContent(), TITLE);
  assert.deepEqual([await page.locator("b").count(), await page.locator("script").count()], [0, 2]);
});

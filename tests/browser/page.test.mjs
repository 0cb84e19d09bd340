// Drives pages in Chromium. $GAMETREE is the binary that writes them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const COINS = ["coin-split", "n=10"];
const COMPARE = [...COINS, "--view", "compare"];
const example = (name) => fileURLToPath(new URL(`../../examples/${name}.star`, import.meta.url));
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

let browser;
let folder;

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser"].flatMap((name) =>
    folders.map((path) => join(path, name)),
  );
  return (
    process.env.CHROMIUM ??
    candidates.find(existsSync) ??
    assert.fail("put chromium on the PATH, or set CHROMIUM")
  );
}

before(async () => {
  assert.ok(process.env.GAMETREE, "set GAMETREE to the path of the binary");
  folder = mkdtempSync(join(tmpdir(), "gametree-page-"));
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  if (folder) rmSync(folder, { recursive: true });
});

/** A test of the page that `gametree draw` writes. Any console message or request fails it. */
function onPage(name, draw, check, settings = {}) {
  test(name, async () => {
    const file = join(mkdtempSync(join(folder, "test-")), "page.html");
    execFileSync(process.env.GAMETREE, ["draw", ...draw, "-o", file], { stdio: "pipe" });
    const [url, trouble] = [pathToFileURL(file).href, []];
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      reducedMotion: "reduce",
      ...settings,
    });
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.stack));
    page.on("request", (request) => request.url() === url || trouble.push(request.url()));
    try {
      await page.goto(url);
      await check(page);
    } finally {
      await page.close();
      assert.deepEqual(trouble, []);
    }
  });
}

const node = (page, position) => page.locator(`#figure .node[data-position="${position}"]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const count = (page, selector) => page.locator(`${selector}:visible`).count();
const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
const marks = (page) =>
  page
    .locator("#figure .node text")
    .filter({ hasText: /^[WL]$/ })
    .count();
const traced = (page) => page.locator(".trace").count();
const focused = (page) =>
  page.evaluate(() => document.activeElement.dataset.position ?? document.activeElement.id);
const modes = (page) => page.locator("#modes button:visible").allTextContents();

async function centreOf(locator) {
  const { x, y, width, height } = await locator.locator("rect:not(.halo)").first().boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

function assertNear(actual, expected, tolerance = 2) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not about ${expected}`);
}

/** Makes the first move on offer until the game is over, and returns the last words. */
async function playOut(page, choose = (move) => move.click()) {
  const [move, end] = [page.locator("#moves button").first(), page.locator("#panel[data-result]")];
  for (;;) {
    await move.or(end).waitFor();
    if (await end.count()) return page.getByRole("status").textContent();
    await choose(move);
  }
}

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
      const [copies, nodes] = [boxes('.node[data-position="2,2,3,3"]'), boxes(".node > rect:not(.halo)")];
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
      document.querySelector('.node[data-position="3,7"] rect').getBoundingClientRect().width > 1.2 * width,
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
  assert.ok((await count(page, "#board text")) >= 5);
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

onPage(
  "a game with extra turns ends with its score",
  [example("dots-and-boxes"), "--depth", "1"],
  async (page) => {
    await button(page, "Play").click();
    const ending = await playOut(page);
    assert.match(ending, /the first player scores (0|−\d)\. Best play on both sides gives 0\./);
    await button(page, "Undo").click();
    await says(page, /Your move|You move again/);
  },
);

onPage("a game that goes round in circles says so", [example("pong-hau-ki")], async (page) => {
  await button(page, "Play").click();
  const { positions } = JSON.parse(await page.locator("#data").textContent()).play;
  const seen = new Set();
  for (let at = positions[0]; !seen.has(at);) {
    seen.add(at);
    await page.locator("#moves button").nth(at.reply).click();
    const after = positions[at.moves[at.reply].to];
    at = positions[after.moves[after.reply].to];
  }
  await says(page, "This position has come up before. Your move.");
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
  assert.equal(await page.locator("#figure text").first().textContent(), TITLE);
  await button(page, "Tree to graph").click();
  assert.equal(await page.locator("h1 span").first().textContent(), TITLE);
  assert.deepEqual([await page.locator("b").count(), await page.locator("script").count()], [0, 2]);
});

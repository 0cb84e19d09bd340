// Drives pages in Chromium. $GAMETREE is the binary that writes them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** @import {Browser, BrowserContextOptions, Locator, Page} from "playwright-core" */

export const COINS = ["coin-split", "n=10"];
export const COMPARE = [...COINS, "--view", "compare"];
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const folder = mkdtempSync(join(tmpdir(), "gametree-page-"));
/** @type {Browser} */
let browser;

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
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** @param {string} name */
export const example = (name) => fileURLToPath(new URL(`../../examples/${name}.star`, import.meta.url));

/**
 * Saves a game for one test, and returns its path.
 * @param {string} name
 * @param {string[]} lines
 */
export function rules(name, ...lines) {
  const path = join(folder, name);
  writeFileSync(path, lines.join("\n") + "\n");
  return path;
}

/** Runs in the page, so that every test also shows that it does without these. */
function forgetNewerFeatures() {
  for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
  for (const name of ["union", "intersection", "difference"]) delete Set.prototype[name];
  for (const owner of [Map, Object]) delete owner.groupBy;
  delete Promise.withResolvers;
  delete Navigator.prototype.clipboard;
}

/**
 * A test of the page that `gametree draw` writes, or `worksheet` if that comes first.
 * Any console message or request fails it.
 * @param {string} name
 * @param {string[]} draw
 * @param {(page: Page, file: string) => Promise<void>} check
 * @param {BrowserContextOptions} settings
 */
export function onPage(name, draw, check, settings = {}) {
  test(name, async () => {
    const file = join(mkdtempSync(join(folder, "test-")), "page.html");
    const command = draw[0] === "worksheet" ? draw : ["draw", ...draw];
    execFileSync(process.env.GAMETREE, [...command, "-o", file], { stdio: "pipe" });
    const [url, trouble] = [pathToFileURL(file).href, []];
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      reducedMotion: "reduce",
      ...settings,
    });
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.stack));
    page.on("request", (request) => {
      if (request.url() !== url && !request.url().startsWith("blob:")) trouble.push(request.url());
    });
    await page.addInitScript(forgetNewerFeatures);
    try {
      await page.goto(url);
      await check(page, file);
    } finally {
      await page.close();
      assert.deepEqual(trouble, []);
    }
  });
}

/** @type {(page: Page, position: string) => Locator} */
export const node = (page, position) => page.locator(`#figure .node[data-position="${position}"]`);
/** @type {(page: Page, name: string) => Locator} */
export const button = (page, name) => page.getByRole("button", { name, exact: true });
/** @type {(page: Page, name: string) => Locator} */
export const move = (page, name) => page.locator(`#moves button:has(b:text-is("${name}"))`);
/** @type {(page: Page, selector: string) => Promise<number>} */
export const count = (page, selector) => page.locator(`${selector}:visible`).count();
/** @type {(page: Page) => Promise<string | null>} */
export const status = (page) => page.getByRole("status").textContent();
/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const says = (page, text) =>
  page
    .getByRole("status")
    .filter({ hasText: text })
    .waitFor()
    .catch(async () => assert.fail(`the page says "${await status(page)}", not ${text}`));
/** @type {(page: Page) => Promise<number>} */
export const marks = (page) =>
  page
    .locator("#figure .node text")
    .filter({ hasText: /^[WL]$/ })
    .count();
/** @type {(page: Page) => Promise<number>} */
export const traced = (page) => page.locator(".trace").count();
/** @type {(page: Page) => Promise<string>} */
export const focused = (page) =>
  page.evaluate(() => document.activeElement.dataset.position ?? document.activeElement.id);
/** @type {(page: Page) => Promise<string[]>} */
export const modes = (page) => page.locator("#modes button:visible").allTextContents();

/** @param {Locator} locator A node. */
export async function centreOf(locator) {
  const { x, y, width, height } = await locator.locator("> :not(.halo)").first().boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

/**
 * @param {number} actual
 * @param {number} expected
 */
export function assertNear(actual, expected, tolerance = 2) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not about ${expected}`);
}

/**
 * Makes the first move on offer until the game is over, and returns the last words.
 * @param {Page} page
 * @param {(first: Locator) => Promise<void>} choose
 */
export async function playOut(page, choose = (first) => first.click()) {
  const [first, end] = [page.locator("#moves button").first(), page.locator("#panel[data-result]")];
  for (;;) {
    await first.or(end).waitFor();
    if (await end.count()) return status(page);
    await choose(first);
  }
}

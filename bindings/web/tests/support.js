// Opens out/gametree.html from disk in Chromium. $GAMETREE is the command that it is compared with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { unzipSync } from "fflate";
import { address, launchChromium } from "./browsers.js";

/** @import {BrowserContextOptions, Page} from "playwright-core" */

const PATIENCE_MS = 90_000;
/** Set it to find a test that does not wait for the engine, as on a slow machine. */
const ENGINE_DELAY_MS = Number(process.env.ENGINE_DELAY_MS ?? 0);
const browser = await launchChromium();
const scratch = mkdtempSync(join(tmpdir(), "gametree-studio-"));

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** These files are what a release has stored. They never change; a new format gets new ones. @param {string} name */
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();

/** Runs in the page: each question reaches the engine so much later. @param {number} delay */
export function delayEngine(delay) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
    setTimeout(() => post.call(this, message), delay);
  };
}

/**
 * A test in a new profile. It fails if the page throws, or asks for anything but itself.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {BrowserContextOptions} options
 */
export function studioTest(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      offline: true,
      ...options,
    });
    /** @type {string[]} */
    const faults = [];
    context.setDefaultTimeout(PATIENCE_MS);
    if (ENGINE_DELAY_MS) await context.addInitScript(delayEngine, ENGINE_DELAY_MS);
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on(
      "request",
      (request) =>
        /^(blob:|data:|(file|http):.*gametree\.html$)/.test(request.url()) || faults.push(request.url()),
    );
    try {
      await body(await context.newPage());
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** @param {Page} page @param {string} [line] */
export async function open(page, line) {
  await page.goto(address(line));
  await page.locator("#figure svg, #text, #alerts .error").first().waitFor();
}

/** Waits for the figure or the error of the latest change. @param {Page} page */
export const settled = (page) => page.locator("#view[aria-busy=false]").waitFor();

/** Waits for the figure of the latest change to have this text. @param {Page} page @param {string} text */
export const shows = (page, text) =>
  page.locator("#stage:not(.stale) #view[aria-busy=false]", { hasText: text }).waitFor();

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {string} name */
export async function choose(page, name) {
  await page.getByRole("radio", { name, exact: true }).check();
  await settled(page);
}

/** @param {Page} page @param {string} text */
export async function type(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(text);
}

/** @param {Page} page @param {string} line */
export async function paste(page, line) {
  await page.fill("#command-line", line);
  await page.keyboard.press("Enter");
}

/** @param {Page} page @param {string} name @param {string | Buffer} contents */
export const give = (page, name, contents) =>
  page
    .locator("#top input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

/**
 * The files of one download, by name.
 * @param {Page} page @param {string} format
 * @returns {Promise<Record<string, Buffer>>}
 */
export async function download(page, format, count = 1) {
  /** @type {Record<string, Buffer>} */
  const files = {};
  if (!(await page.locator("#downloads").isVisible())) await press(page, "Download");
  /** @type {import("playwright-core").Download[]} */
  const arrived = [];
  const all = page.waitForEvent("download", (one) => arrived.push(one) === count);
  await page.locator(`[data-format=${format}]`).click();
  await all;
  for (const one of arrived) {
    const [name, bytes] = [one.suggestedFilename(), readFileSync(await one.path())];
    const members = name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };
    for (const [member, contents] of Object.entries(members)) files[member] = Buffer.from(contents);
  }
  await page.keyboard.press("Escape");
  return files;
}

/**
 * Checks downloaded files against those of the command that the page shows, run in a shell.
 * @param {Page} page @param {Record<string, Buffer>} files @param {Record<string, string>} inputs
 */
export async function assertSameAsCommand(page, files, inputs = {}, flags = "") {
  const binary = process.env.GAMETREE ?? assert.fail("set GAMETREE to the path of the command");
  const folder = mkdtempSync(join(scratch, "run-"));
  for (const [name, text] of Object.entries(inputs)) writeFileSync(join(folder, name), text);
  const names = Object.keys(files).sort();
  const output = names[0]?.replace(names.length > 1 ? /(-key)?(-\d+)*(?=\.\w+$)/ : /$/, "");
  const line = (await page.inputValue("#command-line")).replace("gametree", '"$0"');
  execFileSync("sh", ["-c", `${line} ${flags} -o ${output}`, binary], { cwd: folder, stdio: "pipe" });
  assert.deepEqual(
    names,
    readdirSync(folder)
      .filter((name) => !(name in inputs))
      .sort(),
  );
  for (const name of names)
    assert.ok(files[name]?.equals(readFileSync(join(folder, name))), `${name} differs`);
}

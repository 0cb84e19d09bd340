// A smoke test in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { address, program } from "./browsers.js";

test("Firefox draws a link, follows a number, runs rules and presents", async () => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("FIREFOX", ["firefox-esr", "firefox"]),
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    /** @type {unknown[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.setDefaultTimeout(120_000);
    await page.setViewport({ width: 1280, height: 720 });
    /** @param {string} text */
    const shows = (text) =>
      page.waitForFunction(
        (wanted) => document.querySelector("#figure svg")?.textContent.includes(wanted),
        {},
        text,
      );

    await page.goto(address("draw coin-split n=10 --view compare"));
    await shows("Tree: 29 nodes");
    await page.locator("#parameter-0-n").click();
    await page.keyboard.press("ArrowDown");
    await shows("Tree: 15 nodes");
    await page.locator("#sources [value=rules]").click();
    await shows("17");
    await page.locator("#top .primary").click();
    const frame = await page.waitForSelector("#presenting iframe");
    assert.match((await frame?.evaluate((element) => element.getAttribute("srcdoc"))) ?? "", /mode-play/);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
});

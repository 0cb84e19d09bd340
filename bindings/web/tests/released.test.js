// Links and drafts as earlier releases wrote them. Those named for 6426b76 were taken from that commit's studio.

import assert from "node:assert/strict";
import { PAGE } from "./browsers.js";
import { choose, fixture, open, shows, studioTest, type } from "./support.js";

/** @param {import("playwright-core").Page} page @param {Record<string, string>} stored */
async function openWith(page, stored) {
  await open(page, "solve nim");
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await page.goto("about:blank");
  await open(page);
}

studioTest("released: a link of format 1 opens", async (page) => {
  await page.goto(PAGE + fixture("link-1.txt"));
  await shows(page, "Ann's «game» & more");
  await shows(page, "wins by moving to 6");
  assert.match(await page.innerText(".cm-content"), /# Возьмите 1 или 2/);
});

studioTest("released: a draft of format 1 opens, and one of a later format is left alone", async (page) => {
  await openWith(page, { ...JSON.parse(fixture("storage-1.json")), "gametree.draft.later": '{"format":99}' });
  await shows(page, "Entwurf");
  await shows(page, "4711");
  await type(page, "[[5,6]]");
  assert.equal(await page.evaluate(() => localStorage.getItem("gametree.draft.later")), '{"format":99}');
});

studioTest("released: a link of 6426b76 opens", async (page) => {
  await page.goto(PAGE + fixture("link-6426b76.txt"));
  for (const text of ["Ann's «tree»", "4711", "look here"]) await shows(page, text);
});

studioTest("released: a draft of 6426b76 opens, with the rules that it keeps aside", async (page) => {
  await openWith(page, JSON.parse(fixture("storage-6426b76.json")));
  for (const text of ["Ann's «tree»", "4711", "look here"]) await shows(page, text);
  await choose(page, "Write rules");
  await shows(page, "wins by moving to 6");
});

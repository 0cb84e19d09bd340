// What leaves the studio: downloads with the command's bytes, the clipboard, and a presentation.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE } from "./browsers.js";
import { assertSameAsCommand, choose, download, give, open, press, shows, studioTest } from "./support.js";

const CHINESE_FONT = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";

/** @param {import("playwright-core").Page} page */
async function offered(page) {
  await press(page, "Download");
  await page.locator("[data-format]").first().waitFor();
  return page.locator("[data-format]").evaluateAll((all) => all.map((one) => one.dataset.format ?? ""));
}

studioTest("every format on offer has the command's bytes", async (page) => {
  await open(page, "draw coin-split n=10 --view compare --page 16:9 --lang nb");
  const seen = new Set();
  for (const tab of ["Figure", "Answer"]) {
    await choose(page, tab);
    for (const format of await offered(page)) {
      await assertSameAsCommand(page, await download(page, format));
      seen.add(format);
    }
  }
  assert.equal([...seen].sort().join(" "), "csv dot efg html json md pdf png pptx svg tex text xlsx");
});

studioTest("so do a rule file's steps, as an archive and as one PDF", async (page) => {
  const rules = readFileSync(new URL("../../../examples/subtract-a-square.star", import.meta.url), "utf8");
  await open(page);
  await give(page, "my squares.star", rules);
  await page.locator(".cm-content", { hasText: "def moves" }).waitFor();
  await page.fill("#parameter-0-n", "6");
  await page.getByLabel("Step by step").check();
  await page.locator("#pager").waitFor();
  const frames = await download(page, "svg");
  assert.ok(Object.keys(frames).length > 2);
  await assertSameAsCommand(page, frames, { "my squares.star": rules });
  await assertSameAsCommand(page, await download(page, "pdf"), { "my squares.star": rules });
});

studioTest("and a class set with its key", async (page) => {
  await open(page);
  await choose(page, "Worksheet");
  await page.fill("#parameter-0-n", "8..13");
  await page.getByLabel("Variants").fill("3");
  await shows(page, "Variant");
  await assertSameAsCommand(page, await download(page, "pdf", 2));
});

studioTest("a Chinese PDF asks for a font, which is kept", async (page) => {
  await open(page, "draw coin-split n=7 --lang zh");
  await press(page, "Download");
  await page.click("[data-format=pdf]");
  await page.locator("#downloads .error", { hasText: "no font" }).waitFor();
  await page.locator("#font input").setInputFiles(CHINESE_FONT);
  await page.locator("#downloads .error").waitFor({ state: "detached" });
  await page.reload();
  await shows(page, "分硬币");
  await assertSameAsCommand(page, await download(page, "pdf"), {}, `--font ${CHINESE_FONT}`);
});

studioTest(
  "the picture and the link are copied",
  async (page) => {
    await open(page);
    await press(page, "Copy the picture");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const width = await page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return item && (await createImageBitmap(await item.getType("image/png"))).width;
    });
    assert.ok(width && width > 1000);
    await press(page, "Copy the link");
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /gametree\.html#k=\w+&c=draw%20coin-split.*&v=1$/,
    );
    await page.getByText("works only on this computer").waitFor();
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

studioTest("Present steps and plays on the whole screen", async (page) => {
  await open(page);
  await press(page, "Present");
  const shown = page.frameLocator("#presenting iframe");
  await shown.locator("#mode-steps").click();
  const first = await shown.locator("#step-count").innerText();
  await shown.locator("#step-next").click();
  assert.notEqual(await shown.locator("#step-count").innerText(), first);
  await shown.locator("#mode-play").click();
  await shown.locator("#moves button").first().waitFor();
  assert.ok(await page.evaluate(() => document.fullscreenElement !== null));
  await press(page, "Close");
  await page.waitForFunction(() => !document.fullscreenElement && !document.querySelector("iframe"));
});

studioTest("Present shows a worksheet's sheets, and not its answers", async (page) => {
  await open(page, "worksheet coin-split n=8..13 --variants 2");
  await shows(page, "Variant");
  await press(page, "Key");
  await press(page, "Present");
  const presented = await page.getAttribute("#presenting iframe", "srcdoc");
  await press(page, "Close");
  const files = await download(page, "html", 2);
  const sheets = Object.keys(files).find((name) => !name.includes("-key")) ?? "";
  assert.equal(presented, files[sheets]?.toString());
});

studioTest("a broken font is refused, and one that is stored already is dropped", async (page) => {
  await open(page, "draw nim piles=1,2");
  await give(page, "broken.ttf", "no font");
  await page.locator(".error", { hasText: "broken.ttf is not a font" }).waitFor();
  await assertSameAsCommand(page, await download(page, "pdf"));
  /** @param {boolean} spoils */
  const stored = (spoils) =>
    page.evaluate(async (spoils) => {
      const opening = indexedDB.open("gametree");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const fonts = opening.result.transaction("fonts", "readwrite").objectStore("fonts");
      if (spoils) fonts.put({ name: "broken.ttf", bytes: new Uint8Array(9) }, "font");
      const asking = fonts.get("font");
      await new Promise((resolve) => fonts.transaction.addEventListener("complete", resolve));
      return asking.result?.name;
    }, spoils);
  assert.equal(await stored(true), "broken.ttf");
  await page.reload();
  await shows(page, "Nim");
  await assertSameAsCommand(page, await download(page, "pdf"));
  assert.equal(await stored(false), undefined);
});

studioTest("on an http:// site, texts are copied and the picture is saved", async (page) => {
  const site = "http://school.test/gametree.html";
  await page.route(site, (route) => route.fulfill({ contentType: "text/html", body: readFileSync(PAGE) }));
  await page.goto(site);
  await shows(page, "Tree: 29 nodes");
  assert.equal(await page.evaluate(() => "clipboard" in navigator), false);
  const copied = {
    "Copy the command": /^gametree draw coin-split/,
    "Copy the link": /^http:\/\/school.*#k=/,
  };
  for (const [button, text] of Object.entries(copied)) {
    await press(page, button);
    await page.locator("#command-line").selectText();
    await page.keyboard.press("ControlOrMeta+V");
    assert.match(await page.inputValue("#command-line"), text);
  }
  const [picture] = await Promise.all([page.waitForEvent("download"), press(page, "Save the picture")]);
  assert.equal(readFileSync(await picture.path()).toString("latin1", 1, 4), "PNG");
  assert.equal(await page.locator(".message").count(), 0);
});

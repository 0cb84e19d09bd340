// The SCORM package, in a frame of a stand-in for a platform whose interface is scorm-again.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";

import { onPage } from "./support.mjs";

const SHEET = ["worksheet", "subtract", "n=8..13", "take=1,3,4", "--tasks", "table,winner", "--variants", "3"];
const RUNTIME = readFileSync(new URL("node_modules/scorm-again/dist/scorm12.min.js", import.meta.url), "utf8");
/** Playwright answers every request itself, so none leaves the browser. */
const PLATFORM = "http://platform.test/";

/** @param {Buffer} zip */
function unzipped(zip) {
  const files = {};
  for (let at = 0; zip.readUInt32LE(at) === 0x04034b50; ) {
    const [size, name] = [zip.readUInt32LE(at + 18), zip.readUInt16LE(at + 26)];
    const begin = at + 30 + name + zip.readUInt16LE(at + 28);
    files[zip.toString("utf8", at + 30, at + 30 + name)] = inflateRawSync(zip.subarray(begin, begin + size)).toString();
    at = begin + size;
  }
  return files;
}

/** Opens the package for a pupil. `window.calls` gets each call with its error code. */
async function launch(context, cmi) {
  const files = unzipped(execFileSync(process.env.GAMETREE, [...SHEET, "--format", "scorm"], { stdio: "pipe" }));
  const page = await context.browser().newPage();
  await page.route("**/*", (route) =>
    route.fulfill({ contentType: "text/html", body: files[route.request().url().slice(PLATFORM.length)] ?? "" }),
  );
  await page.goto(PLATFORM);
  await page.addScriptTag({ content: RUNTIME });
  const begin = ([cmi, href]) => {
    const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
    api.loadFromJSON(cmi, "cmi");
    window.calls = [];
    for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
      const own = api[name].bind(api);
      api[name] = (...given) => {
        const answer = own(...given);
        window.calls.push([name, api.LMSGetLastError()]);
        return answer;
      };
    }
    document.body.append(Object.assign(document.createElement("iframe"), { src: href, width: 900, height: 700 }));
  };
  await page.evaluate(begin, [cmi, /<resource [^>]*href="([^"]+)"/.exec(files["imsmanifest.xml"])[1]]);
  const frame = page.frameLocator("iframe");
  await frame.locator("section").first().waitFor();
  return { page, frame, stored: () => page.evaluate(() => JSON.parse(JSON.stringify(window.API.cmi))) };
}

onPage("the platform gets the score, and gives the work back", [...SHEET, "--online"], async (plain) => {
  const { page, frame, stored } = await launch(plain.context(), { core: { student_id: "41" } });
  assert.deepEqual([await frame.locator("#variant").inputValue(), await frame.locator("#variant").isDisabled()], ["3", true]);
  assert.deepEqual([(await stored()).core.lesson_status, (await stored()).core.score.raw], ["incomplete", ""]);

  for (const cell of await frame.locator(".spot > button").all()) {
    await cell.press([0, 2].includes(parseInt(await cell.getAttribute("aria-label")) % 7) ? "l" : "w");
  }
  await frame.getByRole("button", { name: "Check" }).first().click();
  assert.deepEqual([(await stored()).core.lesson_status, (await stored()).core.score.raw], ["incomplete", "50"]);
  await frame.getByRole("button", { name: "Check" }).last().click();
  assert.equal((await stored()).core.lesson_status, "completed");

  await page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
  await page.waitForFunction(() => window.calls.at(-1)[0] === "LMSFinish");
  const calls = await page.evaluate(() => window.calls);
  assert.equal(calls[0][0], "LMSInitialize");
  assert.deepEqual(calls.filter(([, error]) => String(error) !== "0"), []);
  assert.equal(await page.evaluate(() => localStorage.length), 0);

  const { suspend_data } = await stored();
  const again = await launch(plain.context(), { core: { student_id: "41" }, suspend_data });
  assert.equal(await again.frame.locator("#status").textContent(), "Score: 50%");
  const other = await launch(plain.context(), { core: { student_id: "42" } });
  assert.equal(await other.frame.locator("#variant").inputValue(), "1");
  assert.equal(await other.frame.locator("#status").textContent(), "");

  await other.page.evaluate(() => (window.API.LMSCommit = () => "false"));
  await other.frame.getByRole("button", { name: "Check" }).first().click();
  assert.match(await other.frame.locator("#status").textContent(), /did not take the score/);
});

// A smoke test in WebKitGTK, by plain WebDriver. Its browser needs a display, so it runs under `xvfb-run`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { address, program } from "./browsers.js";

const PATIENCE_MS = 120_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** Tries until it no longer throws. @template T @param {() => Promise<T>} attempt */
async function soon(attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await pause(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

test("WebKit draws a link, follows typing, undoes, downloads a sheet with its key, and presents", async (context) => {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "gametree-webkit-"))];
  const driver = spawn(
    program("XVFB_RUN", ["xvfb-run"]),
    ["--auto-servernum", program("WEBKIT_DRIVER", ["WebKitWebDriver"]), `--port=${port}`],
    { detached: true, stdio: "ignore", env: { ...process.env, HOME: home } },
  );
  context.after(async () => {
    // The group has the display and the browser too.
    if (driver.pid) process.kill(-driver.pid);
    await once(driver, "exit");
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  /** @param {string} path @param {object} [body] @returns {Promise<any>} */
  const ask = async (path, body) => {
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, sent);
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await soon(() => ask("/status"));
  const session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  /** WebDriver does not wait for an element. @param {string} selector @param {string} action @param {object} [body] */
  const on = (selector, action, body) =>
    soon(async () => {
      const found = await ask(`${session}/element`, { using: "css selector", value: selector });
      return ask(`${session}/element/${Object.values(found)[0]}/${action}`, body);
    });
  /** @param {string} selector */
  const click = (selector) => on(selector, "click", {});
  /** @param {RegExp} text */
  const shows = (text) => soon(async () => assert.match(await on("#figure", "property/textContent"), text));

  await ask(`${session}/window/rect`, { width: 1280, height: 900 });
  await ask(`${session}/url`, { url: address("draw coin-split n=10 --view compare") });
  await shows(/Tree: 29 nodes/);
  await click("#parameter-0-n ~ button");
  await shows(/11 coins/);
  await click("#sources [value=rules]");
  await shows(/Subtract a square/);
  await on("#parameter-0-n", "value", { text: "6" });
  await shows(/n = 6/);
  await ask(`${session}/refresh`, {});
  await shows(/n = 6/);
  await click("#tools [title=Undo]");
  await shows(/17/);
  await click("#commands [value=worksheet]");
  await click("#top [title=Download]");
  await click("[data-format=svg]");
  // The browser saves downloads in its home.
  const sheets = () => readdirSync(home).filter((name) => name.endsWith(".svg"));
  await soon(async () =>
    assert.deepEqual(
      sheets()
        .map((name) => name.includes("-key"))
        .sort(),
      [false, true],
    ),
  );
  await click("#commands [value=draw]");
  await click("#top .primary");
  assert.match(await on("#presenting iframe", "attribute/srcdoc"), /mode-play/);
});

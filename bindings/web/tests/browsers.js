// Where the built page and the browsers are.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../../out/gametree.html", import.meta.url);

/** @param {string} [line] */
export const address = (line) => (line ? `${PAGE}#c=${encodeURIComponent(line)}` : PAGE.href);

/** @param {string} variable @param {string[]} names */
export function program(variable, names) {
  const paths = names.flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );
  return (
    process.env[variable] ??
    paths.find(existsSync) ??
    assert.fail(`put ${names[0]} on the PATH, or set ${variable}`)
  );
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: program("CHROMIUM", ["chromium", "chromium-browser"]),
    args: ["--disable-gpu"],
  });

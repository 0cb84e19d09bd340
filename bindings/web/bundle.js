// Joins the engine, the scripts and the style into one file. `build` runs it.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const LANGUAGES = "../../templates/languages";
/** `src/tsconfig.json` allows only the functions that these have. */
const OLDEST_BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/** The folders of the packages that are bundled. @type {Set<string>} */
const packages = new Set();

/** @param {string} code */
function gameNames(code) {
  const folder = `${LANGUAGES}/${code}`;
  const phrases = readdirSync(folder).flatMap((topic) =>
    Object.entries(JSON.parse(readFileSync(`${folder}/${topic}`, "utf8"))),
  );
  const names = phrases.filter(([key]) => /^game\.[^.]+\.name$/.test(key));
  return Object.fromEntries(names.map(([key, name]) => [key.split(".")[1], name]));
}

/** @param {string} entry */
function bundled(entry) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    charset: "utf8",
    format: "iife",
    target: OLDEST_BROWSERS,
    loader: { ".star": "text", ".tree": "text", ".edges": "text" },
    define: {
      GAME_NAMES: JSON.stringify(
        Object.fromEntries(readdirSync(LANGUAGES).map((code) => [code, gameNames(code)])),
      ),
    },
    logOverride: { "empty-import-meta": "silent" },
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles.map(({ text }) => text).join("");
}

/** @param {string} folder */
function licences(folder) {
  const names = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  const owner = folder.startsWith("node_modules/") ? folder.slice("node_modules/".length) : "gametree";
  return names.sort().map((name) => `\n== ${owner}: ${name}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`);
}

/** @type {Record<string, string>} */
const slots = {
  style: bundled("src/style/studio.css"),
  worker: bundled("src/engine/worker.ts"),
  script: bundled("src/main.tsx"),
  engine: gzipSync(readFileSync("built/engine_bg.wasm")).toString("base64"),
  licences: ["../..", ...[...packages].sort()].flatMap(licences).join(""),
};
const page = readFileSync("src/studio.html", "utf8").replace(/@@(\w+)@@/g, (_, name) => {
  const text = slots[name];
  if (text === undefined || /<\/script|<!--/i.test(text)) throw new Error(`${name} cannot stand in the page`);
  return text;
});
mkdirSync("../../out", { recursive: true });
writeFileSync("../../out/gametree.html", page);
console.log(`out/gametree.html: ${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB`);

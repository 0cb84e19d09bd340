// Files for the user: downloads, saved work, and the page that is presented.

import { zipSync } from "fflate";
import { decoded } from "../engine/engine.ts";
import type { Answers, Bytes, Message, Option } from "../engine/protocol.ts";
import { type Draft, SAVED_ENDING, savedText } from "../work/stored.ts";
import { adding, has, requestOf, setting, stemOf, without } from "../work/work.ts";
import { settingAside } from "./notes.ts";
import { frame, writing } from "./preview.ts";
import { declarations, errands, request, work } from "./store.ts";

/** A sheet and its key come as two files. Any more come as one archive. */
const MOST_LOOSE_FILES = 2;
/** WebKit drops a download that has not begun when the next is asked for. */
const BETWEEN_DOWNLOADS_MS = 1000;
const BEFORE_RELEASE_MS = 60_000;
/** A lesson chooses these itself. */
const OF_ONE_VIEW = [
  "steps",
  "blank",
  "depth",
  "unfold",
  "branches",
  "collapse",
  "columns",
  "equilibrium",
  "playouts",
];
/** How far the computer looks ahead in play: the first that is quick. */
const HORIZONS = ["4", "2", "1"];

export function save(name: string, contents: Bytes | string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), BEFORE_RELEASE_MS);
}

export function saveDrafts(drafts: Draft[]): void {
  const stem = drafts.length === 1 && drafts[0] ? stemOf(drafts[0].work) : "drafts";
  save(stem + SAVED_ENDING, savedText(drafts));
}

async function exported(extension: string, asked = request.value): Promise<Answers["run"]> {
  const [from, path] = [work.value, `${stemOf(asked)}.${extension}`];
  return (await settingAside(asked, (tried) => errands.run(...writing(tried, from, path)))).made;
}

const EXTENSIONS: Record<string, string> = { text: "txt", scorm: "zip", moodle: "xml" };

export const extensionOf = (format: string): string => EXTENSIONS[format] ?? format;

/** Returns the engine's notes on the files. */
export async function download(format: string, asked = request.value): Promise<Message[]> {
  const stem = stemOf(asked);
  const { outputs, notes } = await exported(extensionOf(format), asked);
  const files = outputs.map(({ path, bytes }): [string, Bytes] => [path ?? stem, bytes]);
  const handed: [string, Bytes][] =
    files.length > MOST_LOOSE_FILES
      ? [[`${stem}.zip`, zipSync(Object.fromEntries(files), { level: 0 }) as Bytes]]
      : files;
  for (const [index, [name, bytes]] of handed.entries()) {
    if (index > 0) await new Promise((resolve) => setTimeout(resolve, BETWEEN_DOWNLOADS_MS));
    save(name, bytes);
  }
  return notes;
}

/** As a PNG, with its name. */
export async function pictureOnStage(): Promise<[string, Bytes]> {
  const index = frame.value;
  const picture = (await exported("png")).outputs[index];
  if (!picture?.path) throw new Error(`there is no page ${index + 1}`);
  return [picture.path, picture.bytes];
}

/** The exported page of the figure on the stage, which has its own steps. Of a worksheet, the sheets without their key. */
export async function pageToPresent(): Promise<string> {
  if (work.value.command === "worksheet") {
    const [sheets] = (await exported("html")).outputs;
    return sheets ? decoded(sheets.bytes) : "";
  }
  const asked = requestOf(work.value, declarations.value, "draw");
  const { outputs } = await exported("html", without(asked, "steps", "tile"));
  const isSweep = work.value.command === "draw" && !has(asked, "steps");
  const page = outputs[isSweep ? frame.value : 0] ?? outputs[0];
  return page ? decoded(page.bytes) : "";
}

/** The game's whole lesson as a deck, whatever the stage shows. */
export async function downloadLesson(): Promise<void> {
  const asked = requestOf(work.value, declarations.value, "draw");
  await download("pptx", setting(without(asked, ...OF_ONE_VIEW), "view", "lesson"));
}

/** A page that begins at a position of the presented game, for play beyond its horizon. Without one, nothing. */
export async function pageFrom(position: string): Promise<string> {
  const asked = requestOf(work.value, declarations.value, "draw");
  const options = asked.options.filter(([name]) => ["misere", "evaluate", "lang", "theme"].includes(name));
  for (const horizon of HORIZONS) {
    const limits: Option[] = [
      ["horizon", horizon],
      ["max-positions", "20000"],
      ["view", "tree"],
      ["depth", "0"],
    ];
    const onward = adding({ ...asked, options }, ["from", position], ...limits);
    const [page] = await exported("html", onward).then(
      ({ outputs }) => outputs,
      () => [],
    );
    if (page) return decoded(page.bytes);
  }
  return "";
}

// Files for the user: downloads, the clipboard, and the page that is presented.

import { zipSync } from "fflate";
import { decoded, Engine, Refusal } from "../engine/engine.ts";
import type { Answers, Bytes, Message } from "../engine/protocol.ts";
import { adding, filesInUse, has, requestOf, setting, stemOf, without } from "../work/work.ts";
import { frame, writing } from "./preview.ts";
import { declarations, errands, request, work } from "./store.ts";

/** A sheet and its key come as two files. Any more come as one archive. */
const MOST_LOOSE_FILES = 2;
/** A format that has not been tried by then is offered. */
const LONGEST_TRIALS_MS = 2500;
const BEFORE_RELEASE_MS = 60_000;

export function save(name: string, contents: Bytes | string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), BEFORE_RELEASE_MS);
}

function exported(extension: string, asked = request.value): Promise<Answers["run"]> {
  return errands.run(...writing(asked, work.value, `${stemOf(asked)}.${extension}`));
}

export const extensionOf = (format: string): string => (format === "text" ? "txt" : format);

/** Returns the engine's notes on the files. */
export async function download(format: string): Promise<Message[]> {
  const stem = stemOf(request.value);
  const { outputs, notes } = await exported(extensionOf(format));
  const files = outputs.map(({ path, bytes }): [string, Bytes] => [path ?? stem, bytes]);
  if (files.length > MOST_LOOSE_FILES)
    save(`${stem}.zip`, zipSync(Object.fromEntries(files), { level: 0 }) as Bytes);
  else for (const [name, bytes] of files) save(name, bytes);
  return notes;
}

const tester = new Engine();

/** Tells `found` which formats the engine refuses for this work, unless the result is called first. */
export function findUnfitFormats(formats: string[], found: (unfit: string[]) => void): () => void {
  const unfit: string[] = [];
  const small = request.value.command === "solve" ? request.value : setting(request.value, "dpi", "20");
  const trials = formats.map((format) =>
    tester
      .run(adding(small, ["output", `figure.${extensionOf(format)}`]), filesInUse(work.value))
      .catch((error: unknown) => {
        if (error instanceof Refusal && !error.isLimit && !error.message.includes("font")) unfit.push(format);
      }),
  );
  const timer = setTimeout(() => tester.cancel("stopped"), LONGEST_TRIALS_MS);
  void Promise.all(trials).then(() => found(unfit));
  return () => {
    clearTimeout(timer);
    tester.cancel("replaced");
  };
}

/** The clipboard is asked at once, while the click still counts, and is given the picture later. */
export async function copyPicture(): Promise<void> {
  const index = frame.value;
  const picture = exported("png").then(
    ({ outputs }) =>
      new Blob(
        outputs.slice(index, index + 1).map(({ bytes }) => bytes),
        { type: "image/png" },
      ),
  );
  await Promise.all([picture, navigator.clipboard.write([new ClipboardItem({ "image/png": picture })])]);
}

/** The exported page of the figure on the stage. It has its own steps. */
export async function pageToPresent(): Promise<string> {
  const asked = requestOf(work.value, declarations.value, "draw");
  const { outputs } = await exported("html", without(asked, "steps", "tile"));
  const isSweep = work.value.command === "draw" && !has(asked, "steps");
  const page = outputs[isSweep ? frame.value : 0] ?? outputs[0];
  return page ? decoded(page.bytes) : "";
}

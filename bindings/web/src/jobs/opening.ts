// Files that the user has picked or dropped: a game, a theme, a font or saved work.

import { Refusal } from "../engine/engine.ts";
import type { Bytes, Option } from "../engine/protocol.ts";
import { Complaint } from "../words.ts";
import { type Font, font, keepFont, recallFont } from "../work/font.ts";
import { type Draft, newDraft, readSaved, SAVED_ENDING } from "../work/stored.ts";
import { setting, withGame } from "../work/work.ts";
import { beginDraft, desk, errands, open, work } from "./store.ts";

const FONT_ENDINGS = [".ttf", ".otf", ".ttc"];
const GAME_ENDINGS = [".star", ".tree", ".txt", ".json", ".efg", ".edges", ".csv", ".tsv", ".dot", ".gv"];
const LARGEST_TEXT_MB = 4;
const LARGEST_FONT_MB = 64;
const LARGEST_SAVED_MB = 64;

const endsIn = (name: string, ...endings: string[]): boolean =>
  endings.some((ending) => name.toLowerCase().endsWith(ending));

/** On a command line, a name that begins with a dash would be a flag. */
const nameOf = (file: File): string => file.name.replace(/^-+/, "");

async function bytesOf(file: File, megabytes: number): Promise<Bytes> {
  if (file.size > megabytes << 20) throw new Complaint("file.large", { name: file.name, megabytes });
  return new Uint8Array(await file.arrayBuffer());
}

async function textOf(file: File, megabytes: number): Promise<string> {
  return (await errands.ask({ kind: "decode", name: file.name, bytes: await bytesOf(file, megabytes) })).text;
}

/** Fails with the engine's reason if it cannot make a PDF with this font. */
async function tryFont({ name, bytes }: Font): Promise<void> {
  const options: Option[] = [
    ["font", name],
    ["output", "figure.pdf"],
  ];
  await errands.run({ command: "draw", game: ["[1,2]"], options }, { [name]: bytes });
}

export async function openFont(file: File): Promise<void> {
  const picked = { name: nameOf(file), bytes: await bytesOf(file, LARGEST_FONT_MB) };
  await tryFont(picked);
  await keepFont(picked).catch((cause: unknown) => {
    throw new Complaint("font.unsaved", {}, cause);
  });
}

/** An earlier release has kept any file that was named like a font. */
export async function restoreFont(): Promise<void> {
  const kept = await recallFont();
  if (!kept) return;
  font.value ??= kept;
  await tryFont(kept).catch((error: unknown) =>
    error instanceof Refusal && font.value === kept ? keepFont(null) : Promise.reject(error),
  );
}

/** Adds the drafts that the browser lacks, and opens the first. */
function openSaved(saved: Draft[]): void {
  const known = new Map(desk.drafts.all().map((draft) => [JSON.stringify(draft.work), draft]));
  const added = saved
    .toReversed()
    .map((draft) => known.get(JSON.stringify(draft.work)) ?? desk.drafts.keep(newDraft(draft.work)));
  const first = added.at(-1);
  if (first) open(first);
}

/** Games and themes begin a new draft, so that they replace no text of the same name. */
export async function openFiles(files: File[]): Promise<void> {
  const texts: [name: string, text: string][] = [];
  for (const file of files) {
    const name = nameOf(file);
    if (endsIn(name, ...FONT_ENDINGS)) await openFont(file);
    else if (endsIn(name, SAVED_ENDING)) openSaved(readSaved(name, await textOf(file, LARGEST_SAVED_MB)));
    else if (endsIn(name, ...GAME_ENDINGS)) texts.push([name, await textOf(file, LARGEST_TEXT_MB)]);
    else if (endsIn(name, ".py")) throw new Complaint("file.python");
    else throw new Complaint("file.kind", { name, endings: [...GAME_ENDINGS, SAVED_ENDING].join(" ") });
  }
  let next = work.value;
  for (const [name, text] of texts) {
    const isTheme = endsIn(name, ".json") && text.trim().startsWith("{");
    next = isTheme ? setting(next, "theme", name) : withGame(next, { game: [name], options: [] });
    next = { ...next, files: { ...next.files, [name]: text } };
  }
  if (texts.length > 0) beginDraft(next);
}

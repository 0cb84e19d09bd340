// A file that the user has picked or dropped: a game, a theme or a font.

import { Complaint } from "../words.ts";
import { keepFont } from "./font.ts";
import { setting, type Work, withGame } from "./work.ts";

export const FONT_ENDINGS = ".ttf,.otf,.ttc";
export const GAME_ENDINGS = ".star,.tree,.txt,.json,.efg,.edges,.csv,.tsv,.dot,.gv";
const LARGEST_TEXT_MB = 4;
const LARGEST_FONT_MB = 64;

const endsIn = (name: string, endings: string): boolean =>
  endings.split(",").some((ending) => name.toLowerCase().endsWith(ending));

async function bytesOf(file: File, megabytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > megabytes << 20) throw new Complaint("file.large", { name: file.name, megabytes });
  return new Uint8Array(await file.arrayBuffer());
}

async function textOfFile(file: File): Promise<string> {
  const bytes = await bytesOf(file, LARGEST_TEXT_MB);
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch (cause) {
    throw new Complaint("file.encoding", { name: file.name }, cause);
  }
}

/** The work with the file in it. */
export async function withFile(work: Work, file: File): Promise<Work> {
  // On a command line, a name that begins with a dash would be a flag.
  const name = file.name.replace(/^-+/, "");
  if (endsIn(name, FONT_ENDINGS)) {
    await keepFont({ name, bytes: await bytesOf(file, LARGEST_FONT_MB) });
    return work;
  }
  if (endsIn(name, ".py")) throw new Complaint("file.python");
  if (!endsIn(name, GAME_ENDINGS)) {
    throw new Complaint("file.kind", { name, endings: GAME_ENDINGS.replaceAll(",", " ") });
  }
  const text = await textOfFile(file);
  const isTheme = endsIn(name, ".json") && text.trim().startsWith("{");
  const next = isTheme ? setting(work, "theme", name) : withGame(work, [name]);
  return { ...next, files: { ...next.files, [name]: text } };
}

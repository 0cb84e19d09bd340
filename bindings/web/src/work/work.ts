// All that the user has chosen and typed, and the changes that controls make to it.

import type { Declaration, Option, Request } from "../engine/protocol.ts";

/** It keeps the options of every command, and texts that are not in use, for when the user goes back. */
export interface Work extends Request {
  files: Record<string, string>;
}

export type Declarations = Record<string, Declaration[]>;
export type Source = "game" | "tree" | "rules";

export const COMMANDS = ["draw", "solve", "count", "worksheet"];
/** The studio itself says where outputs go, and which font they take. */
export const OWN_OPTIONS = ["output", "format", "font"];
/** They name nodes, which another start may not have. */
export const NODE_OPTIONS = ["collapse", "line", "from"];
/** So do these, but they hold the user's words, and are never dropped unasked. */
export const ANNOTATIONS = ["note", "label"];
/** They suit every game. */
const LASTING_OPTIONS = ["lang", "theme", "page", "marks", "viewpoint", "dpi", "variants", "seed"];
const TYPED_TREE = "tree.tree";
const TYPED_GRAPH = "graph.edges";

export const has = (request: Request, name: string): boolean =>
  request.options.some(([given]) => given === name);

export const isAnnotated = (request: Request): boolean => ANNOTATIONS.some((name) => has(request, name));

export const valuesOf = (request: Request, name: string): string[] =>
  request.options.flatMap(([given, value]) => (given === name && value !== null ? [value] : []));

export const settingOf = (request: Request, name: string): string => valuesOf(request, name).at(-1) ?? "";

export const itemsOf = (request: Request, name: string): string[] =>
  valuesOf(request, name).flatMap((value) => value.split(","));

export function without<R extends Request>(request: R, ...names: string[]): R {
  return { ...request, options: request.options.filter(([name]) => !names.includes(name)) };
}

export function adding<R extends Request>(request: R, ...options: Option[]): R {
  return { ...request, options: [...request.options, ...options] };
}

/** An empty value leaves the option out. */
export function setting<R extends Request>(request: R, name: string, value: string | null): R {
  return value === "" ? without(request, name) : adding(without(request, name), [name, value]);
}

export function listing<R extends Request>(request: R, name: string, item: string, isIn: boolean): R {
  const others = itemsOf(request, name).filter((other) => other !== item);
  return setting(request, name, (isIn ? [...others, item] : others).join(","));
}

export function requestOf(work: Request, declarations: Declarations, command = work.command): Request {
  const names = (declarations[command] ?? []).map(({ name }) => name);
  return { command, game: work.game, options: work.options.filter(([name]) => names.includes(name)) };
}

/** The work with this request in the place of its own. */
export function following(work: Work, advised: Request, declarations: Declarations): Work {
  const replaced = (declarations[advised.command] ?? []).map(({ name }) => name);
  const kept = without(work, ...replaced);
  return adding(
    { ...kept, command: advised.command, game: advised.game },
    ...without(advised, ...OWN_OPTIONS).options,
  );
}

/** `own` are the options that this game had before. */
export function withGame(work: Work, game: string[], own: Option[] = []): Work {
  const isLasting = ([name]: Option): boolean => LASTING_OPTIONS.includes(name);
  const options = [...own.filter((option) => !isLasting(option)), ...work.options.filter(isLasting)];
  const name = work.game[0] ?? "";
  return {
    ...work,
    game,
    options,
    files: isLists(name) ? { ...work.files, [TYPED_TREE]: name } : work.files,
  };
}

/** The games of a sum, each with its parameters. */
export function partsOf(game: string[]): string[][] {
  const parts: string[][] = [[]];
  for (const word of game) {
    if (word === "+") parts.push([]);
    else parts.at(-1)?.push(word);
  }
  return parts;
}

export const joined = (parts: string[][]): string[] => parts.flatMap((part) => ["+", ...part]).slice(1);

export function filesInUse(work: Work): Record<string, string> {
  const names = [...work.game, settingOf(work, "theme")];
  return Object.fromEntries(Object.entries(work.files).filter(([name]) => names.includes(name)));
}

const isLists = (text: string): boolean => /^\[[^\n]*$/.test(text);

/** By its first line that is no comment, which in an outline says only who moves. */
const hasArrows = (text: string): boolean => /->|→/.test(/^\s*[^#\s].*/m.exec(text)?.[0] ?? "");

export function sourceOf(name: string): Source {
  if (/\.(star|py)$/i.test(name)) return "rules";
  return isLists(name) || /\.\w+$/.test(name) ? "tree" : "game";
}

/** What the editor shows. */
export function textOf(work: Work): string {
  const name = work.game[0] ?? "";
  return isLists(name) ? name : (work.files[name] ?? "");
}

/** Lists on one line need no file, so that the command for them is complete. */
export function withText(work: Work, text: string): Work {
  const [name = "", ...rest] = work.game;
  const before = isLists(name) ? TYPED_TREE : name;
  const typed = hasArrows(text) ? TYPED_GRAPH : TYPED_TREE;
  const isTree = /^\[|^[ \t]+\S/m.test(text);
  const file = before === TYPED_TREE || (before === TYPED_GRAPH && isTree) ? typed : before;
  const word = file === TYPED_TREE && isLists(text) ? text : file;
  const others = Object.entries(work.files).filter(([other]) => other !== before);
  return { ...work, game: [word, ...rest], files: { ...Object.fromEntries(others), [file]: text } };
}

/** Goes to the text of this kind that was last added, or else to `starter`. */
export function withSource(work: Work, source: Source, starter: Work): Work {
  const isOfKind = (name: string): boolean =>
    sourceOf(name) === source && !work.files[name]?.trim().startsWith("{");
  const name = Object.keys(work.files).findLast(isOfKind);
  if (name) return withText(withGame(work, [name]), work.files[name] ?? "");
  const next = withGame(work, starter.game);
  return adding({ ...next, files: { ...next.files, ...starter.files } }, ...starter.options);
}

/** A name for files and lists: the game and what is set. */
export function stemOf(work: Request): string {
  const words = work.game.map((word) => (isLists(word) ? "tree" : word.replace(/\.[a-z]+$/i, "")));
  const view = work.command === "draw" ? settingOf(work, "view") : work.command;
  const text = [...words, view].join(" ").replaceAll("..", "to").replaceAll("=", "");
  return (text.slice(0, 80).match(/[\p{L}\p{N}]+/gu) ?? ["game"]).join("-");
}

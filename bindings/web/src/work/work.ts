// All that the user has chosen and typed, and the changes that controls make to it.

import type { Declaration, Option, Request } from "../engine/protocol.ts";
import { EXAMPLES, TEXTBOOK } from "./examples.ts";

/** Options that name nodes of a typed tree as it was before an edit. */
export interface Loose {
  name: string;
  text: string;
  options: Option[];
}

/** A game with all that is set for it. */
export interface Setup extends Pick<Request, "game" | "options"> {
  loose?: Loose[];
}

/** It keeps the options of every command, and texts that are not in use, for when the user goes back. */
export interface Work extends Request, Setup {
  files: Record<string, string>;
  /** What the other sources were left with. */
  parked?: Partial<Record<Source, Setup>>;
}

export type Declarations = Record<string, Declaration[]>;
export type Source = "game" | "tree" | "rules";

export const COMMANDS = ["draw", "solve", "count", "worksheet"];
/** The studio itself says where outputs go, and which font they take. */
export const OWN_OPTIONS = ["output", "format", "font", "typeface"];
/** They name nodes, which another start may not have. */
export const NODE_OPTIONS = ["collapse", "line", "from"];
/** So do these, but they hold the user's words, and are never dropped unasked. */
export const ANNOTATIONS = ["note", "label"];
/** They suit every game. */
const LASTING_OPTIONS = ["lang", "theme", "page", "marks", "viewpoint", "dpi", "variants", "seed"];
/** Their values are the user's own words. */
const WORDED_OPTIONS = ["title", ...ANNOTATIONS, "players", "intro", "question"];
/** A worksheet is not made for these. */
export const SLIDE_PAGES = ["16:9", "4:3", "beamer", "beamer-wide"];

export const has = (request: Request, name: string): boolean =>
  request.options.some(([given]) => given === name);

export const isAnnotation = ([name]: Option): boolean => ANNOTATIONS.includes(name);

export const isSameOption = (a: Option, b: Option): boolean => a[0] === b[0] && a[1] === b[1];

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

/** A loose note is told from an equal one in place by being that very object. */
export function withoutNote(work: Work, note: Option): Work {
  if (!work.loose?.some(({ options }) => options.includes(note))) {
    return { ...work, options: work.options.filter((other) => !isSameOption(note, other)) };
  }
  const loose = work.loose.map((group) => ({
    ...group,
    options: group.options.filter((other) => other !== note),
  }));
  return { ...work, loose: loose.filter(({ options }) => options.length > 0) };
}

/** The work with this request in the place of its own. Its notes stay, unless the request has others for their nodes. */
export function following(work: Work, advised: Request, declarations: Declarations): Work {
  const replaced = (declarations[advised.command] ?? []).map(({ name }) => name);
  const placeOf = ([name, value]: Option): string => `${name} ${value?.split("=")[0]}`;
  const taken = advised.options.map(placeOf);
  const stays = (option: Option): boolean =>
    isAnnotation(option) ? !taken.includes(placeOf(option)) : !replaced.includes(option[0]);
  const options = [...work.options.filter(stays), ...without(advised, ...OWN_OPTIONS).options];
  return { ...work, command: advised.command, game: advised.game, options };
}

/** The work with another game. One from another source parks the present game. */
export function withGame(work: Work, { game, options, loose = [] }: Setup): Work {
  const isLasting = ([name]: Option): boolean => LASTING_OPTIONS.includes(name);
  const present = { game: work.game, options: work.options, loose: work.loose ?? [] };
  const parked = { ...work.parked, [sourceOf(work.game[0] ?? "")]: present };
  delete parked[sourceOf(game[0] ?? "")];
  const own = options.filter((option) => !isLasting(option));
  return { ...work, game, options: [...own, ...work.options.filter(isLasting)], loose, parked };
}

/** The work for this command, without a page that does not suit it. */
export function forCommand(work: Work, command: string): Work {
  const isOnSlide = command === "worksheet" && SLIDE_PAGES.includes(settingOf(work, "page"));
  return { ...(isOnSlide ? without(work, "page") : work), command };
}

/** Other work in the language, the colours and the page of the present one. */
export function inLookOf(present: Work, other: Work): Work {
  const isKept = ([name]: Option): boolean => ["lang", "theme", "page"].includes(name);
  const theme = settingOf(present, "theme");
  const files =
    theme in present.files ? { ...other.files, [theme]: present.files[theme] ?? "" } : other.files;
  const options = [...other.options.filter((option) => !isKept(option)), ...present.options.filter(isKept)];
  return forCommand({ ...other, files, options }, other.command);
}

/** The work after a command that the user has given. The notes that its game has here stay. */
export function withCommand(work: Work, given: Request, declarations: Declarations): Work {
  const known = [work, ...Object.values(work.parked ?? {})].find(({ game }) => game[0] === given.game[0]);
  return following(withGame(work, known ?? { game: given.game, options: [] }), given, declarations);
}

/** All that the user has put in words: rules, trees, notes and the like. */
export function wordsOf(work: Work): string[] {
  const setups = [work, ...Object.values(work.parked ?? {})];
  const options = setups.flatMap((setup) => [setup, ...(setup.loose ?? [])]).flatMap((one) => one.options);
  const worded = options.flatMap(([name, value]) => (WORDED_OPTIONS.includes(name) && value ? [value] : []));
  const lists = setups.flatMap(({ game }) => game.filter((word) => isLists(word) && word !== TEXTBOOK));
  const texts = Object.entries(work.files).filter(([name, text]) => text.trim() && text !== EXAMPLES[name]);
  return [...new Set([...worded, ...lists, ...texts.map(([, text]) => text).reverse()])];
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

export const isLists = (text: string): boolean => /^\[[^\n]*$/.test(text);

export function sourceOf(name: string): Source {
  if (/\.(star|py)$/i.test(name)) return "rules";
  return isLists(name) || /\.\w+$/.test(name) ? "tree" : "game";
}

/** Goes to what this source was left with, or else to its last text, or else to `starter`. */
export function withSource(work: Work, source: Source, starter: Work): Work {
  const parked = work.parked?.[source];
  if (parked) return withGame(work, parked);
  const isOfKind = (name: string): boolean =>
    sourceOf(name) === source && !work.files[name]?.trim().startsWith("{");
  const name = Object.keys(work.files).findLast(isOfKind);
  if (name) return withGame(work, { game: [name], options: [] });
  return { ...withGame(work, starter), files: { ...work.files, ...starter.files } };
}

/** A name for files and lists: the game and what is set. */
export function stemOf(work: Request): string {
  const words = work.game.map((word) => (isLists(word) ? "tree" : word.replace(/\.[a-z]+$/i, "")));
  const view = work.command === "draw" ? settingOf(work, "view") : work.command;
  const text = [...words, view].join(" ").replaceAll("..", "to").replaceAll("=", "");
  return (text.slice(0, 80).match(/[\p{L}\p{N}]+/gu) ?? ["game"]).join("-");
}

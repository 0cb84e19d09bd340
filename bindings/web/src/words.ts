// The studio's words, in the language of its controls.

import { signal } from "@preact/signals";
import de from "../../../templates/languages/de/studio.json";
import en from "../../../templates/languages/en/studio.json";
import nb from "../../../templates/languages/nb/studio.json";
import ru from "../../../templates/languages/ru/studio.json";
import zh from "../../../templates/languages/zh/studio.json";

export type Key = keyof typeof en;
type Fillers = Record<string, string | number>;

/** The type makes each language have every key. */
export const LANGUAGES: Record<string, Record<Key, string>> = { en, ru, de, zh, nb };

/** By language and game. `bundle.js` takes them from the language files. */
declare const GAME_NAMES: Record<string, Record<string, string>>;

export const language = signal("en");

/** The first of these tags, such as `de-AT`, that is one of our languages. */
export function languageAmong(tags: readonly string[]): string {
  const codes = tags.map((tag) =>
    tag
      .toLowerCase()
      .replace(/-.*/, "")
      .replace(/^n[on]$/, "nb"),
  );
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

export function say(key: Key, fillers: Fillers = {}): string {
  const phrase = (LANGUAGES[language.value] ?? en)[key];
  return phrase.replace(
    /\{(\w+)\}/g,
    (slot, name: string) => fillers[name]?.toLocaleString(language.value) ?? slot,
  );
}

/** For what the engine names. What has no words yet keeps its own name. */
export function nameOf(kind: string, name: string): string {
  const key = `${kind}.${name}`;
  return Object.hasOwn(en, key) ? say(key as Key) : name;
}

export const gameName = (name: string): string => GAME_NAMES[language.value]?.[name] ?? name;

export function choiceName(option: string, choice: string): string {
  if (option === "lang") return LANGUAGES[choice]?.["language.name"] ?? choice;
  return nameOf(option === "hide" ? "show" : option, choice);
}

/** An option as its control shows it. */
export function optionName(name: string, value?: string | null): string {
  return value ? `${nameOf("option", name)}: ${choiceName(name, value)}` : nameOf("option", name);
}

/** An error of the page's own. */
export class Complaint extends Error {
  constructor(
    readonly key: Key,
    readonly fillers: Fillers = {},
    cause?: unknown,
  ) {
    super(key, { cause });
  }
}

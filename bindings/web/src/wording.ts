// The engine's messages in the page's language, with controls named as the screen names them.

import de from "../../../templates/messages/studio/de.json";
import en from "../../../templates/messages/studio/en.json";
import nb from "../../../templates/messages/studio/nb.json";
import ru from "../../../templates/messages/studio/ru.json";
import zh from "../../../templates/messages/studio/zh.json";
import type { Sentence } from "./engine/protocol.ts";
import { builtIn } from "./jobs/games.ts";
import { work } from "./jobs/store.ts";
import { choiceName, language, nameOf, optionName, say } from "./words.ts";

type Wordings = Record<string, string | undefined>;

/** By code. English has only those that the command line words otherwise. */
const WORDINGS: Record<string, Wordings> = { en, ru, de, zh, nb };
const NAMED_OPTION = /\ufdd0([^ \ufdd1]+) ?([^\ufdd1]*)\ufdd1/g;

const quoted = (name: string): string => say("quoted", { name });

const spelt = (text: string): string =>
  text
    .replace(NAMED_OPTION, (_, name: string, value: string) => quoted(optionName(name, value)))
    .replace(/`([^`]*)`/g, (_, name: string) => quoted(name));

/** What a parameter's field is called. */
export function parameterName(name: string): string {
  const games = builtIn.value.filter((game) => work.value.game.includes(game.name));
  const meaning = games.flatMap(({ params }) => params).find((one) => one.name === name)?.meaning;
  return meaning || nameOf("parameter", name);
}

const withThousands = (digits: string): string =>
  BigInt(digits.replaceAll(",", "")).toLocaleString(language.value);

/** A slot such as `{names|view}` says what kind of names its field holds. */
function filled(field: string | Sentence, kind: string | undefined, wordings: Wordings): string {
  if (typeof field !== "string") return worded(field);
  if (!kind) return field;
  // The engine's commas between thousands are decimal commas in most of our languages.
  if (kind === "number") return field.replace(/^\d{1,3}(,\d{3})+$/, withThousands);
  if (kind === "what") return wordings[`what.${field}`] ?? field;
  const name = (one: string): string => (kind === "parameter" ? parameterName(one) : choiceName(kind, one));
  return field.split(/, ?/).map(name).map(quoted).join(", ");
}

export function worded({ code = "", text, fields = {} }: Sentence): string {
  const wordings = WORDINGS[language.value] ?? {};
  const template = wordings[code] ?? WORDINGS.en?.[code];
  // Options become marks first, so that no user's text is taken for a slot.
  const marked = template?.replace(/\{--([^}]+)\}/g, "\ufdd0$1\ufdd1");
  const whole = marked?.replace(/\{(\w+)(?:\|([\w-]+))?\}/g, (slot, name: string, kind?: string) =>
    filled(fields[name] ?? slot, kind, wordings),
  );
  return spelt(whole ?? text);
}

/** English where there is no translation, for a screen reader. */
export const languageOf = ({ code }: Sentence): string | undefined =>
  code && WORDINGS[language.value]?.[code] === undefined ? "en" : undefined;

export const optionsIn = ({ text }: Sentence): string[] =>
  [...text.matchAll(NAMED_OPTION)].map(([, name]) => name ?? "");

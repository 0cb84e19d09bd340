// The work in hand, and its way to and from the address.

import { batch, computed, signal } from "@preact/signals";
import { Engine, Interruption } from "../engine/engine.ts";
import { Complaint, type Key, language, languageAmong } from "../words.ts";
import { Desk } from "../work/desk.ts";
import { recall, remember } from "../work/drafts.ts";
import { FIRST } from "../work/lessons.ts";
import { type Link, linkTo, readLink } from "../work/link.ts";
import { type Draft, isDraft, newDraft } from "../work/stored.ts";
import {
  COMMANDS,
  type Declarations,
  filesInUse,
  OWN_OPTIONS,
  requestOf,
  setting,
  settingOf,
  type Work,
  without,
} from "../work/work.ts";

const LANGUAGE_KEY = "gametree.language";
const lasting = (): Storage => localStorage;

/** For what the user asks for once, such as a download. Typing does not interrupt it. */
export const errands = new Engine();
/** For the figure on the screen. */
export const painter = new Engine();

/** Read it anywhere, but change it by the functions below, which keep the address in step. */
export const desk = new Desk(lasting, () => sessionStorage, FIRST);
export const declarations = signal<Declarations>({});
export const work = computed(() => desk.draft.value.work);
export const request = computed(() => requestOf(work.value, declarations.value));
export const link = computed(() => linkTo(request.value, filesInUse(work.value)));
/** What has gone wrong with anything but the figure. */
export const trouble = signal<unknown>(null);
/** What the user should know of something that has worked. */
export const notice = signal<Key | null>(null);
/** The command of a link that could not be read, for the user to mend. */
export const faultyLine = signal<string | null>(null);

export const isReplaced = (error: unknown): boolean =>
  error instanceof Interruption && error.reason === "replaced";

export function report(error: unknown): void {
  if (!isReplaced(error)) trouble.value = error;
}

function writeAddress(how: "pushState" | "replaceState"): void {
  try {
    history[how](desk.draft.value, "", link.value ?? "#");
  } catch (refusal) {
    // Browsers limit how often and how much. The draft has the work all the same.
    console.warn(refusal);
  }
}

function afresh(action: () => void): void {
  batch(() => {
    trouble.value = null;
    notice.value = null;
    faultyLine.value = null;
    action();
  });
}

/** Another draft gets an entry in the browser's history, so that Back returns. */
function act(action: () => void): void {
  const { id } = desk.draft.value;
  afresh(action);
  writeAddress(desk.draft.value.id === id ? "replaceState" : "pushState");
}

export const change = (next: Work, field?: string): void => act(() => desk.change(next, field));
export const replace = (next: Work): void => act(() => desk.replace(next));
export const beginDraft = (next: Work): void => act(() => desk.begin(next));
export const open = (next: Draft): void => act(() => desk.open(next));
export const travel = (way: "undo" | "redo"): void => act(() => desk.travel(way));

export function amend(next: Work): void {
  desk.amend(next);
  writeAddress("replaceState");
}

export const inOwnLanguage = (given: Work): Work =>
  setting(given, "lang", language.value === "en" ? "" : language.value);

/** The figure's language follows, unless the user has chosen another for it. */
export function chooseLanguage(code: string): void {
  const isOwn = (settingOf(work.value, "lang") || "en") !== language.value;
  language.value = code;
  remember(lasting, LANGUAGE_KEY, code);
  if (!isOwn) change(inOwnLanguage(work.value));
}

export async function workOfLine(line: string, files: Work["files"], engine = errands): Promise<Work> {
  const { request: parsed } = await engine.ask({ kind: "parse", line });
  const command = COMMANDS.includes(parsed.command) ? parsed.command : "draw";
  const game = parsed.game.length > 0 ? parsed.game : FIRST.game;
  return { ...without(parsed, ...OWN_OPTIONS), command, game, files };
}

/** After Back, `state` has the work. Otherwise a link has it, or else the last draft. */
async function readAddress(engine: Engine, state: unknown, take: (draft: Draft) => void): Promise<void> {
  if (isDraft(state)) return afresh(() => take(state));
  const { hash } = location;
  let found: Link | null = null;
  try {
    found = readLink(hash);
    if (found?.isCut) throw new Complaint(found.line ? "link.cut" : "link.damaged");
    const draft = found
      ? newDraft(await workOfLine(found.line, found.files, engine))
      : (desk.drafts.all()[0] ?? newDraft(inOwnLanguage(FIRST)));
    if (location.hash === hash) afresh(() => take(draft));
  } catch (error) {
    // A draft of its own, so that mending the link changes no other work.
    afresh(() => take(newDraft({ ...inOwnLanguage(FIRST), files: found?.files ?? {} })));
    desk.release();
    faultyLine.value = found?.line || null;
    report(error);
  }
}

export async function begin(): Promise<void> {
  language.value = languageAmong([recall(lasting, LANGUAGE_KEY) ?? "", ...navigator.languages]);
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A copy of a tab has its storage too, and must not take over its drafts.
  const isResumed = arrival?.type === "reload" && desk.resume();
  if (!isResumed) desk.release();
  addEventListener("pagehide", () => desk.suspend());
  addEventListener("beforeunload", (event) => {
    if (desk.drafts.unsaved.value.length > 0) event.preventDefault();
  });
  declarations.value = (await painter.ask({ kind: "declarations" })).commands;
  // A browser writes its history a moment late, so after a reload the address may be behind.
  if (!isResumed) await readAddress(painter, history.state, (draft) => desk.show(draft));
  else if (location.hash) writeAddress("replaceState");
  addEventListener("popstate", ({ state }) => void readAddress(errands, state, (draft) => desk.open(draft)));
}

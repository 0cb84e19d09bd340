// The work in hand, and its way to and from the address and the drafts.

import { batch, computed, signal } from "@preact/signals";
import { Engine, Interruption } from "../engine/engine.ts";
import { Complaint, language, languageAmong } from "../words.ts";
import { drafts, heldInTab, holdInTab, keep, recall, remember } from "../work/drafts.ts";
import { FIRST } from "../work/lessons.ts";
import { linkTo, readLink } from "../work/link.ts";
import { type Draft, isDraft, newDraft } from "../work/stored.ts";
import {
  COMMANDS,
  type Declarations,
  filesInUse,
  OWN_OPTIONS,
  requestOf,
  setting,
  type Work,
  without,
} from "../work/work.ts";

const LANGUAGE_KEY = "gametree.language";

/** For what the user asks for once, such as a download. Typing does not interrupt it. */
export const errands = new Engine();
/** For the figure on the screen. */
export const painter = new Engine();

export const declarations = signal<Declarations>({});
export const draft = signal<Draft>(newDraft(FIRST));
export const work = computed(() => draft.value.work);
export const request = computed(() => requestOf(work.value, declarations.value));
export const link = computed(() => linkTo(request.value, filesInUse(work.value)));
/** What has gone wrong with anything but the figure. */
export const trouble = signal<unknown>(null);
/** The command of a link that could not be read, for the user to mend. */
export const faultyLine = signal<string | null>(null);
/** The last change was a keystroke, so more may follow at once. */
export let isTyping = false;

export const isReplaced = (error: unknown): boolean =>
  error instanceof Interruption && error.reason === "replaced";

export function report(error: unknown): void {
  if (!isReplaced(error)) trouble.value = error;
}

function writeAddress(how: "pushState" | "replaceState"): void {
  try {
    history[how](draft.value, "", link.value ?? "#");
  } catch (refusal) {
    // Browsers limit how often and how much. The draft has the work all the same.
    console.warn(refusal);
  }
}

function take(next: Draft, typing = false): void {
  isTyping = typing;
  holdInTab(next);
  batch(() => {
    trouble.value = null;
    faultyLine.value = null;
    draft.value = next;
  });
}

export function change(next: Work, typing = false): void {
  const since = draft.value.time;
  take({ ...draft.value, time: Date.now(), work: next }, typing);
  writeAddress("replaceState");
  if (!keep(draft.value, since) && link.value === null) report(new Complaint("draft.unsaved"));
}

/** Goes on to other work. It is not stored until it is changed, and Back returns. */
export function open(next: Draft): void {
  take(next);
  writeAddress("pushState");
}

export const inOwnLanguage = (given: Work): Work =>
  setting(given, "lang", language.value === "en" ? "" : language.value);

export function chooseLanguage(code: string): void {
  language.value = code;
  remember(LANGUAGE_KEY, code);
  change(inOwnLanguage(work.value));
}

export async function workOfLine(line: string, files: Work["files"], engine = errands): Promise<Work> {
  const { request: parsed } = await engine.ask({ kind: "parse", line });
  const command = COMMANDS.includes(parsed.command) ? parsed.command : "draw";
  const game = parsed.game.length > 0 ? parsed.game : FIRST.game;
  return { ...without(parsed, ...OWN_OPTIONS), command, game, files };
}

/** After a reload or Back, `state` has the work. Otherwise a link has it, or else the last draft. */
async function readAddress(engine: Engine, state: unknown): Promise<void> {
  const own = (): Draft => drafts()[0] ?? newDraft(inOwnLanguage(FIRST));

  if (isDraft(state)) {
    // Another tab may have gone on with this draft, and its text must not be replaced.
    const isBehind = drafts().some(({ id, time }) => id === state.id && time > state.time);
    return take(isBehind ? newDraft(state.work) : state);
  }
  let found: ReturnType<typeof readLink> | undefined;
  try {
    found = readLink(location.hash);
    take(found ? newDraft(await workOfLine(found.line, found.files, engine)) : own());
  } catch (error) {
    take(found && Object.keys(found.files).length > 0 ? newDraft({ ...FIRST, files: found.files }) : own());
    faultyLine.value = found?.line ?? null;
    report(error);
  }
}

export async function begin(): Promise<void> {
  language.value = languageAmong([recall(LANGUAGE_KEY) ?? "", ...navigator.languages]);
  declarations.value = (await painter.ask({ kind: "declarations" })).commands;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const held = arrival?.type === "reload" ? heldInTab() : undefined;
  await readAddress(painter, held ?? history.state);
  if (held && location.hash) writeAddress("replaceState");
  addEventListener("popstate", ({ state }) => void readAddress(errands, state));
}

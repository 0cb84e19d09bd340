// Once a figure is shown, another worker finds its nodes, and tries each control to see if it fits.

import { computed, effect, signal, untracked } from "@preact/signals";
import { decoded, Engine, Refusal } from "../engine/engine.ts";
import type { Declaration, Message, Output, Request } from "../engine/protocol.ts";
import { ANNOTATIONS, adding, has, OWN_OPTIONS, setting, without } from "../work/work.ts";
import { type FigureNode, nodesOf } from "./nodes.ts";
import { failure, type Preview, preview, previewPath } from "./preview.ts";
import { declarations, isReplaced, work } from "./store.ts";

/** Beyond this the controls offer everything, as trying it all would keep the computer busy. */
const SLOWEST_TRIED_MS = 4000;
const LONGEST_SCOUTING_MS = 15_000;
const BEFORE_TRIALS_MS = 200;

/** The controls above the stage. */
export const MAIN_OPTIONS: Record<string, string[]> = {
  draw: ["view", "steps", "blank"],
  solve: ["all", "summary"],
  count: ["pruned", "by-depth"],
  worksheet: ["tasks", "variants", "seed"],
};
export const LOOK_OPTIONS = ["theme", "page", "lang"];
export const FILE_OPTIONS = ["dpi", "outline-text", "fragment"];

const scout = new Engine();

/** By command. */
const found = signal<Record<string, ReadonlySet<string>>>({});
/** Each is an option's name, or `name=choice`. */
export const unfit = computed(() => found.value[work.value.command] ?? new Set());
export const showsAllOptions = signal(false);
const geometry = signal<{ of: Preview; frames: Output[] } | null>(null);

export function nodesIn(shown: Preview, index: number): FigureNode[] {
  const json = geometry.value?.of === shown ? geometry.value.frames[index] : undefined;
  return json ? nodesOf(decoded(json.bytes)) : [];
}

async function findNodes(shown: Preview): Promise<void> {
  if (shown.request.command !== "draw" || has(shown.request, "tile")) return;
  const { outputs } = await scout.run(adding(shown.request, ["output", "figure.json"]), shown.files);
  if (outputs.length === shown.pictures.length) geometry.value = { of: shown, frames: outputs };
}

function trialsOf({ name, takes, choices }: Declaration, asked: Request): [key: string, Request][] {
  if (name === "view") {
    const plain = without(asked, "steps", "blank", "unfold", "columns", "collapse", "line", ...ANNOTATIONS);
    return choices.map((choice) => [`view=${choice}`, setting(plain, name, choice)]);
  }
  if (name === "tasks") {
    return choices.map((choice) => [`tasks=${choice}`, setting(without(asked, "variants"), name, choice)]);
  }
  if (takes === "nothing") return [[name, setting(asked, name, null)]];
  if (name === "depth" || name === "columns") return [[name, setting(asked, name, "3")]];
  const last = choices.at(-1);
  return takes === "text" && last && !LOOK_OPTIONS.includes(name) ? [[name, setting(asked, name, last)]] : [];
}

/** What is only too large still fits: its error says how to make it smaller. */
async function fits(key: string, trial: Request, shown: Preview): Promise<boolean> {
  const isIdle = ({ text }: Message): boolean => text.startsWith(`\ufdd0${key}\ufdd1 has no effect`);
  try {
    const small = trial.command === "draw" ? setting(trial, "max-nodes", "400") : trial;
    const { notes } = await scout.run(adding(small, ["output", previewPath(trial)]), shown.files);
    return !notes.some(isIdle);
  } catch (error) {
    if (error instanceof Refusal) return error.isLimit;
    throw error;
  }
}

async function tryControls(shown: Preview, all: boolean): Promise<void> {
  const { request: asked } = shown;
  const isOffered = ({ name }: Declaration): boolean =>
    all
      ? ![...OWN_OPTIONS, ...FILE_OPTIONS].includes(name)
      : (MAIN_OPTIONS[asked.command] ?? []).includes(name);
  const offered =
    shown.milliseconds > SLOWEST_TRIED_MS ? [] : (declarations.value[asked.command] ?? []).filter(isOffered);
  const keys = new Set<string>();
  for (const [key, trial] of offered.flatMap((declared) => trialsOf(declared, asked))) {
    if (!(await fits(key, trial, shown))) keys.add(key);
  }
  found.value = { ...found.value, [asked.command]: keys };
}

export function followPreview(): void {
  const giveUp = (error: unknown): void => {
    if (!isReplaced(error)) found.value = {};
  };
  effect(() => {
    const [shown, all] = [preview.value, showsAllOptions.value];
    if (!shown || failure.value) return;
    // A figure that has no JSON just has no nodes to click.
    untracked(() => geometry.value?.of === shown || findNodes(shown).catch(() => {}));
    const timers = [
      setTimeout(() => tryControls(shown, all).catch(giveUp), BEFORE_TRIALS_MS),
      setTimeout(() => scout.cancel("stopped"), LONGEST_SCOUTING_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      untracked(() => scout.cancel("replaced"));
    };
  });
}

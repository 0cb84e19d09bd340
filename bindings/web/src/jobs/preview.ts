// Keeps what the stage shows in step with the work.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { decoded } from "../engine/engine.ts";
import type { Answers, Files, Message, Option, Output, Request } from "../engine/protocol.ts";
import { font, isTypeface } from "../work/font.ts";
import { adding, filesInUse, has, isSameOption, type Loose, type Work, without } from "../work/work.ts";
import { settingAside, withNotesPlaced } from "./notes.ts";
import { amend, desk, isReplaced, painter, request, work } from "./store.ts";

/** While one types, most errors are only an unfinished line. */
const BEFORE_TYPING_ERROR_MS = 600;

export interface Preview {
  /** What it was made from. */
  work: Work;
  request: Request;
  files: Files;
  /** As SVG. */
  pictures: Output[];
  /** As Markdown. */
  text: string | null;
  notes: Message[];
  /** The user's notes whose nodes are not in this figure. `request` is without them. */
  aside: Option[];
  /** Those whose nodes are not in the typed tree. */
  loose: Loose[];
  unsupported: string[];
  inEffect: string[];
}

/** The last that was good. */
export const preview = signal<Preview | null>(null);
export const failure = signal<unknown>(null);
/** The work has changed, and neither its figure nor its error has come yet. */
export const isBehind = computed(() => preview.value?.work !== work.value && failure.value === null);
/** The request without the notes that are set aside. */
export const drawn = computed((): Request => {
  const isDrawn = (option: Option): boolean =>
    !preview.value?.aside.some((note) => isSameOption(note, option));
  return { ...request.value, options: request.value.options.filter(isDrawn) };
});
/** The options and choices that do not suit the game, as the last good preview of this command had them. */
export const unsupported = computed((): string[] =>
  preview.value?.request.command === work.value.command ? preview.value.unsupported : [],
);
/** The same for the choices that hold without being given. */
export const inEffect = computed((): string[] =>
  preview.value?.request.command === work.value.command ? preview.value.inEffect : [],
);
export const commandLine = signal("");
/** Which of the pictures is shown. */
export const frame = signal(0);

/** A request that writes a file, with the user's font if the file's text is drawn with one. */
export function writing(asked: Request, from: Work, path: string): [Request, Files] {
  const picked = font.peek();
  const setsAll = isTypeface.peek() && /\.(png|pdf|svg|html|pptx|tex|dot)$/.test(path);
  const takesFont = setsAll || /\.(png|pdf)$/.test(path) || has(asked, "outline-text");
  const named = adding(asked, ["output", path]);
  if (!picked || !takesFont || asked.command === "solve") return [named, filesInUse(from)];
  const option: Option = [setsAll ? "typeface" : "font", picked.name];
  return [adding(named, option), { ...filesInUse(from), [picked.name]: picked.bytes }];
}

/** The file that shows a request best. Sizes make a chart where they have a range to run over. */
export function previewPath({ command, game }: Request): string {
  const isChart = command === "count" && game.some((word) => word.includes(".."));
  return command === "draw" || command === "worksheet" || isChart ? "figure.svg" : "figure.md";
}

async function make(asked: Request, from: Work): Promise<Preview> {
  const path = previewPath(asked);
  const [, files] = writing(asked, from, path);
  const run = async (tried: Request): Promise<Answers["run"]> => {
    // The stage shows the paper, whatever the HTML will be.
    const [named] = writing(without(tried, "online"), from, path);
    const both =
      asked.command === "count" && path.endsWith(".svg") ? adding(named, ["output", "figure.md"]) : named;
    commandLine.value = (await painter.ask({ kind: "spell", request: tried })).line;
    return painter.run(both, files);
  };
  const { made, drawn, aside } = await settingAside(asked, run);
  const text = made.outputs.find(({ extension }) => extension === "md");
  return {
    work: from,
    request: drawn,
    files,
    pictures: made.outputs.filter(({ extension }) => extension === "svg"),
    text: text ? decoded(text.bytes) : null,
    notes: made.notes,
    aside,
    loose: asked.command === "draw" ? (from.loose ?? []) : [],
    unsupported: made.unsupported,
    inEffect: made.in_effect,
  };
}

/** Placing notes changes the work, which brings the next call. */
async function refresh(): Promise<void> {
  const from = work.value;
  const placed = await withNotesPlaced(painter, from);
  if (work.value !== from) return;
  if (placed === from) show(await make(request.value, from));
  else amend(placed);
}

function show(made: Preview): void {
  batch(() => {
    if (made.pictures.length !== preview.value?.pictures.length) frame.value = 0;
    preview.value = made;
    failure.value = null;
  });
}

let errorTimer = 0;

export function redraw(): void {
  const delay = desk.typing ? BEFORE_TYPING_ERROR_MS : 0;
  clearTimeout(errorTimer);
  failure.value = null;
  painter.cancel("replaced");
  refresh().catch((error: unknown) => {
    if (isReplaced(error)) return;
    errorTimer = window.setTimeout(() => {
      failure.value = error;
    }, delay);
  });
}

export function followWork(): void {
  effect(() => {
    void request.value;
    untracked(redraw);
  });
}

// Keeps what the stage shows in step with the work.

import { batch, effect, signal, untracked } from "@preact/signals";
import { decoded } from "../engine/engine.ts";
import type { Files, Message, Output, Request } from "../engine/protocol.ts";
import { font } from "../work/font.ts";
import { adding, filesInUse, has, type Work } from "../work/work.ts";
import { isReplaced, isTyping, painter, request, work } from "./store.ts";

/** While one types, most errors are only an unfinished line. */
const BEFORE_TYPING_ERROR_MS = 600;

export interface Preview {
  request: Request;
  files: Files;
  /** As SVG. */
  pictures: Output[];
  /** As Markdown. */
  text: string | null;
  notes: Message[];
  milliseconds: number;
}

/** The last that was good. */
export const preview = signal<Preview | null>(null);
export const failure = signal<unknown>(null);
export const commandLine = signal("");
/** Which of the pictures is shown. */
export const frame = signal(0);

/** A request that writes a file, with the user's font if the file's text is drawn with one. */
export function writing(asked: Request, from: Work, path: string): [Request, Files] {
  const picked = font.peek();
  const takesFont = /\.(png|pdf)$/.test(path) || has(asked, "outline-text");
  const named = adding(asked, ["output", path]);
  if (!picked || !takesFont || asked.command === "solve") return [named, filesInUse(from)];
  return [adding(named, ["font", picked.name]), { ...filesInUse(from), [picked.name]: picked.bytes }];
}

/** The file that shows a request best. Sizes make a chart where they have a range to run over. */
export function previewPath({ command, game }: Request): string {
  const isChart = command === "count" && game.some((word) => word.includes(".."));
  return command === "draw" || command === "worksheet" || isChart ? "figure.svg" : "figure.md";
}

async function make(asked: Request, from: Work): Promise<Preview> {
  const began = performance.now();
  const path = previewPath(asked);
  const [named, files] = writing(asked, from, path);
  const both =
    asked.command === "count" && path.endsWith(".svg") ? adding(named, ["output", "figure.md"]) : named;
  const [{ line }, made] = [await painter.ask({ kind: "spell", request: asked }), painter.run(both, files)];
  commandLine.value = line;
  const { outputs, notes } = await made;
  const text = outputs.find(({ extension }) => extension === "md");
  const pictures = outputs.filter(({ extension }) => extension === "svg");
  const milliseconds = performance.now() - began;
  return { request: asked, files, pictures, text: text ? decoded(text.bytes) : null, notes, milliseconds };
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
  const delay = isTyping ? BEFORE_TYPING_ERROR_MS : 0;
  clearTimeout(errorTimer);
  painter.cancel("replaced");
  make(request.value, work.value).then(show, (error: unknown) => {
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

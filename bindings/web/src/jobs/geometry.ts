// Once a figure is shown, another worker finds where its nodes are, so that they can be clicked.

import { effect, signal, untracked } from "@preact/signals";
import { decoded, Engine } from "../engine/engine.ts";
import type { Output } from "../engine/protocol.ts";
import { adding, has } from "../work/work.ts";
import { type FigureNode, nodesOf } from "./nodes.ts";
import { failure, type Preview, preview } from "./preview.ts";

const surveyor = new Engine();
const geometry = signal<{ of: Preview; frames: Output[] } | null>(null);

export function nodesIn(shown: Preview, index: number): FigureNode[] {
  const json = geometry.value?.of === shown ? geometry.value.frames[index] : undefined;
  return json ? nodesOf(decoded(json.bytes)) : [];
}

async function findNodes(shown: Preview): Promise<void> {
  if (shown.request.command !== "draw" || has(shown.request, "tile")) return;
  const { outputs } = await surveyor.run(adding(shown.request, ["output", "figure.json"]), shown.files);
  if (outputs.length === shown.pictures.length) geometry.value = { of: shown, frames: outputs };
}

export function followPreview(): void {
  effect(() => {
    const shown = preview.value;
    if (!shown || failure.value) return;
    // A figure that has no JSON just has no nodes to click.
    untracked(() => geometry.value?.of === shown || findNodes(shown).catch(() => {}));
    return () => untracked(() => surveyor.cancel("replaced"));
  });
}

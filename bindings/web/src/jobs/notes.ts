// Notes never block a figure, and stay on their nodes when a typed tree is edited.

import { decoded, type Engine, Refusal } from "../engine/engine.ts";
import type { Option, Request } from "../engine/protocol.ts";
import { moved, type Tree } from "../work/matching.ts";
import { isGraph, textOf } from "../work/typing.ts";
import { adding, isAnnotation, isSameOption, type Loose, type Work } from "../work/work.ts";
import { treeOf } from "./nodes.ts";

const MOST_MATCHED_NODES = "20000";
const MOST_REMEMBERED_TREES = 16;

/** For `catch`: the engine's own error becomes null. */
const unlessRefused = (error: unknown): null => {
  if (error instanceof Refusal) return null;
  throw error;
};

const trees = new Map<string, Tree | null>();

/** Null if the text is no tree. */
async function read(engine: Engine, name: string, text: string): Promise<Tree | null> {
  if (isGraph(name)) return null;
  const key = `${name}\n${text}`;
  const known = trees.get(key);
  if (known !== undefined) return known;
  const options: Option[] = [
    ["view", "tree"],
    ["max-nodes", MOST_MATCHED_NODES],
    ["max-edges", MOST_MATCHED_NODES],
    ["output", "figure.json"],
  ];
  const made = await engine
    .run({ command: "draw", game: [name], options }, { [name]: text })
    .catch(unlessRefused);
  const tree = made?.outputs[0] ? treeOf(decoded(made.outputs[0].bytes), text) : null;
  if (trees.size >= MOST_REMEMBERED_TREES) trees.clear();
  trees.set(key, tree);
  return tree;
}

/** The work with its loose options on their nodes again. It is the same work if none can be placed. */
export async function withNotesPlaced(engine: Engine, work: Work): Promise<Work> {
  if (!work.loose?.length) return work;
  const name = work.game[0] ?? "";
  const after = await read(engine, name, textOf(work));
  const [options, loose]: [Option[], Loose[]] = [[], []];
  for (const group of work.loose) {
    const before = after && (await read(engine, group.name, group.text));
    if (before && after) {
      const { placed, left } = moved(group.options, before, after);
      options.push(...placed);
      // Only the user's words wait for their node to come back.
      if (left.some(isAnnotation)) loose.push({ ...group, options: left.filter(isAnnotation) });
    } else if (isGraph(name) ? isGraph(group.name) : after && !isGraph(group.name)) {
      // Vertices keep their names, and what was written on no readable tree can only be meant for this one.
      options.push(...group.options);
    } else {
      loose.push(group);
    }
  }
  return options.length > 0 ? { ...adding(work, ...options), loose } : work;
}

/** Runs a request. A note whose node is not in the figure is left out, as the engine advises, and is then `aside`. */
export async function settingAside<T>(
  asked: Request,
  run: (request: Request) => Promise<T>,
): Promise<{ made: T; drawn: Request; aside: Option[] }> {
  for (let drawn = asked; ; ) {
    try {
      const made = await run(drawn);
      return { made, drawn, aside: asked.options.filter((option) => !drawn.options.includes(option)) };
    } catch (error) {
      const hints = error instanceof Refusal ? error.said.hints : [];
      const advised = hints.find(({ code }) => code === "directions.draw-figure-without")?.request;
      if (!advised) throw error;
      const isKept = (option: Option): boolean =>
        advised.options.some((other) => isSameOption(option, other));
      drawn = { ...drawn, options: drawn.options.filter(isKept) };
    }
  }
}

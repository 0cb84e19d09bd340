// The gallery. Each lesson's name is in the language files, under `lesson.` and its id.

import type { Option } from "../engine/protocol.ts";
import { EXAMPLES, TEXTBOOK } from "./examples.ts";
import type { Source, Work } from "./work.ts";

/** No word of a lesson's game has a space. A switch is `true`. */
function work(command: string, game: string, settings: Record<string, string | true> = {}): Work {
  const options = Object.entries(settings).map(
    ([name, value]): Option => [name, value === true ? null : value],
  );
  const files = Object.fromEntries(Object.entries(EXAMPLES).filter(([name]) => name === game));
  return { command, game: game.split(" "), options, files };
}

export const FIRST = work("draw", "coin-split n=10", { view: "compare" });

export const STARTERS: Record<Source, Work> = {
  game: FIRST,
  tree: work("draw", TEXTBOOK),
  rules: work("draw", "subtract-a-square.star"),
};

/** From which a tree is built by clicking. */
export const ONE_NODE: Work = { ...work("draw", "tree.tree"), files: { "tree.tree": "0\n" } };

/** How a game opens whose usual start is too large to read on a screen. */
export const OPENINGS: Record<string, Work> = {
  nim: work("draw", "nim piles=1,2,2"),
  stones: work("draw", "stones", { view: "strategy" }),
  chomp: work("draw", "chomp rows=2 cols=3"),
  "coin-table": work("draw", "coin-table rows=3 cols=4"),
  "random-tree": work("draw", "random-tree ways=2"),
};

export const LESSONS: Record<string, Record<string, Work>> = {
  backwards: {
    merge: FIRST,
    deck: work("draw", "coin-split n=9", { view: "lesson" }),
    merging: work("draw", "coin-split n=10", { view: "merge" }),
    partial: work("draw", "tic-tac-toe", { view: "partial" }),
    steps: work("draw", "coin-split n=9", { steps: true }),
    strategy: work("draw", "coin-split n=10", { view: "strategy" }),
    story: work("draw", "coin-split n=10", { view: "tree", collapse: "2,8", line: "3,3,4", note: "4,6=?!" }),
    growth: work("count", "coin-split n=4..30"),
    "tic-tac-toe": work("draw", "tic-tac-toe", { symmetry: true, depth: "2" }),
  },
  patterns: {
    race: work("draw", "race", { view: "table" }),
    bachet: work("draw", "subtract n=25 take=1..4", { view: "argument" }),
    nim: work("draw", "nim piles=9,11,6", { view: "argument" }),
    queen: work("draw", "queen x=9 y=8", { view: "table" }),
    chomp: work("draw", "chomp rows=2 cols=3"),
    sum: work("draw", "nim piles=2 + subtract n=3 take=1,2", { show: "grundy" }),
  },
  search: {
    minimax: work("draw", TEXTBOOK, { label: "A=?" }),
    "alpha-beta": work("draw", TEXTBOOK, { view: "pruned", steps: true }),
    chance: work("draw", "[[-50,50],[1,3],[-5,15]] levels=max,chance"),
    estimates: work("draw", "tic-tac-toe", { symmetry: true, horizon: "2", evaluate: true }),
    "connect-four": work("draw", "connect-four", { symmetry: true, horizon: "1", evaluate: true }),
    letters: work("draw", "[[3,12,8],[x,4,6],[14,5,2]]", { view: "pruned", blank: true }),
    mcts: work("draw", "tic-tac-toe", { view: "mcts", playouts: "6", steps: true }),
    bounds: work("draw", "[[8,8],[2,10]] levels=max,chance", { view: "pruned", bounds: "0..10" }),
  },
  economics: {
    market: work("draw", "market-entry.tree"),
    matrix: work("draw", "empty-threat.tree", { view: "matrix" }),
    threat: work("draw", "empty-threat.tree", { equilibrium: "1", show: "subgames" }),
    hidden: work("draw", "guess.tree"),
  },
  own: {
    build: ONE_NODE,
    rules: STARTERS.rules,
    hexapawn: work("draw", "hexapawn.star", { depth: "2" }),
    arrows: work("draw", "roundabout.edges"),
    sheets: work("worksheet", "coin-split n=8..13", { variants: "4" }),
    homework: work("worksheet", "coin-split n=8..11", { tasks: "mark", online: true }),
    young: work("worksheet", "subtract n=6..10 take=1,2", { show: "pictures", "text-size": "16" }),
    cuts: work("worksheet", "random-tree depth=3 ways=2", { tasks: "values,cuts", variants: "4" }),
    exam: work("worksheet", "stones piles=7,1..69", { tasks: "exam" }),
  },
};

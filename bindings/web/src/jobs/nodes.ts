// The nodes of a figure, from its JSON, and the names by which options find them.

import type { Tree, TreeNode } from "../work/matching.ts";

export type Step = [name: string, place: number];

export interface FigureNode {
  position: string;
  /** The position, or the play to it where the position is drawn more than once. */
  name: string;
  hasMoves: boolean;
  /** Some of its moves are drawn. */
  hasEdges: boolean;
  /** In a tree, the moves from the root: each with its name and its place among its siblings. */
  way: Step[] | null;
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Box extends Pick<FigureNode, "position" | "x" | "y" | "width" | "height"> {
  id: number;
  finished: boolean;
  outcome: string | null;
  exact?: string;
  value?: number;
  payoffs?: string[];
}

interface Panel {
  nodes?: Box[];
  cells?: Box[];
  edges?: { from: number; to: number; names: string[] }[];
}

function nodesOfPanel({ nodes = [], cells = [], edges = [] }: Panel): FigureNode[] {
  const boxes = [...nodes, ...cells].filter(({ position }) => position);
  const positions = new Map(boxes.map(({ id, position }) => [id, position]));
  const parents = new Map(edges.map(({ from, to }) => [to, from]));
  const copies = new Map<string, number>();
  for (const { position } of boxes) copies.set(position, (copies.get(position) ?? 0) + 1);
  const isTree = edges.length > 0 && parents.size === edges.length;
  const playTo = (id: number): string => {
    const play = [];
    for (
      let at: number | undefined = id;
      at !== undefined && play.length < boxes.length;
      at = parents.get(at)
    ) {
      play.push(positions.get(at));
    }
    return play.reverse().join(" > ");
  };
  const [ways, counts] = [new Map<number, Step[]>([[0, []]]), new Map<number, number>()];
  for (const { from, to, names } of edges) {
    const [way, place] = [ways.get(from), counts.get(from) ?? 0];
    counts.set(from, place + 1);
    if (way && isTree) ways.set(to, [...way, [names[0] ?? "", place]]);
  }
  return boxes.map(({ id, position, finished, x, y, width, height }) => {
    const name = isTree && (copies.get(position) ?? 0) > 1 ? playTo(id) : position;
    return {
      position,
      name,
      hasMoves: !finished,
      hasEdges: counts.has(id),
      way: (nodes.length > 0 && ways.get(id)) || null,
      x,
      y,
      width,
      height,
    };
  });
}

export function nodesOf(json: string): FigureNode[] {
  const { panels = [] }: { panels?: Panel[] } = JSON.parse(json);
  return panels.flatMap(nodesOfPanel);
}

/** The tree that was typed as `text`, from the JSON of its figure. */
export function treeOf(json: string, text: string): Tree {
  const { nodes = [], edges = [] }: Panel = JSON.parse(json).panels[0];
  const quoted = new Set([...text.matchAll(/["“„«「]([^"”“»」\n]*)["”“»」]/g)].map(([, inside]) => inside));
  const nodeOf = ({ position, finished, payoffs, exact, value, outcome }: Box): TreeNode => ({
    spelling: position,
    name: quoted.has(position) ? position : null,
    move: "",
    ownMove: null,
    score: finished ? String(payoffs ?? exact ?? value ?? outcome) : "",
    children: [],
  });
  const byId = new Map(nodes.map((box) => [box.id, nodeOf(box)]));
  for (const { from, to, names } of edges) {
    const [parent, child] = [byId.get(from), byId.get(to)];
    if (!parent || !child) continue;
    const place = parent.children.push(child);
    child.move = names[0] ?? "";
    const isNumbered = [`${place}`, `${parent.spelling.toLowerCase()}${place}`].includes(child.move);
    child.ownMove = isNumbered ? null : child.move;
  }
  const tree = [...byId.values()].slice(0, 1);
  for (const node of tree) for (const child of node.children) tree.push(child);
  return tree;
}

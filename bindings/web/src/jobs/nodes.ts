// The nodes of a figure, from its JSON, and the names by which options find them.

import type { Tree, TreeNode } from "../work/matching.ts";

export interface FigureNode {
  position: string;
  /** The position, or the play to it where the position is drawn more than once. */
  name: string;
  hasMoves: boolean;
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
  return boxes.map(({ id, position, finished, x, y, width, height }) => {
    const name = isTree && (copies.get(position) ?? 0) > 1 ? playTo(id) : position;
    return { position, name, hasMoves: !finished, x, y, width, height };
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

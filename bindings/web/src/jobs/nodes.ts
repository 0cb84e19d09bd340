// The nodes of a figure, from its JSON, and the names by which options find them.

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
}

interface Panel {
  nodes?: Box[];
  cells?: Box[];
  edges?: { from: number; to: number }[];
}

function nodesOfPanel({ nodes = [], cells = [], edges = [] }: Panel): FigureNode[] {
  const boxes = [...nodes, ...cells].filter(({ position }) => position);
  const positions = new Map(boxes.map(({ id, position }) => [id, position]));
  const parents = new Map(edges.map(({ from, to }) => [to, from]));
  const copies = Map.groupBy(boxes, ({ position }) => position);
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
    const name = isTree && (copies.get(position)?.length ?? 0) > 1 ? playTo(id) : position;
    return { position, name, hasMoves: !finished, x, y, width, height };
  });
}

export function nodesOf(json: string): FigureNode[] {
  const { panels = [] }: { panels?: Panel[] } = JSON.parse(json);
  return panels.flatMap(nodesOfPanel);
}

// Follows a game through the figure, and draws its path there.
/* global Halos, arrowOf, boxAround, shape */
/* exported Trail */

/**
 * @typedef {{node: Vertex, edge?: Edge}} Stop Where the game stands in one panel, and how it came there.
 */

class Trail {
  #lines;
  #halos;

  /**
   * @param {Figure} figure
   * @param {Camera} camera
   */
  constructor(figure, camera) {
    this.figure = figure;
    this.camera = camera;
    // The cells of a table leave no room between them.
    this.#lines = figure.addLayer(figure.edges.length === 0);
    const halos = (/** @type {string} */ kind) => new Halos(figure, kind);
    this.#halos = { visited: halos("visited"), option: halos("option"), current: halos("current") };
  }

  /**
   * A stop in each panel that shows the position.
   * @param {string} position
   * @param {Stop[]} before Empty at the start of a game.
   * @param {Vertex} [preferred] The copy that was clicked.
   * @returns {Stop[]}
   */
  stops(position, before, preferred) {
    const copies = this.figure.copiesOf(position);
    return [...new Set(copies.map((node) => node.panel))].flatMap((panel) => {
      const ways = before
        .find(({ node }) => node.panel === panel)
        ?.node.edges.filter(({ to }) => to.position === position);
      const edge = ways?.find(({ to }) => to === preferred) ?? ways?.[0];
      if (edge) return [{ node: edge.to, edge }];
      const own = copies.filter((node) => node.panel === panel);
      // Past the cut of a tree, the game has not reached any of the copies in other branches.
      if (ways && own.length > 1 && this.figure.edges.length > 0) return [];
      return [{ node: own.find((node) => node === preferred) ?? own[0] }];
    });
  }

  /**
   * @param {Stop[][]} path
   * @param {Vertex[]} options
   * @param {boolean} hasGrown Whether the last move is new.
   */
  draw(path, options, hasGrown) {
    const lines = document.createDocumentFragment();
    path.forEach((stops, index) => {
      for (const { node, edge } of stops) {
        const from = path[index - 1]?.find((stop) => stop.node.panel === node.panel)?.node;
        if (!from) continue;
        const d = (edge && arrowOf(edge).shaft.getAttribute("d")) ?? Trail.#hop(from.box, node.box);
        const kind = hasGrown && index === path.length - 1 ? "trace latest" : "trace";
        lines.append(shape("path", { class: kind, d, pathLength: 1, "stroke-width": edge ? 9 : 4 }));
      }
    });
    this.#lines.replaceChildren(lines);
    const nodes = path.map((stops) => stops.map(({ node }) => node));
    const current = nodes.pop() ?? [];
    this.#halos.visited.put(nodes.flat());
    this.#halos.current.put(current);
    this.#halos.option.put(options);

    // Of a tree and its graph, the graph keeps the choices closer together.
    const here = current.at(-1);
    if (here)
      this.camera.show(
        boxAround(
          [here, ...options].filter((node) => node.panel === here.panel).map((node) => node.box),
          24,
        ),
      );
  }

  /** An arc for a move that has no edge, as in a table. */
  static #hop(/** @type {Point} */ from, /** @type {Point} */ to) {
    const [x, y] = [to.x - from.x, to.y - from.y];
    const bulge = (x < 0 ? -1 : 1) * (0.15 + 45 / (Math.hypot(x, y) || 1));
    return `M${from.x} ${from.y}q${x / 2 + y * bulge} ${y / 2 - x * bulge} ${x} ${y}`;
  }
}

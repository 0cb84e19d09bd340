// The picture of a tree at any moment of folding into its graph.
/* global arrowAlong, arrowOf, boxAround, clamp, cloneOf, distance, ease, halo */
/* global mix, mixPoints, pointsAlong, pointsIn, shape */
/* exported Morph, findTwins */

/** Shares of the whole fold: repeats light up first, then they glide in a wave from the root. */
const TIMING = { lit: 0.1, glide: 0.4, blend: 0.04, landed: 0.93 };

/**
 * @typedef {{nodes: Map<Vertex, Vertex>, edges: Map<Edge, Edge>, order: Map<Vertex, number>}} Twins
 * What each node and edge of the tree becomes, and the order in which the graph's nodes are reached.
 */

/**
 * Walks both panels from their roots, since a position alone may fit two nodes of the graph.
 * @param {Figure} figure
 * @returns {Twins | undefined} Nothing unless the panels are a tree with repeats and its graph.
 */
function findTwins(figure) {
  const [root, twinRoot] = [0, 1].map((panel) => figure.nodes.find((node) => node.panel === panel));
  if (!root || !twinRoot || root.position !== twinRoot.position) return undefined;
  /** @type {Twins} */
  const twins = { nodes: new Map([[root, twinRoot]]), edges: new Map(), order: new Map([[twinRoot, 0]]) };
  for (const [node, twin] of twins.nodes) {
    const ways = new Map(twin.edges.map((edge) => [edge.to.position, edge]));
    for (const edge of node.edges) {
      const way = ways.get(edge.to.position);
      if (!way || twins.nodes.has(edge.to)) return undefined;
      twins.edges.set(edge, way);
      twins.nodes.set(edge.to, way.to);
      if (!twins.order.has(way.to)) twins.order.set(way.to, twins.order.size);
    }
  }
  return twins.nodes.size > twins.order.size ? twins : undefined;
}

/**
 * @param {SVGElement} element
 * @param {number} opacity
 */
function fade(element, opacity) {
  element.style.opacity = String(opacity);
  element.style.display = opacity > 0 ? "" : "none";
}

class Morph {
  /** @type {{position: string, box: Box, element: Element}[]} All nodes of both shapes. */
  #nodes = [];
  /** @type {Element[]} */
  #lights = [];
  /** @type {((time: number) => void)[]} */
  #painters = [];
  /** @type {Map<Vertex, Vertex[]>} */
  #families = new Map();
  #layers = { edges: shape("g"), labels: shape("g"), tree: shape("g"), graph: shape("g") };
  #svg;
  #twins;
  #shift;

  /**
   * Draws the figure as it is marked now.
   * @param {HTMLElement} svg
   * @param {Figure} figure
   * @param {Twins} twins
   */
  constructor(svg, figure, twins) {
    this.#svg = svg;
    this.#twins = twins;
    const boxOf = (/** @type {number} */ panel) =>
      boxAround([
        ...figure.nodes.filter((node) => node.panel === panel).map((node) => node.box),
        ...figure.edges
          .filter((edge) => edge.from.panel === panel)
          .flatMap((edge) => Morph.#outline(edge, 5).points),
      ]);
    this.treeBox = boxOf(0);
    this.graphBox = boxOf(1);
    // With one shape over the other, all that moves is the merging.
    this.#shift = { x: this.treeBox.x - this.graphBox.x, y: this.treeBox.y - this.graphBox.y };

    for (const node of figure.nodes) if (node.panel === 1) this.#families.set(node, []);
    for (const [node, twin] of twins.nodes) this.#families.get(twin)?.push(node);
    let hue = 150;
    for (const [twin, family] of this.#families) {
      // The golden angle keeps neighbouring families apart in colour.
      this.#addFamily(twin, family, family.length > 1 ? `oklch(0.74 0.16 ${(hue += 137.5)})` : undefined);
    }
    const samples = Math.round(clamp(3200 / twins.edges.size, 8, 32));
    for (const [edge, twin] of twins.edges) this.#addTreeEdge(edge, twin, samples);
    for (const edge of figure.edges) if (edge.from.panel === 1) this.#addGraphEdge(edge);
    svg.replaceChildren(...Object.values(this.#layers));
  }

  /** @param {number} time From 0 for the tree to 1 for the graph. */
  draw(time) {
    const glow = ease(time, 0, TIMING.lit) * (1 - ease(time, TIMING.landed, 1));
    this.#svg.style.setProperty("--glow", String(glow));
    this.#painters.forEach((paint) => paint(time));
  }

  /**
   * Has `paint` called only while one of these nodes of the graph is under way, which saves most of the work.
   * @param {Vertex[]} twins
   * @param {(time: number) => void} paint
   */
  #follow(twins, paint) {
    const starts = twins.map((twin) => this.#start(twin));
    const [first, last] = [Math.min(...starts), Math.max(...starts) + TIMING.glide + TIMING.blend];
    let painted = NaN;
    this.#painters.push((time) => {
      const own = clamp(time, first, last);
      if (own !== painted) paint((painted = own));
    });
  }

  /** Lights up the copies of a position, with halos that travel with them. */
  light(/** @type {string | null | undefined} */ position) {
    this.#lights.forEach((light) => light.remove());
    this.#lights = this.#nodes
      .filter((node) => node.position === position)
      .map(({ box, element }) => element.insertBefore(halo(box, "copy"), element.firstChild));
  }

  /** The box that holds the picture at this time. */
  frame(/** @type {number} */ time) {
    const side = (/** @type {"width" | "height"} */ name) => {
      const [from, to] = [this.treeBox[name], this.graphBox[name]];
      // It grows ahead of the first nodes and shrinks behind the last.
      const start = to > from ? TIMING.lit : TIMING.landed - TIMING.glide;
      return mix(from, to, ease(time, start, start + TIMING.glide));
    };
    return { ...this.treeBox, width: side("width"), height: side("height") };
  }

  /** How many separate nodes there are at this time. */
  count(/** @type {number} */ time) {
    let count = 0;
    for (const [twin, family] of this.#families)
      count += this.#progress(twin, time).merged > 0.5 ? 1 : family.length;
    return count;
  }

  /**
   * All copies of a position set off together, so that they are seen to meet.
   * @param {Vertex} twin
   */
  #start(twin) {
    const { order } = this.#twins;
    return mix(
      TIMING.lit,
      TIMING.landed - TIMING.glide,
      (order.get(twin) ?? 0) / Math.max(order.size - 1, 1),
    );
  }

  /**
   * @param {Vertex} twin
   * @param {number} time
   */
  #progress(twin, time) {
    const start = this.#start(twin);
    const end = start + TIMING.glide;
    return {
      left: ease(time, start, start + 0.1),
      moved: ease(time, start, end),
      merged: ease(time, end - TIMING.blend, end + TIMING.blend),
    };
  }

  /** @param {Point} point Of the graph. */
  #shifted({ x, y }) {
    return { x: x + this.#shift.x, y: y + this.#shift.y };
  }

  /**
   * @param {Vertex} node
   * @param {Element} layer
   * @param {string | undefined} colour
   */
  #addNode({ part, position, box }, layer, colour) {
    const element = layer.appendChild(part.copy());
    element.classList.add("node");
    element.dataset.position = position;
    this.#nodes.push({ position, box, element });
    if (colour) element.insertBefore(halo(box, "kin", 4.5), element.firstChild).style.fill = colour;
    return element;
  }

  /**
   * @param {Vertex} twin
   * @param {Vertex[]} family
   * @param {string | undefined} colour
   */
  #addFamily(twin, family, colour) {
    const goal = this.#shifted(twin.box);
    const whole = this.#addNode(twin, this.#layers.graph, colour);
    whole.setAttribute("transform", `translate(${this.#shift.x} ${this.#shift.y})`);
    const copies = family.map((node) => ({
      box: node.box,
      element: this.#addNode(node, this.#layers.tree, colour),
    }));
    this.#follow([twin], (time) => {
      const { moved, merged } = this.#progress(twin, time);
      for (const { box, element } of copies) {
        element.setAttribute(
          "transform",
          `translate(${(goal.x - box.x) * moved} ${(goal.y - box.y) * moved})`,
        );
        fade(element, merged < 1 ? 1 : 0);
      }
      fade(whole, merged);
    });
  }

  /**
   * An arrow, with points along it from its tail to its tip.
   * @param {Edge} edge
   * @param {number} samples
   */
  static #outline(edge, samples) {
    const { shaft, head } = arrowOf(edge);
    const path = shaft.getAttribute("d") ?? "";
    if (!head) return { shaft, head, points: pointsAlong(path, samples), length: 0, width: 0 };
    const [tip, left, right] = pointsIn(head.getAttribute("points") ?? "");
    return {
      shaft,
      head,
      points: pointsAlong(`${path}L${tip.x} ${tip.y}`, samples),
      length: distance(tip, mixPoints(left, right, 0.5)),
      width: distance(left, right),
    };
  }

  /**
   * @param {Edge} edge
   * @param {Edge} twin
   * @param {number} samples
   */
  #addTreeEdge(edge, twin, samples) {
    const before = Morph.#outline(edge, samples);
    const after = Morph.#outline(twin, samples).points.map((point) => this.#shifted(point));
    const element = this.#layers.edges.appendChild(shape("g"));
    const shaft = element.appendChild(cloneOf(before.shaft));
    const head = before.head && element.appendChild(cloneOf(before.head));
    const label = edge.label && this.#layers.labels.appendChild(cloneOf(edge.label.element));

    this.#follow([twin.from, twin.to], (time) => {
      const [from, to] = [this.#progress(twin.from, time), this.#progress(twin.to, time)];
      // The curve changes its shape as one, and is then stretched to reach both its nodes.
      const shared = (from.moved + to.moved) / 2;
      const reach = (/** @type {"from" | "to"} */ side, /** @type {number} */ index) => {
        const { moved, merged } = side === "from" ? from : to;
        const [start, end, goal] = [before.points[index], after[index], this.#shifted(twin[side].box)];
        const along = (/** @type {"x" | "y"} */ axis, /** @type {"width" | "height"} */ size) => {
          // A node takes the size of its twin only as it merges.
          const excess = (1 - edge[side].box[size] / twin[side].box[size]) * (end[axis] - goal[axis]);
          return (end[axis] - start[axis]) * (moved - shared) - excess * (moved - merged);
        };
        return { x: along("x", "width"), y: along("y", "height") };
      };
      const [tail, tip] = [reach("from", 0), reach("to", samples - 1)];
      const points = before.points.map((point, index) => {
        const [{ x, y }, pull] = [
          mixPoints(point, after[index], shared),
          mixPoints(tail, tip, index / (samples - 1)),
        ];
        return { x: x + pull.x, y: y + pull.y };
      });
      const arrow = arrowAlong(points, before.length, before.width);
      shaft.setAttribute("d", `M${arrow.shaft}`);
      head?.setAttribute("points", arrow.head);
      fade(element, Math.min(from.merged, to.merged) < 1 ? 1 : 0);
      if (label) fade(label, 1 - Math.max(from.left, to.left));
    });
  }

  /** @param {Edge} edge */
  #addGraphEdge({ part, label, from, to }) {
    const elements = [this.#layers.edges.appendChild(part.copy())];
    if (label) elements.push(this.#layers.labels.appendChild(cloneOf(label.element)));
    elements.forEach((element) =>
      element.setAttribute("transform", `translate(${this.#shift.x} ${this.#shift.y})`),
    );
    this.#follow([from, to], (time) => {
      const merged = Math.min(this.#progress(from, time).merged, this.#progress(to, time).merged);
      elements.forEach((element) => fade(element, merged));
    });
  }
}

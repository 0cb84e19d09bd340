// A figure as nodes and edges, each of which shows or hides its answer.
/* global cloneOf, shape */
/* exported Figure, Halos, halo */

/**
 * @typedef {object} Vertex
 * @property {Part} part
 * @property {number} panel
 * @property {string} position
 * @property {number} round
 * @property {Box} box
 * @property {Edge[]} edges Those that leave it.
 * @typedef {{part: Part, from: Vertex, to: Vertex, label?: SVGGElement}} Edge
 */

/** A group of the marked figure, which can swap its contents for those of the unmarked one. */
class Part {
  known = true;
  #marked;
  #unmarked;

  /**
   * @param {SVGGElement} element
   * @param {Element | undefined} unmarked
   */
  constructor(element, unmarked) {
    this.element = element;
    this.#marked = [...element.children];
    this.#unmarked = [...(unmarked?.children ?? [])];
  }

  /** @param {boolean} known */
  show(known) {
    if (known === this.known) return;
    this.contents.forEach((child) => child.remove());
    this.known = known;
    this.element.append(...this.contents);
  }

  get contents() {
    return this.known ? this.#marked : this.#unmarked;
  }

  /** Its present look. */
  copy() {
    const group = shape("g");
    group.append(...this.contents.map(cloneOf));
    return group;
  }
}

class Figure {
  /** @type {Vertex[]} */
  nodes = [];
  /** @type {Edge[]} */
  edges = [];
  /** @type {Map<string, Vertex[]>} */
  #copies = new Map();
  /** @type {Map<Element, Vertex>} */
  #byElement = new Map();
  /** @type {Part[]} */
  #answers;
  #prose;

  /** @param {Element} holder Has the figure without its marks and with them, or only an exercise. */
  constructor(holder) {
    const [first, second] = holder.querySelectorAll("svg");
    this.svg = second ?? first;
    if (second) first.remove();
    const { width, height } = this.svg.viewBox.baseVal;
    this.box = { x: width / 2, y: height / 2, width, height };

    const groups = (/** @type {string} */ role, svg = this.svg) =>
      /** @type {SVGGElement[]} */ ([...svg.querySelectorAll(`g.${role}`)]);
    const parts = (/** @type {string} */ role) => {
      const unmarked = new Map(groups(role, first).map((group) => [group.dataset.id, group]));
      return groups(role).map((group) => new Part(group, unmarked.get(group.dataset.id)));
    };
    const byName = new Map();
    for (const part of parts("node")) {
      const { id = "", position = "", round, box = "" } = part.element.dataset;
      const [x, y, width, height] = box.split(" ").map(Number);
      const node = {
        part,
        panel: parseInt(id),
        position,
        round: Number(round),
        box: { x, y, width, height },
        edges: [],
      };
      this.nodes.push(node);
      byName.set(id, node);
      this.#byElement.set(part.element, node);
      if (!this.#copies.get(position)?.push(node)) this.#copies.set(position, [node]);
    }
    const labels = new Map(groups("label").map((group) => [group.dataset.id, group]));
    for (const part of parts("edge")) {
      const { id, from, to } = part.element.dataset;
      const edge = { part, from: byName.get(from), to: byName.get(to), label: labels.get(id) };
      this.edges.push(edge);
      edge.from.edges.push(edge);
    }
    this.#answers = parts("answer");
    this.#prose = groups("prose");
    this.hasMarks = second !== undefined && this.nodes.length > 0;
  }

  /** @param {string} position */
  copiesOf(position) {
    return this.#copies.get(position) ?? [];
  }

  /** @param {EventTarget | null} target */
  nodeAt(target) {
    const element = target instanceof Element && target.closest(".node");
    return element ? this.#byElement.get(element) : undefined;
  }

  /** A group over all earlier ones, but under all of the figure. */
  addLayer() {
    return this.svg.insertBefore(shape("g"), this.svg.querySelector("g[class]"));
  }

  get isRevealed() {
    return this.nodes.every((node) => node.part.known);
  }

  /**
   * Shows these nodes' marks and no others. Heavy edges and prose wait for all that they would give away.
   * @param {(node: Vertex) => boolean} isKnown
   */
  mark(isKnown) {
    if (!this.hasMarks) return;
    const changed = this.nodes.filter((node) => isKnown(node) !== node.part.known);
    for (const { part } of changed) {
      part.show(!part.known);
      // Fading in hundreds of nodes at once would stutter.
      part.element.classList.toggle("revealed", part.known && changed.length < 200);
    }
    for (const { part, from, to } of this.edges) part.show(from.part.known && to.part.known);
    const isRevealed = this.isRevealed;
    for (const part of this.#answers) {
      part.show(
        isRevealed || this.copiesOf(part.element.dataset.position ?? "").some((node) => node.part.known),
      );
    }
    for (const group of this.#prose) group.classList.toggle("withheld", !isRevealed);
  }
}

/**
 * @param {Box} box
 * @param {string} kind
 */
function halo({ x, y, width, height }, kind, margin = 3.5) {
  return shape("rect", {
    class: `halo ${kind}`,
    x: x - width / 2 - margin,
    y: y - height / 2 - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
    rx: 5 + margin,
  });
}

/** The halos of one kind. They lie under the edges, so that they hide no arrowhead. */
class Halos {
  /**
   * @param {Figure} figure
   * @param {string} kind
   */
  constructor(figure, kind, margin = 3.5) {
    this.layer = figure.addLayer();
    this.kind = kind;
    this.margin = margin;
  }

  /** @param {Vertex[]} nodes */
  put(nodes) {
    this.layer.replaceChildren();
    for (const { box } of nodes) this.layer.append(halo(box, this.kind, this.margin));
  }
}

// A figure as nodes and edges, each of which shows or hides its answer.
/* global cloneOf, shape */
/* exported Figure, Halos, halo, arrowOf, pageOf */

/**
 * @typedef {object} Vertex
 * @property {Part} part
 * @property {number} panel
 * @property {string} position
 * @property {number} round
 * @property {Box} box
 * @property {Edge[]} edges Those that leave it.
 * @typedef {{part: Part, from: Vertex, to: Vertex, label?: Part}} Edge
 */

/** A group of the figure, which can swap its contents for those that it has in another of the pictures. */
class Part {
  known = true;
  #looks;

  /**
   * @param {SVGGElement} element
   * @param {Element | undefined} unmarked
   * @param {Element} marked As it is while some other marks are hidden.
   */
  constructor(element, unmarked, marked) {
    this.element = element;
    this.contents = [...element.children];
    this.#looks = {
      unmarked: [...(unmarked?.children ?? [])],
      marked: marked === element ? this.contents : [...marked.children],
      revealed: this.contents,
    };
  }

  /**
   * @param {boolean} known
   * @param {boolean} isRevealed Whether all the figure's marks are.
   */
  show(known, isRevealed) {
    const contents = this.#looks[isRevealed ? "revealed" : known ? "marked" : "unmarked"];
    this.known = known;
    if (contents === this.contents) return;
    this.contents.forEach((child) => child.remove());
    this.contents = contents;
    this.element.append(...contents);
  }

  /** Its present look. */
  copy() {
    const group = shape("g");
    group.append(...this.contents.map(cloneOf));
    return group;
  }
}

/** @param {SVGSVGElement} svg */
function pageOf(svg) {
  const { width, height } = svg.viewBox.baseVal;
  return { x: width / 2, y: height / 2, width, height };
}

/** @param {SVGGElement} node */
function boxOf(node) {
  const [x, y, width, height] = (node.dataset.box ?? "").split(" ").map(Number);
  return { x, y, width, height };
}

/** What finds a group in another layout. A table's cells are numbered anew when it is folded anew. */
function keyOf(/** @type {SVGGElement} */ { dataset }) {
  return dataset.position ?? dataset.id;
}

/** @param {SVGGElement[]} groups */
function byKey(groups) {
  /** @type {Map<string | undefined, SVGGElement[]>} */
  const found = new Map();
  for (const group of groups) {
    if (!found.get(keyOf(group))?.push(group)) found.set(keyOf(group), [group]);
  }
  return found;
}

/** The background, and all that belongs to no node or edge. */
function trimmingsOf(/** @type {SVGSVGElement} */ svg) {
  return [...svg.querySelectorAll(":scope > rect, :scope > g:not([data-id])")];
}

/** An edge's line, and its head if it has one. */
function arrowOf(/** @type {Edge} */ { part: { contents } }) {
  const head = contents.filter((child) => child.tagName === "polygon").at(-1);
  return { head, shaft: contents[head ? contents.indexOf(head) - 1 : 0] };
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
  /** Headings, captions and prose: those that go with all the marks, and those that give nothing away. */
  #trimmings;
  /** @type {Map<Vertex | Figure, {hidden: Box, revealed: Box}>} */
  #boxes = new Map();

  /**
   * @param {Element} holder Has the figure without its marks and with them, or only an exercise. If the
   * very layout would give the answer away, those two are laid out plainly, and a third is the figure proper.
   */
  constructor(holder) {
    const pictures = [...holder.querySelectorAll("svg")];
    const [unmarked, marked = unmarked, revealed = marked] = pictures;
    this.svg = revealed;
    this.box = pageOf(revealed);
    this.#boxes.set(this, { hidden: pageOf(marked), revealed: this.box });
    pictures.slice(0, -1).forEach((picture) => picture.remove());

    const groups = (/** @type {string} */ role, svg = this.svg) =>
      /** @type {SVGGElement[]} */ ([...svg.querySelectorAll(`g.${role}`)]);
    const parts = (/** @type {string} */ role) => {
      const bare = new Map(groups(role, unmarked).map((group) => [group.dataset.id, group]));
      const plain = marked === revealed ? undefined : byKey(groups(role, marked));
      return groups(role).map((group) => {
        const twin = plain?.get(keyOf(group))?.shift() ?? group;
        return { part: new Part(group, bare.get(twin.dataset.id), twin), twin };
      });
    };
    const byName = new Map();
    for (const { part, twin } of parts("node")) {
      const { id = "", position = "", round } = part.element.dataset;
      const box = boxOf(part.element);
      const node = { part, panel: parseInt(id), position, round: Number(round), box, edges: [] };
      this.nodes.push(node);
      byName.set(id, node);
      this.#byElement.set(part.element, node);
      this.#boxes.set(node, { hidden: boxOf(twin), revealed: box });
      if (!this.#copies.get(position)?.push(node)) this.#copies.set(position, [node]);
    }
    const labels = new Map(parts("label").map(({ part }) => [part.element.dataset.id, part]));
    for (const { part } of parts("edge")) {
      const { id, from, to } = part.element.dataset;
      const edge = { part, from: byName.get(from), to: byName.get(to), label: labels.get(id) };
      this.edges.push(edge);
      edge.from.edges.push(edge);
    }
    this.#answers = parts("answer").map(({ part }) => part);
    this.hasMarks = pictures.length > 1 && this.nodes.length > 0;
    this.#trimmings = { revealed: trimmingsOf(revealed), hidden: this.hasMarks ? this.#adopt(unmarked) : [] };
  }

  /**
   * Takes over another picture's trimmings, each under or over the nodes as it was there.
   * @param {SVGSVGElement} picture
   */
  #adopt(picture) {
    const [trimmings, firstNode] = [trimmingsOf(picture), picture.querySelector("g.node")];
    const bottom = this.svg.querySelector(":scope > :not(title, desc)");
    for (const group of trimmings) {
      const isUnder =
        firstNode && firstNode.compareDocumentPosition(group) & Node.DOCUMENT_POSITION_PRECEDING;
      group.classList.add("withheld");
      this.svg.insertBefore(group, group.tagName === "rect" ? bottom : isUnder ? this.#firstGroup : null);
    }
    return trimmings;
  }

  get #firstGroup() {
    return this.svg.querySelector("g[class]:not(.withheld)");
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

  /** A group over all earlier ones, and under all of the figure or else over it. */
  addLayer(isOnTop = false) {
    const layer = shape("g", { "pointer-events": "none" });
    return this.svg.insertBefore(layer, isOnTop ? null : this.svg.querySelector("g[class]"));
  }

  get isRevealed() {
    return this.nodes.every((node) => node.part.known);
  }

  /**
   * Shows these nodes' marks and no others. Heavy edges and captions wait for all that they would give away.
   * @param {(node: Vertex) => boolean} isKnown
   */
  mark(isKnown) {
    if (!this.hasMarks) return;
    const known = new Set(this.nodes.filter(isKnown));
    const isRevealed = known.size === this.nodes.length;
    const changed = this.nodes.filter((node) => known.has(node) !== node.part.known);
    // Fading in hundreds of nodes at once would stutter.
    for (const node of changed) {
      node.part.element.classList.toggle("revealed", known.has(node) && changed.length < 200);
    }
    for (const node of this.nodes) node.part.show(known.has(node), isRevealed);
    for (const { part, label, from, to } of this.edges) {
      for (const each of [part, label]) each?.show(known.has(from) && known.has(to), isRevealed);
    }
    for (const part of this.#answers) {
      const nodes = this.copiesOf(part.element.dataset.position ?? "");
      part.show(isRevealed || nodes.some((node) => known.has(node)), isRevealed);
    }
    for (const [owner, { hidden, revealed }] of this.#boxes) owner.box = isRevealed ? revealed : hidden;
    for (const group of this.#trimmings.revealed) group.classList.toggle("withheld", !isRevealed);
    for (const group of this.#trimmings.hidden) group.classList.toggle("withheld", isRevealed);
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

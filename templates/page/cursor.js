// Pointing at nodes by mouse, finger or keyboard, which lights up all their copies.
/* global Halos, boxAround, halo */
/* exported Cursor, ARROWS */

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

class Cursor {
  /** @type {Vertex | undefined} The node last chosen, which stays lit when the pointer leaves. */
  chosen;
  /** @type {Vertex | undefined} The one node that Tab reaches: there may be thousands. */
  #tabStop;
  /** @type {Element | undefined} */
  #ring;
  #copies;

  /**
   * @param {Figure} figure
   * @param {Camera} camera
   * @param {{point(node?: Vertex): void, choose(node?: Vertex): void}} listener
   */
  constructor(figure, camera, listener) {
    this.figure = figure;
    this.listener = listener;
    this.#copies = new Halos(figure, "copy", 5.5);
    figure.nodes.forEach((node) => node.part.element.setAttribute("role", "button"));
    if (figure.nodes.length > 0) this.#rest(figure.nodes[0]);
    this.describe();

    // On an SVG element, a focus listener would make it a tab stop of its own.
    const holder = /** @type {HTMLElement} */ (figure.svg.parentElement);
    holder.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch") this.point(figure.nodeAt(event.target));
    });
    holder.addEventListener("pointerleave", () => this.point());
    holder.addEventListener("click", (event) => this.#choose(figure.nodeAt(event.target)));
    holder.addEventListener("focusout", () => this.point());
    holder.addEventListener("focusin", (event) => {
      const node = figure.nodeAt(event.target);
      if (!node?.part.element.matches(":focus-visible")) return;
      this.#rest(node);
      this.point(node);
      camera.show(boxAround([node.box], 20));
    });
    holder.addEventListener("keydown", (event) => {
      const [node, direction] = [figure.nodeAt(event.target), ARROWS[event.key]];
      if (!node || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
      if (direction) this.#focus(this.#neighbour(node, direction) ?? node);
      else if (event.key === "Home") this.#focus(figure.nodes[0]);
      else if (event.key === "Enter" || event.key === " ") this.#choose(node);
      else return;
      event.preventDefault();
    });
  }

  /** Names each node by what it shows now, so that a hidden mark is not read out either. */
  describe() {
    for (const { part, position } of this.figure.nodes) {
      const texts = part.contents.filter((child) => child.tagName === "text").map((text) => text.textContent);
      part.element.setAttribute(
        "aria-label",
        [position, ...texts.filter((text) => text !== position)].join(" "),
      );
    }
  }

  /** Follows the nodes to their places in another layout. */
  redraw() {
    this.light(this.chosen ? this.figure.copiesOf(this.chosen.position) : []);
    if (this.#tabStop) this.#rest(this.#tabStop);
  }

  point(node = this.chosen) {
    this.light(node ? this.figure.copiesOf(node.position) : []);
    this.listener.point(node);
  }

  /** @param {Vertex[]} nodes */
  light(nodes) {
    this.#copies.put(nodes);
  }

  release() {
    this.chosen = undefined;
    this.light([]);
  }

  /** @param {Vertex | undefined} node */
  #choose(node) {
    this.chosen = node;
    if (node) this.#rest(node);
    this.point();
    this.listener.choose(node);
  }

  /** @param {Vertex} node */
  #rest(node) {
    if (node !== this.#tabStop) this.#tabStop?.part.element.setAttribute("tabindex", "-1");
    node.part.element.setAttribute("tabindex", "0");
    this.#tabStop = node;
    this.#ring?.remove();
    this.#ring = node.part.element.appendChild(halo(node.box, "focus", 6));
  }

  /** @param {Vertex} node */
  #focus(node) {
    this.#rest(node);
    node.part.element.focus({ preventScroll: true });
  }

  /**
   * The nearest node that way, where straying sideways counts for more than going on.
   * @param {Vertex} node
   * @param {Point} direction
   */
  #neighbour(node, direction) {
    let [nearest, least] = [/** @type {Vertex | undefined} */ (undefined), Infinity];
    for (const other of this.figure.nodes) {
      const [x, y] = [other.box.x - node.box.x, other.box.y - node.box.y];
      const ahead = x * direction.x + y * direction.y;
      const cost = ahead + 2 * Math.abs(x * direction.y + y * direction.x);
      const isClear = ahead > (direction.x ? node.box.width : node.box.height) / 2;
      if (isClear && cost < least) [nearest, least] = [other, cost];
    }
    return nearest;
  }
}

// The mode in which the tree folds into the graph and unfolds again.
/* global Camera, Morph, Tween, announce, byId, say */
/* exported FoldMode */

/** In milliseconds. The pause lets the class see the tree before it moves. */
const FOLD = { duration: 5000, pause: 1100 };
/** The most nodes that keep their text while they glide. */
const CROWD = 1000;

/** @implements {Mode} */
class FoldMode {
  #time = 0;
  #goal = 0;
  #tween = new Tween();
  #slider = /** @type {HTMLInputElement} */ (byId("fold-slider"));
  /** @type {Morph | undefined} */
  #morph;

  /**
   * @param {Figure} shown The page's own figure, whose marks are followed.
   * @param {Figure} source The tree beside the graph.
   * @param {Twins} twins
   * @param {(position: string) => void} reveal
   */
  constructor(shown, source, twins, reveal) {
    this.shown = shown;
    this.source = source;
    this.twins = twins;
    this.camera = new Camera(byId("stage"), byId("fold-scene"), source.box);
    byId("tree-size").textContent = say("tree-size", { count: twins.nodes.size });
    byId("graph-size").textContent = say("graph-size", { count: source.nodes.length - twins.nodes.size });
    byId("fold").addEventListener("click", () => this.toggle());
    this.#slider.addEventListener("input", () => {
      this.#tween.stop();
      this.#goal = Math.round(this.#slider.valueAsNumber / 100);
      this.#draw(this.#slider.valueAsNumber / 100);
    });
    for (const type of ["pointerover", "click"]) {
      byId("folding").addEventListener(type, ({ target }) => {
        const position = /** @type {Element} */ (target).closest(".node")?.getAttribute("data-position");
        if (position && type === "click") reveal(position);
        this.#morph?.light(position);
      });
    }
  }

  enter() {
    [this.#time, this.#goal] = [0, 0];
    this.camera.fit();
    this.refresh();
    if (!Tween.isUnwanted()) this.#head(1, FOLD.pause);
  }

  leave() {
    this.#tween.stop();
  }

  refresh() {
    const { shown, source } = this;
    if (source !== shown) {
      const isRevealed = shown.isRevealed;
      source.mark((node) => isRevealed || shown.copiesOf(node.position).some((copy) => copy.part.known));
    }
    this.#morph = new Morph(byId("fold-scene"), source, this.twins);
    this.#draw(this.#time);
  }

  toggle() {
    this.#head(1 - this.#goal);
  }

  /** @param {number} direction */
  turn(direction) {
    this.#head(direction > 0 ? 1 : 0);
  }

  /** @param {number} goal */
  #head(goal, delay = 0) {
    const start = this.#time;
    // Until the fold begins, its button should begin it.
    const draw = (/** @type {number} */ share) => {
      this.#goal = goal;
      this.#draw(share < 1 ? start + (goal - start) * share : goal, share < 1);
    };
    this.#tween.run(FOLD.duration * Math.abs(goal - start), draw, delay);
  }

  /** @param {number} time */
  #draw(time, isRunning = false) {
    if (!this.#morph) return;
    this.#time = time;
    this.#morph.draw(time);
    byId("fold-scene").classList.toggle("rushing", isRunning && this.twins.nodes.size > CROWD);
    // The extra room at the top is for the heading.
    const { x, y, width, height } = this.#morph.frame(time);
    this.camera.setFrame({
      x,
      y: y - 0.04 * height - 5,
      width: 1.06 * width + 20,
      height: 1.16 * height + 30,
    });
    this.#slider.valueAsNumber = 100 * time;
    byId("node-count").textContent = say("node-count", { count: this.#morph.count(time) });
    byId("fold").textContent = say(this.#goal === 1 ? "unfold" : "fold-up");
    announce(say(time === 0 ? "is-tree" : time === 1 ? "is-graph" : "folding"));
  }
}

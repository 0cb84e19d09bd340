// The mode that goes through a figure a step at a time: rounds of marking, or whole frames.
/* global Camera, DATA, Halos, announce, byId, offer, pageOf, say */
/* exported StepsMode, Rounds, Frames */

/**
 * @typedef {object} Steps
 * @property {string[]} captions One for each step.
 * @property {(step: number) => void} show
 * @property {() => void} begin
 * @property {() => void} end
 * @property {Camera} [camera] Of steps that have a picture of their own.
 */

/**
 * Marks the page's own figure backwards from the end.
 * @implements {Steps}
 */
class Rounds {
  captions = [say("unmarked"), ...DATA.play.rounds.map(([, caption]) => caption)];
  /** @type {Set<Vertex>} The marks to put back afterwards. */
  #marked = new Set();
  #fresh;

  /**
   * @param {Figure} figure
   * @param {(isKnown: (node: Vertex) => boolean) => void} mark
   */
  constructor(figure, mark) {
    this.figure = figure;
    this.mark = mark;
    this.#fresh = new Halos(figure, "fresh");
  }

  begin() {
    this.#marked = new Set(this.figure.nodes.filter((node) => node.part.known));
  }

  /** @param {number} step */
  show(step) {
    const [round] = DATA.play.rounds[step - 1] ?? [-1];
    this.mark((node) => step === DATA.play.rounds.length || node.round <= round);
    this.#fresh.put(this.figure.nodes.filter((node) => node.round === round));
  }

  end() {
    this.#fresh.put([]);
    this.mark((node) => this.#marked.has(node));
  }
}

/**
 * Pages through finished pictures, such as those of a search. They share one layout.
 * @implements {Steps}
 */
class Frames {
  captions = DATA.play.captions ?? [];
  #frames = [.../** @type {HTMLTemplateElement} */ (byId("frame-source")).content.querySelectorAll("svg")];

  constructor() {
    this.camera = new Camera(byId("stage"), byId("frame"), pageOf(this.#frames[0]));
  }

  begin() {
    byId("frames").hidden = false;
  }

  /** @param {number} step */
  show(step) {
    const groups = this.#frames[step].querySelectorAll(":scope > :not(title, desc)");
    byId("frame").replaceChildren(...[...groups].map((group) => group.cloneNode(true)));
  }

  end() {
    byId("frames").hidden = true;
  }
}

/** @implements {Mode} */
class StepsMode {
  #step = 0;

  /** @param {Steps} steps */
  constructor(steps) {
    this.steps = steps;
    this.camera = steps.camera;
    byId("step-back").addEventListener("click", () => this.turn(-1));
    byId("step-next").addEventListener("click", () => this.turn(1));
  }

  enter() {
    this.steps.begin();
    this.#show(0);
  }

  leave() {
    this.steps.end();
  }

  /** @param {number} direction */
  turn(direction) {
    const step = this.#step + direction;
    if (step >= 0 && step < this.steps.captions.length) this.#show(step);
  }

  /** @param {number} step */
  #show(step) {
    const last = this.steps.captions.length - 1;
    this.#step = step;
    this.steps.show(step);
    byId("step-count").textContent = `${step} / ${last}`;
    offer("step-back", step > 0);
    offer("step-next", step < last);
    announce(this.steps.captions[step]);
  }
}

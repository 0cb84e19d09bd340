// The mode that marks the figure backwards from the end, a round at a time.
/* global DATA, Halos, announce, byId, offer, say */
/* exported StepsMode */

/** @implements {Mode} */
class StepsMode {
  #step = 0;
  #fresh;

  /**
   * @param {Figure} figure
   * @param {(isKnown: (node: Vertex) => boolean) => void} mark
   */
  constructor(figure, mark) {
    this.figure = figure;
    this.mark = mark;
    this.#fresh = new Halos(figure, "fresh");
    byId("step-back").addEventListener("click", () => this.turn(-1));
    byId("step-next").addEventListener("click", () => this.turn(1));
  }

  enter() {
    this.#show(0);
  }

  leave() {
    this.#fresh.put([]);
  }

  /** @param {number} direction */
  turn(direction) {
    const step = this.#step + direction;
    if (step >= 0 && step <= DATA.play.rounds.length) this.#show(step);
  }

  /** @param {number} step */
  #show(step) {
    const last = DATA.play.rounds.length;
    const [round, caption] = DATA.play.rounds[step - 1] ?? [-1, say("unmarked")];
    this.#step = step;
    this.mark((node) => step === last || node.round <= round);
    this.#fresh.put(this.figure.nodes.filter((node) => node.round === round));
    byId("step-count").textContent = `${step} / ${last}`;
    offer("step-back", step > 0);
    offer("step-next", step < last);
    announce(caption);
  }
}

// The mode in which the user plays against the table of perfect replies.
/* global DATA, Trail, announce, boardOf, byId, say */
/* exported PlayMode */

/** Milliseconds before a reply, so that the two moves are seen apart. */
const THINKING = 800;

/** @typedef {{at: Position, yours: boolean, stops: Stop[], move?: Move}} Turn `move` led here. */

/** @implements {Mode} */
class PlayMode {
  /** @type {Turn[]} Empty while a start is being chosen. */
  #turns = [];
  #timer = 0;
  #positions = new Map(DATA.play.positions.map((entry) => [entry.position, entry]));

  /**
   * @param {Figure} figure
   * @param {Camera} camera
   * @param {Cursor} cursor
   */
  constructor(figure, camera, cursor) {
    this.camera = camera;
    this.cursor = cursor;
    this.trail = new Trail(figure, camera);
    byId("undo").addEventListener("click", () => this.undo());
    byId("restart").addEventListener("click", () => this.restart());
    byId("go-second").addEventListener("click", () => this.#show([{ ...this.#turns[0], yours: false }]));
    byId("choose-start").addEventListener("click", () => {
      if (this.#turns.length === 0) return this.#begin();
      this.#show([]);
      camera.fit();
    });
  }

  /** @param {Vertex} [chosen] */
  enter(chosen) {
    this.#begin(chosen);
  }

  leave() {
    this.#show([]);
  }

  /** @param {Vertex} [node] */
  choose(node) {
    this.cursor.release();
    const now = this.#turns.at(-1);
    if (!node) return;
    if (!now)
      return this.#positions.has(node.position)
        ? this.#begin(node)
        : announce(say("unplayable"), say("pick"));
    const move = now.at.moves.find(({ to }) => DATA.play.positions[to].position === node.position);
    if (move && now.yours) this.#make(move, node);
  }

  /** Takes back the user's last move with all the replies to it. */
  undo() {
    const last = this.#turns.slice(0, -1).findLastIndex((turn) => turn.yours);
    if (last >= 0) this.#show(this.#turns.slice(0, last + 1));
    else this.restart();
  }

  restart() {
    if (this.#turns.length > 0) this.#show([{ ...this.#turns[0], yours: true }]);
  }

  /** @param {Vertex} [node] */
  #begin(node) {
    const at = (node && this.#positions.get(node.position)) ?? DATA.play.positions[0];
    this.#show([{ at, yours: true, stops: this.trail.stops(at.position, [], node) }]);
  }

  /**
   * @param {Move} move
   * @param {Vertex} [clicked]
   */
  #make(move, clicked) {
    const [now, at] = [this.#turns[this.#turns.length - 1], DATA.play.positions[move.to]];
    const stops = this.trail.stops(at.position, now.stops, clicked);
    this.#show([...this.#turns, { at, yours: move.again ? now.yours : !now.yours, stops, move }], true);
  }

  /** @param {Turn[]} turns */
  #show(turns, hasGrown = false) {
    const [panel, now, focused] = [byId("panel"), turns.at(-1), document.activeElement];
    const hadFocus = panel.contains(focused);
    this.#turns = turns;
    clearTimeout(this.#timer);
    this.cursor.release();

    const moves = now?.yours ? now.at.moves : [];
    const goals = moves.map(({ to }) =>
      this.trail.stops(DATA.play.positions[to].position, now?.stops ?? []).map(({ node }) => node),
    );
    const buttons = document.createDocumentFragment();
    moves.forEach((move, index) => buttons.append(this.#button(move, goals[index])));
    byId("moves").replaceChildren(buttons);
    byId("board").replaceChildren(...boardOf(now?.at.position ?? ""));
    byId("board").ariaLabel = now?.at.label ?? "";
    byId("board").hidden = !byId("board").firstChild;
    const isFresh = turns.length === 1 && turns[0].yours;
    byId("go-second").hidden = !isFresh || moves.length === 0;
    byId("undo").hidden = byId("restart").hidden = isFresh || !now;
    byId("choose-start").hidden = this.trail.figure.nodes.length < 2;
    byId("choose-start").textContent = say(now ? "choose-start" : "own-start");
    this.#report();
    this.trail.draw(
      turns.map((turn) => turn.stops),
      goals.flat(),
      hasGrown,
    );

    const reply = now && !now.yours ? now.at.moves[now.at.reply ?? 0] : undefined;
    if (reply) this.#timer = setTimeout(() => this.#make(reply), THINKING);
    // The focused button may be gone, and the keyboard should not have to find its way back.
    if (hadFocus && (focused === panel || !(/** @type {HTMLElement} */ (focused).offsetParent))) {
      const next = reply
        ? panel
        : (byId("moves").querySelector("button") ?? byId(now && !isFresh ? "restart" : "choose-start"));
      next.focus({ preventScroll: true });
    }
  }

  /**
   * @param {Move} move
   * @param {Vertex[]} goals
   */
  #button(move, goals) {
    const [button, { position, label }] = [document.createElement("button"), DATA.play.positions[move.to]];
    button.appendChild(document.createElement("b")).textContent = move.name;
    const board = boardOf(position);
    button.append(...board);
    if (board.length === 0 && move.name !== label && move.name !== position) {
      button.appendChild(document.createElement("span")).textContent = label;
    }
    button.addEventListener("click", () => this.#make(move));
    const light = () => this.cursor.light(goals);
    button.addEventListener("pointerenter", light);
    button.addEventListener("focus", () => button.matches(":focus-visible") && light());
    for (const type of ["pointerleave", "blur"]) button.addEventListener(type, () => this.cursor.light([]));
    return button;
  }

  #report() {
    const [before, now] = [this.#turns.at(-2), this.#turns.at(-1)];
    delete byId("panel").dataset.result;
    if (!now) return announce(say("pick"));
    const { at, yours, move } = now;
    const last = move ? say(before?.yours ? "you-played" : "it-played", { move: move.name }) : "";
    if (at.finished) {
      const winner = (at.outcome === "win") === yours ? "won" : "lost";
      const result =
        at.value !== null ? "scored" : at.outcome === "win" || at.outcome === "loss" ? winner : "drawn";
      const best = this.#turns[0].at.value;
      byId("panel").dataset.result = result;
      const comparison = at.value !== null && best !== null ? say("best-score", { score: best }) : "";
      return announce(last, say(result, { score: at.value ?? 0 }), comparison);
    }
    if (at.moves.length === 0) return announce(last, say("table-ends", { position: at.label }));
    const isRepeat = this.#turns.slice(0, -1).some((turn) => turn.at === at && turn.yours === yours);
    const isPictured = !byId("board").hidden && !at.position.includes(",");
    const where = isPictured ? "" : say("position", { position: at.label });
    const next = say(!yours ? "its-move" : before?.yours ? "move-again" : "your-move");
    announce(last, where, isRepeat ? say("repeated") : "", next);
  }
}

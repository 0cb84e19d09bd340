// The mode in which the user plays against the table of perfect replies.
/* global DATA, GameBoard, Match, Onward, Trail, announce, byId, commentOn, entryOf, gesturesOf */
/* global nameOf, nodeOf, offer, pictureOf, resultOf, say, tellBestPlay, textOf */
/* exported PlayMode */

/** Milliseconds before a reply, so that the two moves are seen apart. */
const THINKING = 800;
/** More squares than this on all the buttons together are too small to see, and slow to draw. */
const MOST_SMALL_SQUARES = 2500;

/** @implements {Mode} */
class PlayMode {
  #match;
  /** Whether a start is being chosen. */
  #isPicking = false;
  #timer = 0;
  #onward = new Onward();
  /** Counts what has been shown, so that a late answer is not shown over something newer. */
  #showings = 0;
  /** @type {Gesture[]} */
  #gestures = [];
  #board = new GameBoard({
    make: (move) => this.#make(move),
    narrow: () => this.#offerMoves(),
    point: (move) => this.#preview(move),
  });

  /**
   * @param {Figure} figure
   * @param {Camera} camera
   * @param {Cursor} cursor
   * @param {() => boolean} isRevealed Whether the marks are shown.
   */
  constructor(figure, camera, cursor, isRevealed) {
    this.figure = figure;
    this.isRevealed = isRevealed;
    this.cursor = cursor;
    this.trail = new Trail(figure, camera);
    this.#match = this.#matchFrom();
    byId("undo").addEventListener("click", () => this.undo());
    byId("restart").addEventListener("click", () => this.restart());
    byId("change-sides").addEventListener("click", () => {
      if (!this.#canChangeSides) return;
      this.#match.changeSides();
      this.#show();
    });
    byId("choose-start").addEventListener("click", () => {
      if (this.#isPicking) return this.#begin();
      this.#isPicking = true;
      this.#show();
      camera.fit();
    });
  }

  /**
   * A game under way goes on, whatever was clicked in the meantime.
   * @param {Vertex} [chosen]
   */
  enter(chosen) {
    const isUnderWay = this.#match.haveYouMoved && !this.#match.isOver;
    if (chosen && entryOf(chosen.position) && !isUnderWay) this.#begin(chosen);
    else this.#show();
  }

  /** The figure may have been laid out anew or covered, and the words may tell more or less. */
  refresh() {
    if (this.#isPicking && !this.#canPick) return this.#begin();
    this.#offerControls();
    this.#comment();
    this.#trace(false);
  }

  leave() {
    clearTimeout(this.#timer);
    this.#showings++;
    this.#isPicking = false;
    this.#board.show(undefined, [], []);
    this.trail.draw([], [], false);
    delete byId("panel").dataset.result;
  }

  /** @param {Vertex} [node] */
  choose(node) {
    this.cursor.release();
    if (!node) return;
    if (this.#isPicking) {
      return entryOf(node.position) ? this.#begin(node) : announce(say("unplayable"), say("pick"));
    }
    const targets = this.#match.yourMoves.map((move) => ({ move, at: DATA.play.positions[move.to] }));
    // Of several mirror images, the one that looks like the node.
    const target =
      targets.find(({ at }) => at.position === node.position) ??
      targets.find(({ at }) => nodeOf(at) === node.position);
    if (target) this.#make(target.move, node);
  }

  undo() {
    if (this.#isPicking || !this.#match.haveYouMoved) return;
    this.#match.undo();
    this.#show();
  }

  /** A start with no moves cannot be played again, so the game's own takes its place. */
  restart() {
    if (this.#match.turns[0].at.moves.length === 0) return this.#begin();
    this.#isPicking = false;
    this.#match.restart();
    this.#show();
  }

  get #canPick() {
    return this.figure.nodes.length > 1 && !byId("figure").hidden;
  }

  get #canChangeSides() {
    const match = this.#match;
    return !this.#isPicking && match.turns[0].at.moves.length > 0 && (!match.haveYouMoved || match.isOver);
  }

  /** @param {Vertex} [node] */
  #matchFrom(node) {
    const { positions } = DATA.play;
    const at =
      (node && entryOf(node.position)) ?? positions.find(({ moves }) => moves.length) ?? positions[0];
    return new Match(at, this.trail.stops(nodeOf(at), [], node));
  }

  /** @param {Vertex} [node] */
  #begin(node) {
    this.#match = this.#matchFrom(node);
    this.#isPicking = false;
    this.#show();
  }

  /**
   * @param {Move} move
   * @param {Vertex} [clicked]
   */
  #stopsAfter(move, clicked) {
    return this.trail.stops(nodeOf(DATA.play.positions[move.to]), this.#match.now.stops, clicked);
  }

  /**
   * @param {Move} move
   * @param {Vertex} [clicked]
   */
  #make(move, clicked) {
    this.#match.make(move, this.#stopsAfter(move, clicked));
    this.#show(true);
  }

  /** @param {Move} [move] */
  #preview(move) {
    this.#board.preview(move);
    this.cursor.light(move ? this.#stopsAfter(move).map(({ node }) => node) : []);
  }

  #show(hasGrown = false) {
    const [match, panel, focused] = [this.#match, byId("panel"), document.activeElement];
    const hadFocus = panel.contains(focused);
    const turns = this.#isPicking ? [] : match.turns;
    const [before, now] = [turns.at(-2), turns.at(-1)];
    clearTimeout(this.#timer);
    this.cursor.release();
    const showing = ++this.#showings;
    if (now && this.#onward.isNeeded(match)) {
      this.#board.show(now.at, [], []);
      byId("moves").replaceChildren();
      if (hadFocus) panel.focus({ preventScroll: true });
      return void this.#onward.extend(now.at).then(() => showing === this.#showings && this.#show(hasGrown));
    }

    this.#gestures = now && match.yourMoves.length > 0 ? gesturesOf(now.at) : [];
    const latest = before && gesturesOf(before.at).find(({ move }) => move === now?.move);
    this.#board.show(now?.at, this.#gestures, latest?.changed ?? []);
    byId("face").replaceChildren(...(now?.at.piles === undefined ? [] : pictureOf(now.at)));
    const result = now && resultOf(match);
    if (result) panel.dataset.result = result;
    else delete panel.dataset.result;
    this.#offerMoves();
    this.#offerControls();
    this.#trace(hasGrown);

    const reply = now && match.reply();
    if (reply) this.#timer = setTimeout(() => this.#make(reply), THINKING);
    // The focused button may be gone, and the keyboard should not have to find its way back.
    if (hadFocus && (focused === panel || !focused?.isConnected)) {
      const next = reply ? panel : (byId("moves").querySelector("button") ?? byId("restart"));
      next.focus({ preventScroll: true });
    }
  }

  /** @param {boolean} hasGrown */
  #trace(hasGrown) {
    if (this.#isPicking) return this.trail.draw([], [], false);
    const { turns, yourMoves } = this.#match;
    const options = new Set(yourMoves.flatMap((move) => this.#stopsAfter(move).map(({ node }) => node)));
    const path = turns.map((turn) => turn.stops);
    this.trail.draw(path, [...options], hasGrown);
  }

  /** The controls keep their places, so that a second tap meets the same one. */
  #offerControls() {
    const match = this.#match;
    const sides = DATA.play.players?.length ?? 2;
    const whoBegins = match.you === match.opener ? "go-second" : "go-first";
    byId("change-sides").textContent = say(sides > 2 ? "change-sides" : whoBegins);
    byId("change-sides").hidden = sides < 2;
    byId("choose-start").hidden = !this.#canPick;
    byId("choose-start").textContent = say(this.#isPicking ? "own-start" : "choose-start");
    offer("change-sides", this.#canChangeSides);
    offer("undo", !this.#isPicking && match.haveYouMoved);
  }

  /** A button for each move that the squares tapped so far allow, and the words that go with them. */
  #offerMoves() {
    const [match, { held, fitting }] = [this.#match, this.#board];
    const allowed = held.length > 0 ? fitting.map(({ move }) => move) : match.yourMoves;
    const moves = this.#isPicking ? [] : allowed;
    const isPictured = moves.length * (match.now.at.board?.length ?? 0) <= MOST_SMALL_SQUARES;
    const buttons = document.createDocumentFragment();
    for (const move of moves) buttons.append(this.#button(move, isPictured));
    byId("moves").replaceChildren(buttons);
    this.#comment();
  }

  #comment() {
    if (this.#isPicking) return announce(say("pick"));
    const best = this.isRevealed() ? tellBestPlay(this.#match) : "";
    announce(...commentOn(this.#match, this.#prompt()), best);
  }

  #prompt() {
    const { held, fitting } = this.#board;
    if (fitting.length === 0) return "";
    if (held.length === 0) {
      const slides = fitting.every(({ from }) => from !== undefined);
      return this.#match.haveYouMoved ? "" : say(slides ? "tap.piece" : "tap.square");
    }
    const complete = fitting.filter(({ keys }) => keys.length === held.length).length;
    return say(complete === 0 ? "tap.next" : complete === 1 ? "tap.again" : "tap.button");
  }

  /**
   * @param {Move} move
   * @param {boolean} isPictured
   */
  #button(move, isPictured) {
    const [button, to] = [document.createElement("button"), DATA.play.positions[move.to]];
    const [name, text] = [nameOf(this.#match.now.at, move, this.#gestures), textOf(to)];
    if (name) button.appendChild(document.createElement("b")).textContent = name;
    else button.setAttribute("aria-label", to.position);
    if (isPictured || !name) button.append(...pictureOf(to));
    if (text && text !== name) button.appendChild(document.createElement("span")).textContent = text;
    button.addEventListener("click", () => this.#make(move));
    button.addEventListener("pointerenter", () => this.#preview(move));
    button.addEventListener("focus", () => button.matches(":focus-visible") && this.#preview(move));
    for (const type of ["pointerleave", "blur"]) button.addEventListener(type, () => this.#preview());
    return button;
  }
}

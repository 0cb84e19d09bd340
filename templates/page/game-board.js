// The large board beside the figure, on which moves are made by tapping squares.
/* global ROW_NUMBERS, afterTap, boardOf, byId, pictureOf, pieceOf, shape, squareName, textOf */
/* exported GameBoard */

class GameBoard {
  /** @type {number[]} The squares tapped so far, of a move that takes several. */
  held = [];
  /** @type {Gesture[]} The moves that they still allow. */
  fitting = [];
  /** @type {Gesture[]} */
  #gestures = [];
  /** @type {SVGElement[]} */
  #squares = [];

  /** @param {{make(move: Move): void, narrow(): void, point(move?: Move): void}} listener */
  constructor(listener) {
    const holder = byId("board");
    const tapOf = (/** @type {Event} */ { target }) =>
      afterTap(this.#gestures, this.held, this.#squares.indexOf(/** @type {SVGElement} */ (target)));
    holder.addEventListener("click", (event) => {
      if (this.#gestures.length === 0) return;
      const { held, fitting, made } = tapOf(event);
      if (made) return listener.make(made.move);
      this.#hold(held, fitting);
      listener.narrow();
    });
    holder.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch") listener.point(tapOf(event).made?.move);
    });
    holder.addEventListener("pointerleave", () => listener.point());
  }

  /**
   * @param {Position | undefined} at
   * @param {Gesture[]} gestures Empty unless it is the user's turn.
   * @param {number[]} latest The squares that the last move touched.
   */
  show(at, gestures, latest) {
    const [holder, board] = [byId("board"), at && boardOf(at)];
    this.#gestures = gestures;
    this.#squares = [];
    holder.hidden = !board;
    holder.replaceChildren();
    if (at && board) {
      holder.setAttribute("aria-label", textOf(at) || at.position);
      holder.dataset.position = at.position;
      holder.style.setProperty("--shape", String(board.columns / board.rows));
      this.#draw(holder.appendChild(pictureOf(at)[0]), board);
    }
    this.#flag("latest", latest);
    this.#hold([], gestures);
  }

  /** Shows which squares a move would touch. */
  preview(/** @type {Move | undefined} */ move) {
    this.#flag("preview", this.#gestures.find((gesture) => gesture.move === move)?.changed ?? []);
  }

  /**
   * @param {SVGSVGElement} svg
   * @param {Board} board
   */
  #draw(svg, board) {
    const { rows, columns, signs } = board;
    const name = (/** @type {number} */ square) => squareName(board, square, ROW_NUMBERS === "up");
    this.#squares = signs.map((sign, square) =>
      shape("rect", {
        class: `square ${pieceOf(sign).kind}`,
        "data-square": name(square),
        x: square % columns,
        y: Math.floor(square / columns),
        width: 1,
        height: 1,
      }),
    );
    svg.append(...this.#squares);
    if (!ROW_NUMBERS) return;
    const size = Math.min(0.1 + 0.045 * Math.max(rows, columns), 0.6);
    const write = (/** @type {string} */ text, /** @type {number} */ x, /** @type {number} */ y) => {
      svg.appendChild(shape("text", { x, y: y + 0.35 * size, "font-size": size })).textContent = text;
    };
    for (let row = 0; row < rows; row++) write(name(row * columns).slice(1), -0.8 * size, row + 0.5);
    for (let column = 0; column < columns; column++) {
      write(name(column).replace(/\d+/, ""), column + 0.5, -0.8 * size);
    }
    const margin = 1.6 * size;
    svg.setAttribute("viewBox", `${-margin} ${-margin} ${columns + margin + 0.05} ${rows + margin + 0.05}`);
  }

  /**
   * @param {number[]} held
   * @param {Gesture[]} fitting
   */
  #hold(held, fitting) {
    [this.held, this.fitting] = [held, fitting];
    const keys = fitting.flatMap((gesture) => gesture.keys);
    this.#flag("held", held);
    this.#flag("next", held.length > 0 ? keys : fitting.flatMap(({ from }) => from ?? []));
    this.#flag("open", [...keys, ...fitting.flatMap((gesture) => gesture.near)]);
  }

  /**
   * @param {string} name
   * @param {number[]} squares
   */
  #flag(name, squares) {
    const flagged = new Set(squares);
    this.#squares.forEach((element, square) => element.classList.toggle(name, flagged.has(square)));
  }
}

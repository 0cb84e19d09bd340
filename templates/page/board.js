// Pictures of positions, put together from the pieces that the figure's own painter has drawn.
/* global DATA, byId, shape */
/* exported addPieces, boardOf, pictureOf, textOf, pieceOf, squareName */

/** @typedef {{columns: number, rows: number, signs: string[]}} Board Row by row from the top left. */

const PILE_GAP = 7;
/** No table has signs from here on. */
const SPARE_SIGNS = 0xf0000;

/** @type {Map<string, Piece & {href: string, width: number, height: number, markup: string}>} */
const PIECES = new Map();

/**
 * Takes the pieces of a table, and gives the sign that each has here. Equal pictures have one sign.
 * @param {Piece[]} pieces
 * @param {Element[]} pictures
 * @returns {Map<string, string>}
 */
function addPieces(pieces, pictures) {
  const known = new Map([...PIECES].map(([sign, { markup }]) => [markup, sign]));
  const isFirst = PIECES.size === 0;
  const add = (/** @type {Piece} */ piece, /** @type {number} */ index) => {
    const svg = /** @type {SVGSVGElement} */ (pictures[index]);
    const groups = [...svg.querySelectorAll(":scope > g")];
    const markup = piece.kind + groups.map((group) => group.outerHTML).join("");
    const sign = known.get(markup) ?? (isFirst ? piece.sign : String.fromCodePoint(SPARE_SIGNS + PIECES.size));
    if (!PIECES.has(sign)) {
      const drawing = shape("g", { id: `piece-${PIECES.size}` });
      drawing.append(...groups);
      byId("pieces").appendChild(svg).replaceChildren(drawing);
      const { width, height } = svg.viewBox.baseVal;
      PIECES.set(sign, { ...piece, sign, href: `#${drawing.id}`, width, height, markup });
    }
    return sign;
  };
  return new Map(pieces.map((piece, index) => [piece.sign, add(piece, index)]));
}

addPieces(DATA.play.pieces ?? [], [...byId("pieces").children]);

/** @param {string} sign */
function pieceOf(sign) {
  return /** @type {Piece & {href: string, width: number, height: number}} */ (PIECES.get(sign));
}

/**
 * A board that is the corner of a larger one keeps its full size, so that no square moves.
 * @param {Position} at
 * @returns {Board | undefined}
 */
function boardOf(at) {
  if (at.board === undefined) return undefined;
  const lines = at.board.split("/").map((line) => [...line]);
  const { rows, columns, beyond } = DATA.play.whole ?? { rows: lines.length, columns: lines[0].length };
  const [above, left] = [rows - lines.length, columns - lines[0].length];
  const signs = Array.from(
    { length: rows * columns },
    (_, square) => lines[Math.floor(square / columns) - above]?.[(square % columns) - left] ?? beyond,
  );
  return { rows, columns, signs };
}

/**
 * The position in words, or nothing where only its picture would be understood.
 * @param {Position} at
 */
function textOf(at) {
  if (at.label !== undefined) return at.label;
  if (at.piles !== undefined) return [...at.piles].map((sign) => pieceOf(sign).size).join(",");
  return at.board === undefined ? at.position : "";
}

/**
 * @param {Position} at
 * @returns {SVGSVGElement[]} Empty if it has none.
 */
function pictureOf(at) {
  const board = boardOf(at);
  if (board) return [drawBoard(board)];
  return at.piles === undefined ? [] : [drawPiles([...at.piles])];
}

/** @param {Board} board */
function drawBoard({ rows, columns, signs }) {
  const viewBox = `-0.05 -0.05 ${columns + 0.1} ${rows + 0.1}`;
  const svg = shape("svg", { class: "board", viewBox, "aria-hidden": "true" });
  signs.forEach((sign, square) => {
    const { href, width } = pieceOf(sign);
    const transform = `translate(${square % columns} ${Math.floor(square / columns)}) scale(${1 / width})`;
    // A large coin lies over the squares that come after its own.
    svg.prepend(shape("use", { href, transform }));
  });
  return svg;
}

/** @param {string[]} signs */
function drawPiles(signs) {
  const svg = shape("svg", { class: "piles", "aria-hidden": "true" });
  let [left, tallest] = [0, 0];
  for (const { href, width, height } of signs.map(pieceOf)) {
    svg.append(shape("use", { href, x: left, y: -height }));
    [left, tallest] = [left + width + PILE_GAP, Math.max(tallest, height)];
  }
  const [width, height] = [left - PILE_GAP + 2, tallest + 2];
  svg.setAttribute("viewBox", `-1 ${1 - height} ${width} ${height}`);
  // A coin is as large in a low pile as in a high one.
  svg.style.setProperty("--height", String(height));
  return svg;
}

/**
 * `b3` is the second column from the left in the third row, from the top or from the bottom.
 * @param {Board} board
 * @param {number} square
 */
function squareName({ rows, columns }, square, isUpwards = false) {
  const [row, column] = [Math.floor(square / columns), square % columns];
  const letter = (/** @type {number} */ index) => String.fromCharCode(97 + index);
  const letters = (column < 26 ? "" : letter(Math.floor(column / 26) - 1)) + letter(column % 26);
  return letters + (isUpwards ? rows - row : row + 1);
}

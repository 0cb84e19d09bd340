// What moves are called, so that each can be found on the board as it is drawn.
/* global DATA, boardOf, gesturesOf, squareName, textOf */
/* exported nameOf, ROW_NUMBERS */

const SQUARE_NAMES = /[a-z]+\d+/g;

/** The squares that a move's name speaks of: "b2", but not "take2". */
function squaresIn(/** @type {Move} */ { name }) {
  return name.match(SQUARE_NAMES)?.filter((word) => /^.\d/.test(word)) ?? [];
}

/** The way in which the moves' names count rows, or nothing if they speak of no squares. */
const ROW_NUMBERS = findRowNumbers();

/** @returns {"down" | "up" | undefined} */
function findRowNumbers() {
  const SAMPLE = 30;
  const moves = DATA.play.positions.slice(0, SAMPLE).flatMap((at) => {
    const board = boardOf(at);
    return board ? gesturesOf(at).map((gesture) => ({ board, ...gesture })) : [];
  });
  const named = moves.filter(({ move }) => !isNamedHere(move) && squaresIn(move).length > 0);
  if (named.length === 0) return moves.some(({ move }) => isNamedHere(move)) ? "down" : undefined;
  // How many of each name's squares the move does touch. The middle row is the same both ways.
  const [down, up] = [false, true].map((isUpwards) => {
    const hits = named.map(({ board, move, changed }) => {
      const touched = changed.map((square) => squareName(board, square, isUpwards));
      return squaresIn(move).filter((name) => touched.includes(name)).length;
    });
    return hits.includes(0) ? 0 : hits.reduce((sum, each) => sum + each);
  });
  return up > down ? "up" : down > 0 ? "down" : undefined;
}

/**
 * Whether the rules give no name, or name a square of a board that has shrunk.
 * @param {Move} move
 */
function isNamedHere({ name }) {
  return name === "" || (DATA.play.whole !== undefined && /^[a-z]+\d+$/.test(name));
}

/**
 * Empty if the move can only be shown by its picture.
 * @param {Position} at
 * @param {Move} move
 * @param {Gesture[]} gestures Those of `at`.
 */
function nameOf(at, move, gestures) {
  const MOST_SQUARES = 4;
  if (!isNamedHere(move)) return move.name;
  const [board, gesture] = [boardOf(at), gestures.find((each) => each.move === move)];
  if (!board || !gesture || gesture.keys.length > MOST_SQUARES) {
    return move.name || textOf(DATA.play.positions[move.to]);
  }
  const squares = gesture.keys.map((square) => squareName(board, square, ROW_NUMBERS === "up"));
  return squares.join(gesture.from === undefined ? "+" : "–");
}

// Which squares make which move. The rules never say, so it is read from the board before and after.
/* global DATA, boardOf, pieceOf */
/* exported gesturesOf, afterTap */

/**
 * @typedef {object} Gesture
 * @property {Move} move
 * @property {number[]} changed All the squares that the move touches.
 * @property {number[]} keys Those that stand for it: where a piece is put, or where it goes from and to.
 * @property {number} [from] The square that a piece leaves.
 * @property {number[]} near Squares that will do where no move has them as a key.
 */

/**
 * A gesture for each move that changes some squares and leaves the board its size.
 * @param {Position} at
 * @returns {Gesture[]}
 */
function gesturesOf(at) {
  const before = boardOf(at);
  if (!before) return [];
  const gestures = at.moves.flatMap((move) => {
    const after = boardOf(DATA.play.positions[move.to]);
    const isAlike = after?.rows === before.rows && after.columns === before.columns;
    return isAlike ? (readGesture(move, before, after) ?? []) : [];
  });
  keepCorners(gestures);
  addColumns(gestures, before);
  return gestures;
}

/**
 * @param {Move} move
 * @param {Board} before
 * @param {Board} after
 * @returns {Gesture | undefined}
 */
function readGesture(move, before, after) {
  const changed = [...before.signs.keys()].filter((square) => before.signs[square] !== after.signs[square]);
  if (changed.length === 0) return undefined;
  const holds = (/** @type {Board} */ board, /** @type {number} */ square) =>
    pieceOf(board.signs[square]).kind === "piece";
  const arrived = changed.filter((square) => holds(after, square));
  const left = changed.filter((square) => holds(before, square) && !holds(after, square));
  const filled = arrived.filter((square) => !holds(before, square));

  if (arrived.length === 1) {
    const same = left.filter((square) => before.signs[square] === after.signs[arrived[0]]);
    // A piece that is crowned as it arrives has another sign.
    const [from, ...others] = same.length === 0 && changed.length === 2 ? left : same;
    if (from !== undefined && others.length === 0) {
      return { move, changed, keys: [from, arrived[0]], from, near: [] };
    }
  }
  const covered = filled.flatMap((square) => {
    const { size } = pieceOf(after.signs[square]);
    return Array.from(
      { length: size * size },
      (_, index) => square + Math.floor(index / size) * after.columns + (index % size),
    );
  });
  const keys = filled.length > 0 ? filled : changed;
  return { move, changed: [...new Set([...changed, ...covered])], keys, near: covered };
}

/**
 * Where each move has a square that no smaller move touches, and that lies only in moves which contain
 * this one, that square alone stands for it: the corner of a bite.
 * @param {Gesture[]} gestures
 */
function keepCorners(gestures) {
  if (gestures.some(({ from }) => from !== undefined)) return;
  /** @type {Map<number, Gesture>} */
  const smallest = new Map();
  for (const gesture of [...gestures].sort((a, b) => b.keys.length - a.keys.length)) {
    for (const square of gesture.keys) smallest.set(square, gesture);
  }
  const corners = gestures.map((gesture) => gesture.keys.filter((key) => smallest.get(key) === gesture));
  const sets = gestures.map(({ keys }) => new Set(keys));
  const isCorner = (/** @type {number[]} */ own, /** @type {number} */ index) =>
    own.length === 1 &&
    sets.every((set) => !set.has(own[0]) || gestures[index].keys.every((key) => set.has(key)));
  if (corners.every(isCorner)) gestures.forEach((gesture, index) => (gesture.keys = corners[index]));
}

/**
 * Where pieces drop to the lowest free square, the whole column above it will do.
 * @param {Gesture[]} gestures
 * @param {Board} board
 */
function addColumns(gestures, { columns, signs }) {
  const drops = (/** @type {Gesture} */ { changed: [square, ...others] }) =>
    others.length === 0 && signs[square + columns] !== signs[square];
  if (!gestures.every(drops)) return;
  for (const { keys, near } of gestures) {
    for (let above = keys[0] - columns; signs[above] === signs[keys[0]]; above -= columns) near.push(above);
  }
}

/**
 * Each tap narrows the moves down, and the last one left is made. A piece is only picked up by its
 * first tap, since the hand is already on its way to the second.
 * @param {Gesture[]} gestures
 * @param {number[]} held The squares tapped so far.
 * @param {number} square
 * @returns {{held: number[], fitting: Gesture[], made?: Gesture}}
 */
function afterTap(gestures, held, square) {
  const having = (/** @type {number[]} */ squares) =>
    gestures.filter(({ keys }) => squares.every((each) => keys.includes(each)));
  const nothing = { held: [], fitting: gestures };
  if (held.includes(square)) {
    const [made, ...others] = having(held).filter(({ keys }) => keys.length === held.length);
    return others.length === 0 ? { ...nothing, made } : nothing;
  }
  const squares = [...held, square];
  const lifting = gestures.filter(({ from }) => from === square);
  if (held.length === 0 && lifting.length > 0) return { held: squares, fitting: lifting };
  const all = having(squares);
  // Two pieces may each be able to take the other's place.
  const onward = all.filter(({ from }) => from === held[0]);
  const fitting = held.length > 0 && onward.length > 0 ? onward : all;
  if (fitting.length === 1) return { ...nothing, made: fitting[0] };
  if (fitting.length > 1) return { held: squares, fitting };
  if (held.length > 0) return afterTap(gestures, [], square);
  return { ...nothing, made: gestures.filter(({ near }) => near.includes(square)).at(-1) };
}

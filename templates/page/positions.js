// The table of positions that a figure's page is played from.
/* global DATA */
/* exported entryOf, nodeOf */

/**
 * @typedef {object} Move
 * @property {number} to
 * @property {string} name Empty if the rules give none.
 * @property {number} [weight] Its probability, where chance decides.
 * @property {string} [odds] The same, written out.
 */

/**
 * @typedef {object} Position As it lies, even where the figure has merged it with its mirror images.
 * @property {string} position
 * @property {string} [node] The position that stands for it in the figure, if that is another.
 * @property {string} [label]
 * @property {string} [board] A piece's sign for each square, with `/` between the rows.
 * @property {string} [piles] A piece's sign for each pile.
 * @property {number} [turn] Without it, the players alternate.
 * @property {boolean} [chance]
 * @property {"win" | "loss" | "draw"} [outcome] Of a finished game, for the player to move.
 * @property {string} [value] The first player's score after best play.
 * @property {string[]} [payoffs] Each player's, after best play.
 * @property {string} [score] The first player's so far.
 * @property {boolean} [finished]
 * @property {Move[]} moves
 * @property {number} [reply] The index of a perfect player's move.
 */

/**
 * @typedef {object} Piece One square of a board, or one pile.
 * @property {string} sign
 * @property {"absent" | "empty" | "piece"} kind
 * @property {number} size How many squares across it is, or how high the pile is.
 */

/**
 * @typedef {object} Play
 * @property {Position[]} positions
 * @property {[number, string][]} rounds
 * @property {string[]} [captions] Of the frames to step through, in place of rounds.
 * @property {boolean} [opens_with_steps] Those frames are what was asked for.
 * @property {Piece[]} [pieces]
 * @property {{rows: number, columns: number, beyond: string}} [whole] The board of which all are corners.
 * @property {string[]} [players] Their names, where it matters which one the user is.
 * @property {boolean} [chance]
 */

/** @typedef {{play: Play, words: Record<string, string>}} PageData */

/** @type {Map<string, Position>} */
const ENTRIES = new Map();
for (const at of DATA.play.positions) {
  if (at.node === undefined || !ENTRIES.has(at.node)) ENTRIES.set(nodeOf(at), at);
}

/** The position that stands for this one in the figure. */
function nodeOf(/** @type {Position} */ at) {
  return at.node ?? at.position;
}

/** What the table has for a position of the figure: itself, or else one of its mirror images. */
function entryOf(/** @type {string} */ position) {
  return ENTRIES.get(position);
}

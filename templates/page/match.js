// One game between the user and the computer: its moves so far, whose turn it is, and when it is over.
/* global DATA, lastIndexWhere */
/* exported Match */

/**
 * @typedef {object} Turn
 * @property {Position} at
 * @property {number} mover Counted from 0. It means nothing where chance decides.
 * @property {Stop[]} stops
 * @property {Move} [move] What led here.
 */

class Match {
  /** A position that comes up this often, with the same player to move, ends the game in a draw. */
  static DRAWING_VISITS = 3;

  /**
   * The user takes the side that moves first.
   * @param {Position} at
   * @param {Stop[]} stops
   */
  constructor(at, stops) {
    let first = at;
    while (first.chance && first.moves.length > 0) first = DATA.play.positions[first.moves[0].to];
    this.opener = first.turn ?? 0;
    this.you = this.opener;
    /** @type {Turn[]} */
    this.turns = [{ at, mover: this.opener, stops }];
  }

  get now() {
    return this.turns[this.turns.length - 1];
  }

  /** @param {Turn} turn */
  isYours(turn) {
    return !turn.at.chance && turn.mover === this.you;
  }

  /** How often the game has stood as it does now. */
  get visits() {
    const { at, mover } = this.now;
    return this.turns.filter((turn) => turn.at === at && turn.mover === mover).length;
  }

  get isOver() {
    return this.now.at.finished || this.visits >= Match.DRAWING_VISITS;
  }

  get yourMoves() {
    return this.isYours(this.now) && !this.isOver ? this.now.at.moves : [];
  }

  get haveYouMoved() {
    return this.#yourLast >= 0;
  }

  get #yourLast() {
    return lastIndexWhere(this.turns.slice(0, -1), (turn) => this.isYours(turn));
  }

  /** The computer's perfect move or its roll of the dice, if either is due. */
  reply() {
    const { moves, chance, reply } = this.now.at;
    if (this.isOver || this.isYours(this.now)) return undefined;
    if (!chance) return moves.at(reply ?? 0);
    let roll = Math.random();
    const possible = moves.filter(({ weight }) => weight);
    return possible.find(({ weight = 0 }) => (roll -= weight) < 0) ?? possible.at(-1);
  }

  /**
   * @param {Move} move
   * @param {Stop[]} stops
   */
  make(move, stops) {
    const at = DATA.play.positions[move.to];
    this.turns.push({ at, mover: at.turn ?? 1 - this.now.mover, stops, move });
  }

  /** Takes back the user's last move with all the replies to it. */
  undo() {
    if (this.haveYouMoved) this.turns.length = this.#yourLast + 1;
  }

  restart() {
    this.turns.length = 1;
  }

  changeSides() {
    this.you = (this.you + 1) % (DATA.play.players?.length ?? 2);
    this.restart();
  }
}

// The page's data, its words, and small helpers for elements.
/* exported DATA, entryOf, nodeOf, lastIndexWhere, say, byId, shape, cloneOf, announce, offer, Tween */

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

/** @type {{play: Play, words: Record<string, string>}} */
const DATA = JSON.parse(byId("data").textContent ?? "");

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

/**
 * `findLastIndex`, which is newer than the oldest browsers that the page works in.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => boolean} test
 */
function lastIndexWhere(items, test) {
  return items.map(test).lastIndexOf(true);
}

/**
 * Fills in a phrase in one pass, so that braces in users' text stay as they are.
 * @param {string} key
 * @param {Record<string, string | number>} fillers
 */
function say(key, fillers = {}) {
  return DATA.words[key].replace(/\{(\w+)\}/g, (_, name) => {
    const filler = fillers[name];
    return typeof filler === "string"
      ? filler
      : filler.toLocaleString(document.documentElement.lang).replace("-", "−");
  });
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number>} attributes
 */
function shape(name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/**
 * @template {Element} Kind
 * @param {Kind} element
 */
function cloneOf(element) {
  return /** @type {Kind} */ (element.cloneNode(true));
}

/** @param {...string} sentences */
function announce(...sentences) {
  const text = sentences.filter(Boolean).join(" ").replaceAll("。 ", "。");
  // A screen reader would repeat even an unchanged text.
  if (byId("status").textContent !== text) byId("status").textContent = text;
}

/**
 * Greys a button out without `disabled`, which would drop the keyboard's focus.
 * @param {string} id
 * @param {boolean} available
 */
function offer(id, available) {
  byId(id).setAttribute("aria-disabled", String(!available));
}

/** One animation at a time. For those who ask for less motion, it jumps to its end. */
class Tween {
  #request = 0;

  /**
   * @param {number} duration In milliseconds.
   * @param {(progress: number) => void} draw
   * @param {number} delay
   */
  run(duration, draw, delay = 0) {
    this.stop();
    if (duration <= 0 || Tween.isUnwanted()) return draw(1);
    const start = performance.now() + delay;
    const frame = () => {
      const progress = Math.min((performance.now() - start) / duration, 1);
      if (progress < 1) this.#request = requestAnimationFrame(frame);
      if (progress >= 0) draw(progress);
    };
    this.#request = requestAnimationFrame(frame);
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }

  static isUnwanted() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }
}

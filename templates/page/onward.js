// Play beyond the end of the table. The page has no rules, so it asks the studio that shows it for more.
/* global DATA, addPieces */
/* exported Onward */

class Onward {
  #isOffered = false;
  #isCut = DATA.play.positions.some(({ moves, finished }) => !finished && moves.length === 0);
  /** @type {WeakSet<Position>} */
  #asked = new WeakSet();

  constructor() {
    addEventListener("message", ({ source, data }) => {
      if (source === parent && data === "gametree plays on") this.#isOffered = true;
    });
  }

  /**
   * The computer looks ahead afresh at each of its turns, or it would move blindly near the horizon.
   * @param {Match} match
   */
  isNeeded(match) {
    const { at } = match.now;
    const isDue = at.moves.length === 0 || !match.isYours(match.now);
    return this.#isOffered && this.#isCut && !match.isOver && isDue && !this.#asked.has(at);
  }

  /**
   * Gives the position the moves of a page that begins there. Without an answer, it stays as it is.
   * @param {Position} at
   */
  async extend(at) {
    this.#asked.add(at);
    const { port1, port2 } = new MessageChannel();
    parent.postMessage({ from: at.position }, "*", [port2]);
    /** @type {string} */
    const text = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    const page = new DOMParser().parseFromString(text, "text/html");
    /** @type {Play | undefined} */
    const play = JSON.parse(page.getElementById("data")?.textContent ?? "{}").play;
    const root = play?.positions.find(({ position }) => position === at.position);
    if (!play || !root) return;
    const signs = addPieces(play.pieces ?? [], [...(page.getElementById("pieces")?.children ?? [])]);
    const signed = (/** @type {string} */ picture) => [...picture].map((sign) => signs.get(sign) ?? sign).join("");
    const offset = DATA.play.positions.length;
    for (const own of play.positions) {
      if (own.board !== undefined) own.board = signed(own.board);
      if (own.piles !== undefined) own.piles = signed(own.piles);
      for (const move of own.moves) move.to += offset;
      DATA.play.positions.push(own);
    }
    Object.assign(at, { moves: root.moves, reply: root.reply, value: root.value });
  }
}

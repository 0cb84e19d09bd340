// The page's data, its words, and small helpers for elements.
/* exported DATA, lastIndexWhere, say, byId, shape, cloneOf, announce, offer, Tween */

/** @type {PageData} Each kind of page defines its own. */
const DATA = JSON.parse(byId("data").textContent ?? "");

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

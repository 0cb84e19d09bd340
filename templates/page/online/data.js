// What the page knows of the worksheet, and helpers to show it.
/* global byId, cloneOf */
/* exported element, pictureNumber */

/** @typedef {[number, number, number, number]} Box Its centre, its width and its height, in the figure's points. */
/** @typedef {{node: Box, mark: Box}} Spot */

/**
 * @typedef {object} Choice One of the options of an answer.
 * @property {string} value In no language.
 * @property {string} label
 * @property {number} [picture]
 * @property {Spot} [spot]
 * @property {boolean} [isRight]
 * @property {string} [why] For a pupil who gets it wrong.
 */

/**
 * @typedef {object} Premise A position one move on, or another answer.
 * @property {string} position
 * @property {number[]} answers Those that give its value, one for each of its parts.
 * @property {string} value The true one.
 * @property {string} [probability]
 * @property {boolean} [keepsTurn]
 */

/**
 * @typedef {object} Answer
 * @property {"mark" | "one" | "all" | "number" | "tuple" | "set" | "word"} kind
 * @property {string} label
 * @property {number} [picture]
 * @property {Spot} [spot]
 * @property {Choice[]} picks
 * @property {string[]} [right] The exact numbers, or the ways to write a word.
 * @property {string} [why]
 * @property {number} round Lower ones are found first.
 * @property {"outcome" | "greatest" | "least" | "mean" | "payoff" | "mex" | "lost-at-zero" | "unpicked" | "no-move"} [rule]
 * @property {number} [seat] Whose payoff counts.
 * @property {Premise[]} premises
 */

/**
 * @typedef {object} ExerciseBody What several variants may share.
 * @property {string} [task] A teacher's own question has none.
 * @property {number} [figure]
 * @property {number} [legend]
 * @property {(Answer | null)[]} answers With gaps for those that only the key has.
 * @property {string} [solution]
 * @property {string[][]} explanation The rows of the key's table.
 */

/** @typedef {{number: number, intro: string | null, prompt: string, body: number}} Question */

/**
 * @typedef {object} PageData
 * @property {string} id It differs between worksheets.
 * @property {boolean} isOnPlatform
 * @property {{rules: string | null, exercises: Question[]}[]} variants
 * @property {ExerciseBody[]} bodies
 * @property {Record<string, string>} words
 */

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children Strings stay text.
 */
function element(name, attributes = {}, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** @param {number} number */
function pictureNumber(number) {
  const pictures = /** @type {HTMLTemplateElement} */ (byId("pictures")).content.children;
  return cloneOf(/** @type {SVGSVGElement} */ (pictures[number]));
}

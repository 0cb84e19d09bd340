// Reads numbers as pupils type them: 0.5, 0,5, 1/2, −3, ∞ and (2, 1).
/* exported plainText, numberIn, membersOf, isNumber */

/** @param {string} text */
function plainText(text) {
  return text.normalize("NFKC").replace(/[−–—]/g, "-").replaceAll("⁄", "/").trim().toLowerCase();
}

/**
 * It is `NaN` if the text is no number.
 * @param {string} text
 */
function numberIn(text) {
  const plain = plainText(text).replace(/\s/g, "").replace(",", ".");
  if (/^[+-]?(∞|inf)$/.test(plain)) return plain.startsWith("-") ? -Infinity : Infinity;
  const parts = /^([+-]?(?:\d+\.?\d*|\.\d+))(?:\/(\d+))?$/.exec(plain);
  return parts ? Number(parts[1]) / Number(parts[2] ?? 1) : NaN;
}

/**
 * The numbers of a list. Where semicolons part them, a comma is a decimal one.
 * @param {string} text
 */
function membersOf(text) {
  const plain = plainText(text).replace(/[()[\]{}]/g, "");
  return plain.split(plain.includes(";") ? ";" : /[\s,、]+/).filter((member) => member.trim());
}

/**
 * Whether the text is this number, or that rounded to two places or more.
 * @param {string} text
 * @param {number} exact
 */
function isNumber(text, exact) {
  const places = /[.,](\d{2,})$/.exec(plainText(text))?.[1].length;
  const given = numberIn(text);
  return given === exact || Math.abs(given - exact) <= (places ? 0.5 * 10 ** -places : 0) + 1e-9;
}

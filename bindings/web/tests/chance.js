// Seeded random choices.

/** Returns a function that gives a whole number below its argument. @param {number} seed */
export function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (/** @type {number} */ sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

/** @template T @param {(sides: number) => number} roll @param {T[]} items */
export const oneOf = (roll, items) => /** @type {T} */ (items[roll(items.length)]);

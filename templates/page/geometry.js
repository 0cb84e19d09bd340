// Points, boxes and paths, in the figure's units.
/* global lastIndexWhere */
/* exported clamp, mix, mixPoints, distance, ease, boxAround, pointsIn, pointsAlong, arrowAlong */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box Its point is its centre.
 */

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(from: number, to: number, share: number) => number} */
const mix = (from, to, share) => from + (to - from) * share;

/** @type {(from: Point, to: Point, share: number) => Point} */
const mixPoints = (from, to, share) => ({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) });

/** @type {(from: Point, to: Point) => number} */
const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** Rises gently from 0 to 1 as `time` goes from `start` to `end`. */
function ease(/** @type {number} */ time, start = 0, end = 1) {
  const share = clamp((time - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}

/**
 * @param {(Point & Partial<Box>)[]} parts
 * @returns {Box}
 */
function boxAround(parts, margin = 0) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of parts) {
    [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
    [top, bottom] = [Math.min(top, y - height / 2), Math.max(bottom, y + height / 2)];
  }
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width, height };
}

/** @param {string} text Pairs of coordinates. */
function pointsIn(text) {
  const numbers = (text.match(/-?[\d.]+/g) ?? []).map(Number);
  return Array.from({ length: numbers.length / 2 }, (_, index) => ({
    x: numbers[2 * index],
    y: numbers[2 * index + 1],
  }));
}

/**
 * Evenly spaced points on a path of M, L and C. The browser's `getPointAtLength` is too slow for
 * thousands of edges.
 * @param {string} path
 * @param {number} count
 */
function pointsAlong(path, count) {
  const PIECES = 16;
  /** @type {Point[]} */
  const line = [];
  for (const command of path.match(/[MLC][^MLC]*/g) ?? []) {
    const controls = command[0] === "C" ? [line[line.length - 1], ...pointsIn(command)] : pointsIn(command);
    for (let piece = controls.length > 1 ? 1 : PIECES; piece <= PIECES; piece++) {
      let row = controls;
      while (row.length > 1)
        row = row.slice(1).map((point, index) => mixPoints(row[index], point, piece / PIECES));
      line.push(row[0]);
    }
  }
  if (line.length === 1) line.push(line[0]);
  const lengths = [0];
  line.slice(1).forEach((point, index) => lengths.push(lengths[index] + distance(line[index], point)));
  let end = 1;
  return Array.from({ length: count }, (_, index) => {
    const length = (lengths[line.length - 1] * index) / (count - 1);
    while (end < line.length - 1 && lengths[end] < length) end++;
    return mixPoints(
      line[end - 1],
      line[end],
      (length - lengths[end - 1]) / (lengths[end] - lengths[end - 1] || 1),
    );
  });
}

/**
 * The points of an arrow's shaft and head, spelt for SVG.
 * @param {Point[]} line From the tail to the tip.
 * @param {number} length Of the head.
 * @param {number} width
 */
function arrowAlong(line, length, width) {
  const tip = line[line.length - 1];
  const last = Math.max(
    lastIndexWhere(line, (point) => distance(point, tip) > length),
    0,
  );
  const base = mixPoints(tip, line[last], length / (distance(tip, line[last]) || 1));
  const [x, y] = [base.y - tip.y, tip.x - base.x].map((part) => (part * width) / (2 * length));
  const spell = (/** @type {Point[]} */ points) =>
    points.map((at) => `${at.x.toFixed(2)},${at.y.toFixed(2)}`).join(" ");
  return {
    shaft: spell([...line.slice(0, last + 1), base]),
    head: spell([tip, { x: base.x + x, y: base.y + y }, { x: base.x - x, y: base.y - y }]),
  };
}

// A small picture of a position that is spelt as rows, for play that goes on beyond the figure.
/* global shape */
/* exported boardOf */

/**
 * @param {string} position Such as `X.O/.../..X`, perhaps with more after a comma.
 * @returns {Element[]} Empty if it is not a board.
 */
function boardOf(position) {
  const spelling = position.split(",").find((part) => part.includes("/")) ?? "";
  const rows = spelling.split("/").map((row) => [...row]);
  const [width, height] = [rows[0].length, rows.length];
  const isBoard =
    height > 1 && width > 1 && width * height <= 144 && rows.every((row) => row.length === width);
  if (!isBoard || /[\d\s]/.test(spelling)) return [];
  const board = shape("svg", {
    class: "board",
    viewBox: `-0.05 -0.05 ${width + 0.1} ${height + 0.1}`,
    "aria-hidden": "true",
  });
  rows.forEach((row, y) =>
    row.forEach((sign, x) => {
      board.append(shape("rect", { x, y, width: 1, height: 1 }));
      if (sign !== ".") board.appendChild(shape("text", { x: x + 0.5, y: y + 0.77 })).textContent = sign;
    }),
  );
  return [board];
}

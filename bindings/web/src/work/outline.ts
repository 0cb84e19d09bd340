// An outline as lines that can be changed one by one, so that its comments, order and spacing stay.

export interface OutlineNode {
  /** Its indent and its bullet. */
  indent: string;
  /** As typed. Under chance it ends in the probability. */
  move: string;
  /** A leaf, or who moves. */
  node: string;
  /** Without its quotes. */
  name: string;
  /** An estimate or a comment. */
  tail: string;
  /** The comments and empty lines above it. */
  above: string[];
  /** The line as it was typed, and its parts then. It is kept as long as they are. */
  typed?: [line: string, parts: string];
  parent: OutlineNode | null;
  children: OutlineNode[];
}

export interface Outline {
  root: OutlineNode;
  /** The lines after the last node. */
  below: string[];
}

const QUOTED = /"(?:\\.|[^"\\])*"|[“„][^“”]*[“”]|«[^»]*»|「[^」]*」/g;
const NO_NODE = /^\s*(#|\/\/|$)|^(players|sets)\s*[:：]/i;
const INDENT = /^[\s│├└─]*(?:[•◦▪‣*-]\s+(?=\D))?/;

export const unquoted = (text: string): string =>
  text.match(QUOTED)?.[0] === text ? text.slice(1, -1).replace(/\\(.)/g, "$1") : text;

const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;

/** In quotes, if the text has signs that mean something in an outline. */
export const protectedName = (text: string): string =>
  /[:："“„«「#~]|^[-*+•] |\/\//.test(text) ? quoted(text) : text;

export function newNode(parent: OutlineNode | null, node: string): OutlineNode {
  const step = parent?.parent ? parent.indent.slice(parent.parent.indent.length) || "  " : "  ";
  const indent = parent ? (parent.children[0]?.indent ?? step.replace(/\S/g, " ") + parent.indent) : "";
  return { indent, move: "", node, name: "", tail: "", above: [], parent, children: [] };
}

function spelt({ indent, move, node, name, tail }: OutlineNode): string {
  return `${indent}${move && `${move}: `}${node}${name && ` ${quoted(name)}`}${tail}`;
}

function readLine(line: string): OutlineNode {
  const indent = INDENT.exec(line)?.[0] ?? "";
  const text = line.slice(indent.length);
  // Signs inside quotes mean nothing.
  const masked = text.replace(QUOTED, (inside) => `"${"_".repeat(inside.length - 2)}"`);
  const [before = "", colonAtEnd = ""] =
    /^(.*?)(\s*[:：])?(?=(\s*~\s*[-\d./]+)?(\s+(#|\/\/).*|\s*)$)/.exec(masked)?.slice(1) ?? [];
  const colon = Math.max(before.lastIndexOf(":"), before.lastIndexOf("："));
  const named = /\S\s*("_*")$/.exec(before.slice(colon + 1))?.[1] ?? "";
  const end = before.length - named.length;
  const node: OutlineNode = {
    ...newNode(null, text.slice(colon + 1, end).trim()),
    indent,
    move: text.slice(0, Math.max(colon, 0)).trim(),
    name: unquoted(text.slice(end, before.length)),
    tail: text.slice(before.length + colonAtEnd.length),
  };
  return { ...node, typed: [line, spelt(node)] };
}

const widthOf = ({ indent }: OutlineNode): number =>
  indent.replace(/[•◦▪‣*-]\s+$/, "").replaceAll("\t", "    ").length;

/** Nothing, if the text is no outline with one root. */
export function readOutline(text: string): Outline | null {
  const open: OutlineNode[] = [];
  let [root, above] = [null as OutlineNode | null, [] as string[]];
  for (const line of text.split("\n")) {
    if (NO_NODE.test(line)) {
      above.push(line);
      continue;
    }
    const node = { ...readLine(line), above };
    above = [];
    while (open.some((ancestor) => widthOf(ancestor) >= widthOf(node))) open.pop();
    node.parent = open.at(-1) ?? null;
    if ((root && !node.parent) || /^[[{]|->|→/.test(node.node) || (!root && node.move)) return null;
    node.parent?.children.push(node);
    root ??= node;
    open.push(node);
  }
  return root && { root, below: above };
}

/** Nested lists of plain leaves. `levels` says who moves, from the root down. */
export function readLists(text: string, levels: string[]): Outline | null {
  const lines = text.split("\n");
  const tokens =
    lines
      .filter((line) => !NO_NODE.test(line))
      .join(" ")
      .match(/\([^()]*\)|[[\]]|[^\s,[\]()]+/g) ?? [];
  const top = newNode(null, "");
  let [at, depth] = [top, 0];
  if (tokens[0] !== "[" || tokens.some((token) => /["'{;]/.test(token))) return null;
  for (const token of tokens) {
    if (token === "]") {
      [at, depth] = [at.parent ?? top, depth - 1];
      continue;
    }
    const node = newNode(
      at === top ? null : at,
      token === "[" ? (levels[depth % levels.length] ?? "") : token,
    );
    at.children.push(node);
    if (token === "[") [at, depth] = [node, depth + 1];
  }
  const [root] = top.children;
  if (!root || top.children.length > 1 || depth !== 0) return null;
  root.above = lines.filter((line) => line.trim() && NO_NODE.test(line));
  return { root, below: [""] };
}

/** In the order of the lines. */
export const nodesUnder = (node: OutlineNode): OutlineNode[] => [node, ...node.children.flatMap(nodesUnder)];

export function outlineText({ root, below }: Outline): string {
  const lineOf = (node: OutlineNode): string =>
    node.typed?.[1] === spelt(node) ? node.typed[0] : spelt(node);
  return [...nodesUnder(root).flatMap((node) => [...node.above, lineOf(node)]), ...below].join("\n");
}

/** The names in the line `players:` or `sets:`. */
export function declared({ root }: Outline, keyword: string): string[] {
  const line = root.above.find((own) => own.toLowerCase().startsWith(keyword)) ?? "";
  const names = line.replace(/^[^:：]*[:：]|\s#.*/g, "").match(/\s*"[^"]*"|[^,;，]+/g) ?? [];
  return names.map((name) => unquoted(name.trim())).filter(Boolean);
}

export function declare({ root }: Outline, keyword: string, names: string[]): void {
  const at = root.above.findIndex((own) => own.toLowerCase().startsWith(keyword));
  const listed = names.map((name) => (/[,;]/.test(name) ? quoted(name) : protectedName(name)));
  const lines = names.length > 0 ? [`${keyword}: ${listed.join(", ")}`] : [];
  root.above.splice(at < 0 ? root.above.length : at, at < 0 ? 0 : 1, ...lines);
}

// The text in the editor, and the file that holds it. The engine takes a file's format and title from its name.

import { EXAMPLES } from "./examples.ts";
import { ANNOTATIONS, isLists, NODE_OPTIONS, sourceOf, type Work, without } from "./work.ts";

interface Notation {
  /** Matches a text's opening, after its comments. */
  opening: RegExp;
  /** The endings of the files that may hold it. */
  endings: RegExp;
  file: string;
}

const TYPED_TREE = "tree.tree";
const OPENING_LENGTH = 2000;
const GRAPH_ENDINGS = /\.(edges|csv|tsv|dot|gv)$/i;

/** The first that matches counts. */
const NOTATIONS: Notation[] = [
  { opening: /^EFG\s/, endings: /\.efg$/i, file: "tree.efg" },
  { opening: /^(strict\s+)?(di)?graph\b[^\n]*\s*\{/i, endings: /\.(dot|gv)$/i, file: "graph.dot" },
  { opening: /^[[{][^\]}\n"']*[\]}]\s*(->|→)/, endings: /\.edges$/i, file: "graph.edges" },
  { opening: /^((\w+\s*=\s*)?[[［{]|[\d ,.-]+\])/, endings: /\.(tree|txt|json)$/i, file: TYPED_TREE },
  { opening: /^[^#\n]*(->|→)/, endings: /\.edges$/i, file: "graph.edges" },
  {
    opening: /^(\w+\s*=\s*\(|\(\s*['"(]|[^\s:]+\s*:\s*\[)/,
    endings: /\.(tree|txt|json)$/i,
    file: TYPED_TREE,
  },
  {
    opening: /^(players\s*:|(max|min|chance):?[ \t]*(\n|$)|[^\n,;{]*\n\s*^[ \t\u3000]+\S)/im,
    endings: /\.(tree|txt)$/i,
    file: TYPED_TREE,
  },
];

/** These could be lines of another notation, so every line must agree, and they count only for a new text. */
const PLAIN_NOTATIONS: Notation[] = [
  {
    opening: /^(([^\s:,;"]+ +[^\s:,;"]+|\d+(,\d+)+ +[\d,]+) *(\n+|$))+$/,
    endings: /\.edges$/i,
    file: "graph.edges",
  },
  { opening: /^([^\n:>,;]+[,;][^\n>]*(\n+|$))+$/, endings: /\.(csv|tsv)$/i, file: "graph.csv" },
];

function sharesLine(before: string, text: string): boolean {
  const lines = new Set(before.slice(0, OPENING_LENGTH).match(/^[^#\s].*/gm));
  return text
    .slice(0, OPENING_LENGTH)
    .split("\n")
    .some((line) => lines.has(line));
}

function notationOf(text: string, notations: Notation[]): Notation | undefined {
  const start = text.search(/^[ \t]*[^#\s]/m);
  const opening = start < 0 ? "" : text.slice(start, start + OPENING_LENGTH).trimStart();
  return notations.find((notation) => opening.search(notation.opening) === 0);
}

export const isGraph = (name: string): boolean => GRAPH_ENDINGS.test(name);

/** What the editor shows. */
export function textOf(work: Work): string {
  const name = work.game[0] ?? "";
  return isLists(name) ? name : (work.files[name] ?? "");
}

/** A file keeps its name until its text turns to another notation. An example's name goes at the first edit. */
function fileFor(name: string, before: string, text: string, rulesName: string): string {
  const isBorrowed = isLists(name) || EXAMPLES[name] === before;
  if (sourceOf(name) === "rules") return isBorrowed ? `${rulesName}.star` : name;
  const possible = sharesLine(before, text) ? NOTATIONS : [...NOTATIONS, ...PLAIN_NOTATIONS];
  const [earlier, notation] = [notationOf(before, possible), notationOf(text, possible)];
  if (isBorrowed) return (notation ?? earlier)?.file ?? TYPED_TREE;
  return !notation || notation === earlier || notation.endings.test(name) ? name : notation.file;
}

function unused(name: string, files: Work["files"]): string {
  let free = name;
  for (let count = 2; Object.hasOwn(files, free); count++) free = name.replace(/(?=\.\w+$)/, `-${count}`);
  return free;
}

/** An edit may give the nodes of a tree other letters, so the options that name nodes wait to be placed again. */
function loosened(work: Work): Work {
  const names = [...ANNOTATIONS, ...NODE_OPTIONS];
  const options = work.options.filter(([name]) => names.includes(name));
  if (options.length === 0) return work;
  const loose = { name: work.game[0] ?? "", text: textOf(work), options };
  return { ...without(work, ...names), loose: [...(work.loose ?? []), loose] };
}

/** The work with this outline in place of its tree. Lists may have said who moves, which the outline now does. */
export function withOutline(work: Work, text: string): Work {
  const [name = "", ...rest] = work.game;
  const isBorrowed = !/\.(tree|txt)$/i.test(name) || EXAMPLES[name] === textOf(work);
  const others = Object.fromEntries(Object.entries(work.files).filter(([other]) => other !== name));
  const file = isBorrowed ? unused(TYPED_TREE, others) : name;
  const game = [file, ...rest.filter((word) => !word.startsWith("levels="))];
  return { ...loosened(work), game, files: { ...others, [file]: text } };
}

/** Lists on one line need no file, so that the command for them is complete. `rulesName` heads new rules. */
export function withText(work: Work, text: string, rulesName: string): Work {
  const [name = "", ...rest] = work.game;
  const before = textOf(work);
  const own = isLists(name) && work.files[TYPED_TREE] === name ? TYPED_TREE : name;
  const others = Object.fromEntries(Object.entries(work.files).filter(([other]) => other !== own));
  const file = fileFor(name, before, text, rulesName);
  const isInline = file === TYPED_TREE && isLists(text);
  const word = isInline ? text : unused(file, others);
  const keepsNames = sourceOf(name) === "rules" || (isGraph(name) && isGraph(word));
  return {
    ...(keepsNames ? work : loosened(work)),
    game: [word, ...rest],
    files: isInline ? others : { ...others, [word]: text },
  };
}

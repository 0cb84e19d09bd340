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
  { opening: /^[^#\n]*(->|→)/, endings: /\.edges$/i, file: "graph.edges" },
  { opening: /^(\w+\s*=\s*)?[[［]/, endings: /\.(tree|txt|json)$/i, file: TYPED_TREE },
  {
    opening: /^(players\s*:|(max|min|chance):?[ \t]*(\n|$)|[^\n,;{]*\n\s*^[ \t\u3000]+\S)/im,
    endings: /\.(tree|txt)$/i,
    file: TYPED_TREE,
  },
  // These two are plain enough to be a line of anything, so every line must agree.
  { opening: /^([^\n:>,;]+[,;][^\n>]*(\n+|$))+$/, endings: /\.(csv|tsv)$/i, file: "graph.csv" },
  { opening: /^([^\s:,;"]+ +[^\s:,;"]+ *(\n+|$))+$/, endings: /\.edges$/i, file: "graph.edges" },
];

function notationOf(text: string): Notation | undefined {
  const start = text.search(/^[ \t]*[^#\s]/m);
  const opening = start < 0 ? "" : text.slice(start, start + OPENING_LENGTH).trimStart();
  return NOTATIONS.find((notation) => opening.search(notation.opening) === 0);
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
  const [earlier, notation] = [notationOf(before), notationOf(text)];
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

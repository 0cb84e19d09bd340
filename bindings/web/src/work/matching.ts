// Which node of an edited tree is which node of the tree before. Where that is in doubt, a node has no match.

import type { Option } from "../engine/protocol.ts";
import { ANNOTATIONS } from "./work.ts";

export interface TreeNode {
  spelling: string;
  /** The name that the user has given it, if any. */
  name: string | null;
  move: string;
  /** The same, if the user has named it. */
  ownMove: string | null;
  /** A leaf's score. */
  score: string;
  children: TreeNode[];
}

/** Each node comes after its parent. */
export type Tree = TreeNode[];
type Key = (node: TreeNode) => string | number | null | undefined;

/** Equal subtrees get equal numbers. */
function shapesOf(nodes: TreeNode[]): Map<TreeNode, number> {
  const [numbers, shapes] = [new Map<string, number>(), new Map<TreeNode, number>()];
  for (const node of nodes.toReversed()) {
    const shape = JSON.stringify([node.score, node.children.map((one) => [one.ownMove, shapes.get(one)])]);
    if (!numbers.has(shape)) numbers.set(shape, numbers.size);
    shapes.set(node, numbers.get(shape) ?? 0);
  }
  return shapes;
}

/** Null stands for a key that several nodes have. */
function byKey(nodes: TreeNode[], key: Key): Map<ReturnType<Key>, TreeNode | null> {
  const found = new Map<ReturnType<Key>, TreeNode | null>();
  for (const node of nodes) found.set(key(node), found.has(key(node)) ? null : node);
  found.delete(null);
  return found;
}

export function matches(before: Tree, after: Tree): Map<TreeNode, TreeNode> {
  const shapes = shapesOf([...before, ...after]);
  const shape = (node: TreeNode): number | undefined => shapes.get(node);
  const [pairs, taken] = [new Map<TreeNode, TreeNode>(), new Set<TreeNode>()];
  const pair = (old?: TreeNode | null, now?: TreeNode | null): boolean => {
    if (!old || !now || pairs.has(old) || taken.has(now)) return false;
    pairs.set(old, now);
    taken.add(now);
    return true;
  };
  const free = (nodes: TreeNode[]): TreeNode[] =>
    nodes.filter((node) => !pairs.has(node) && !taken.has(node));
  const pairBy = (key: Key, olds: TreeNode[], nows: TreeNode[]): void => {
    const found = byKey(free(nows), key);
    for (const [value, old] of byKey(free(olds), key)) pair(old, found.get(value));
  };
  const areAlike = (old: TreeNode, now: TreeNode): boolean => {
    const own = new Set(now.children.map(shape));
    const shared = old.children.filter((child) => own.has(shape(child))).length;
    return 2 * shared > Math.min(old.children.length, now.children.length) && shared > 0;
  };
  const pairChildren = (olds: TreeNode[], nows: TreeNode[]): void => {
    pairBy((node) => node.ownMove, olds, nows);
    // What is unchanged at either end comes first, which tells equal siblings apart.
    for (const [from, step] of [
      [0, 1],
      [-1, -1],
    ] as const) {
      for (let at: number = from; ; at += step) {
        const [old, now] = [olds.at(at), nows.at(at)];
        if (!old || !now || shape(old) !== shape(now)) break;
        pair(old, now);
      }
    }
    pairBy(shape, olds, nows);
    for (const old of free(olds).filter(({ children }) => children.length > 0)) {
      const alike = free(nows).filter((now) => areAlike(old, now));
      if (alike.length === 1) pair(old, alike[0]);
    }
    // A node that is typed over is still that node, as long as its siblings show where it is.
    const hasLandmark = olds.length === 1 || olds.some((old, at) => pairs.get(old) === nows[at]);
    if (olds.length === nows.length && hasLandmark)
      for (const [at, old] of olds.entries()) pair(old, nows[at]);
  };

  pairBy((node) => node.name, before, after);
  const branch: Key = (node) => (node.children.length > 1 ? shape(node) : null);
  // The tree may have got a new root above it, or have been cut down to one branch.
  pairBy(branch, before.slice(0, 1), after);
  pairBy(branch, before, after.slice(0, 1));
  pair(before[0], after[0]);
  for (const old of before) pairBy((node) => node.ownMove, old.children, pairs.get(old)?.children ?? []);
  // Any other branch may have been moved anywhere.
  pairBy(branch, before, after);
  for (const old of before) pairChildren(old.children, pairs.get(old)?.children ?? []);
  return pairs;
}

/** By its spelling, or by a path of spellings, names and moves. */
function nodeNamed(tree: Tree, text: string): TreeNode | undefined {
  const spelt = tree.find(({ spelling }) => spelling === text.trim());
  if (spelt) return spelt;
  let here = tree[0];
  for (const [index, step] of text.split(">").entries()) {
    if (index === 0 && here?.spelling === step.trim()) continue;
    const children: TreeNode[] = here?.children ?? [];
    here =
      children.find(({ spelling }) => spelling === step.trim()) ??
      children.find(({ move }) => move === step.trim());
  }
  return here;
}

/** The options with their nodes as `after` spells them, and those whose node is gone. */
export function moved(options: Option[], before: Tree, after: Tree): { placed: Option[]; left: Option[] } {
  const pairs = matches(before, after);
  const [placed, left]: [Option[], Option[]] = [[], []];
  for (const [name, value] of options) {
    const text = value ?? "";
    const end = ANNOTATIONS.includes(name) ? text.search(/=|$/) : text.length;
    const old = nodeNamed(before, text.slice(0, end));
    const now = old && pairs.get(old);
    // A name that several nodes share does not change with an edit.
    if (!old) placed.push([name, value]);
    else if (now) placed.push([name, now.spelling + text.slice(end)]);
    else left.push([name, value]);
  }
  return { placed, left };
}

// The changes that clicks make to a tree. Each leaves a tree that can be drawn.

import type { Step } from "../jobs/nodes.ts";
import { say } from "../words.ts";
import {
  declare,
  declared,
  newNode,
  nodesUnder,
  type Outline,
  type OutlineNode,
  protectedName,
  readLists,
  readOutline,
  unquoted,
} from "./outline.ts";
import { isGraph, textOf } from "./typing.ts";
import { has, settingOf, sourceOf, type Work } from "./work.ts";

export const CHANCE = "chance";
const LONGEST_TEXT = 50_000;
const ODDS = /^(.*?)\s*(\S+)$/;
/** Their nodes are the lines of the text, in its order. */
const PLAIN_VIEWS = ["", "dag", "tree", "pruned"];

export const isLeaf = (node: OutlineNode): boolean => node.children.length === 0;
export const isChance = (node: OutlineNode | null): boolean => node?.node.toLowerCase() === CHANCE;
const isScorer = (player: string): boolean => /^(max|min)$/i.test(player);
const numbered = (seat: number): string => say("build.player", { n: seat + 1 });
const leavesOf = ({ root }: Outline): OutlineNode[] => nodesUnder(root).filter(isLeaf);

export function outlineOf(work: Work): Outline | null {
  const [text, name = ""] = [textOf(work), ...work.game];
  if (sourceOf(name) !== "tree" || isGraph(name) || /\.efg$/i.test(name) || text.length > LONGEST_TEXT)
    return null;
  const given = work.game.find((word) => word.startsWith("levels="))?.slice("levels=".length);
  const levels = (given ?? "max,min")
    .split(",")
    .map((level) => (isScorer(level) ? level.toUpperCase() : level));
  if (!levels.every((level) => isScorer(level) || level === CHANCE)) return null;
  const lists = readLists(text, levels);
  if (!lists) return given ? null : readOutline(text);
  nodesUnder(lists.root).filter(isChance).forEach(shareEqually);
  // With more payoffs, more players take turns.
  return (payoffsOf(leavesOf(lists)[0])?.length ?? 2) > 2 ? null : lists;
}

export function canBuild(work: Work): boolean {
  const isMoved =
    has(work, "order") || has(work, "from") || work.game.some((word) => /^(shuffle|ways)=|^\+$/.test(word));
  return !isMoved && PLAIN_VIEWS.includes(settingOf(work, "view")) && outlineOf(work) !== null;
}

/** The name of the move that leads here, and under chance its probability. */
export function moveOf(node: OutlineNode): [name: string, odds: string] {
  const [, name = "", odds = ""] = isChance(node.parent) ? (ODDS.exec(node.move) ?? []) : ["", node.move];
  return [unquoted(name), odds];
}

export function setMove(node: OutlineNode, name: string, odds = moveOf(node)[1]): void {
  node.move = `${protectedName(name.trim())} ${odds.replace(/\s/g, "")}`.trim();
}

/** The places of a drawn node's line among its siblings, from the root down. An information set may reorder moves. */
export function pathOf({ root }: Outline, way: Step[]): number[] {
  let at: OutlineNode | undefined = root;
  return way.map(([name, place]) => {
    const namesakes = at?.children.filter((child) => moveOf(child)[0] === name) ?? [];
    const found =
      namesakes.length === 1 && namesakes[0] ? (at?.children.indexOf(namesakes[0]) ?? place) : place;
    at = at?.children[found];
    return found;
  });
}

export const nodeAt = ({ root }: Outline, path: number[]): OutlineNode | undefined =>
  path.reduce<OutlineNode | undefined>((at, place) => at?.children[place], root);

/** In the order of their payoffs. */
export function playersOf(outline: Outline): string[] {
  const owners = nodesUnder(outline.root).filter((node) => !isLeaf(node) && !isChance(node));
  const names = [...new Set([...declared(outline, "players"), ...owners.map(({ node }) => unquoted(node))])];
  if (names.every(isScorer)) return ["MAX", "MIN"];
  const seats = Math.max(2, names.length, payoffsOf(leavesOf(outline)[0])?.length ?? 0);
  return Array.from({ length: seats }, (_, seat) => names[seat] ?? numbered(seat));
}

/** Nothing, if the leaf has one score. */
export function payoffsOf(leaf: OutlineNode | undefined): string[] | null {
  const inside = /^\((.*[,;].*)\)$/.exec(leaf?.node ?? "")?.[1];
  return inside?.split(inside.includes(";") ? ";" : ",").map((payoff) => payoff.trim()) ?? null;
}

/** A field holds one number, so a comma in it is a decimal one. */
const amount = (text: string): string =>
  text
    .trim()
    .replace(/^(-?\d+),(\d+)$/, "$1.$2")
    .replace(/[:#"]/g, "") || "0";

export function setPayoffs(leaf: OutlineNode, payoffs: string[]): void {
  leaf.node = payoffs.length > 1 ? `(${payoffs.map(amount).join(", ")})` : amount(payoffs[0] ?? "");
}

/** Whether one score for each leaf would say all that the payoffs do. */
export const isZeroSum = (outline: Outline): boolean =>
  leavesOf(outline).every((leaf) => (payoffsOf(leaf) ?? []).reduce((sum, own) => sum + Number(own), 0) === 0);

/** Gives every leaf so many payoffs, or with 1 a score. A score is what the second player loses. */
export function setWidth(outline: Outline, width: number): void {
  for (const leaf of leavesOf(outline)) {
    const [own, score] = [payoffsOf(leaf), Number(leaf.node)];
    const known = own ?? [leaf.node, String(Number.isNaN(score) ? 0 : 0 - score)];
    if ((own?.length ?? 1) !== width)
      setPayoffs(
        leaf,
        Array.from({ length: width }, (_, seat) => known[seat] ?? "0"),
      );
  }
}

/** Runs a change, and keeps each payoff with its player if the change alters their order. */
function keepingPayoffs(outline: Outline, change: () => void): void {
  const before = playersOf(outline);
  change();
  const after = playersOf(outline);
  const isReordered = after.some((player, seat) => before.includes(player) && before[seat] !== player);
  const hasPayoffs = payoffsOf(leavesOf(outline)[0]) !== null;
  if (hasPayoffs && isReordered) declare(outline, "players", [...new Set([...before, ...after])]);
  const seats = playersOf(outline).length;
  if (hasPayoffs || seats > 2) setWidth(outline, seats);
}

function shareEqually({ children }: OutlineNode): void {
  for (const child of children)
    setMove(child, moveOf(child)[0], children.length > 1 ? `1/${children.length}` : "1");
}

const isEqual = ({ children }: OutlineNode): boolean =>
  new Set(children.map((child) => moveOf(child)[1])).size < 2;

/** The nodes of its information set, or just itself. */
export function setOf(outline: Outline, node: OutlineNode): OutlineNode[] {
  const isMember = (other: OutlineNode): boolean => !isLeaf(other) && other.name === node.name;
  return declared(outline, "sets").includes(node.name) ? nodesUnder(outline.root).filter(isMember) : [node];
}

function nextPlayer(outline: Outline, node: OutlineNode): string {
  const players = playersOf(outline);
  let last = node.parent;
  while (isChance(last)) last = last?.parent ?? null;
  const seat = last
    ? players.findIndex((name) => name.toLowerCase() === unquoted(last.node).toLowerCase())
    : -1;
  return protectedName(players[(seat + 1) % players.length] ?? "MAX");
}

/** The nodes of a set have the same moves, so each gets one. */
export function addMove(outline: Outline, node: OutlineNode): void {
  const zero = payoffsOf(leavesOf(outline)[0])?.map(() => "0");
  keepingPayoffs(outline, () => {
    for (const member of setOf(outline, node)) {
      const child = newNode(member, isLeaf(member) ? member.node : zero ? `(${zero.join(", ")})` : "0");
      if (isLeaf(member)) member.node = nextPlayer(outline, member);
      const wasEqual = isEqual(member);
      member.children.push(child);
      if (isChance(member) && wasEqual) shareEqually(member);
      else if (isChance(member)) setMove(child, "", "0");
    }
  });
}

/** The lines that stand for one move at each node of a set. */
function twinsOf(outline: Outline, node: OutlineNode): OutlineNode[] {
  const place = node.parent?.children.indexOf(node) ?? 0;
  const twin = ({ children }: OutlineNode): OutlineNode | undefined =>
    (node.move ? children.find(({ move }) => move === node.move) : undefined) ?? children[place];
  const members = node.parent ? setOf(outline, node.parent) : [];
  return members.flatMap((member) => (member === node.parent ? node : (twin(member) ?? [])));
}

export function nameMove(outline: Outline, node: OutlineNode, name: string): void {
  for (const twin of twinsOf(outline, node)) setMove(twin, name);
}

/** Comments on lines of their own stay. */
export function remove(outline: Outline, node: OutlineNode): void {
  keepingPayoffs(outline, () => {
    for (const twin of twinsOf(outline, node)) {
      const [parent, lines, gone] = [twin.parent ?? twin, nodesUnder(outline.root), nodesUnder(twin)];
      const next = lines[lines.indexOf(twin) + gone.length];
      (next?.above ?? outline.below).unshift(...gone.flatMap(({ above }) => above));
      const wasEqual = isEqual(parent);
      parent.children = parent.children.filter((child) => child !== twin);
      if (isLeaf(parent)) parent.node = gone.find(isLeaf)?.node ?? "0";
      else if (isChance(parent) && wasEqual) shareEqually(parent);
    }
    dropEmptySets(outline);
  });
}

function dropEmptySets(outline: Outline): void {
  const inner = nodesUnder(outline.root).filter((node) => !isLeaf(node));
  const sets = declared(outline, "sets");
  const kept = sets.filter((set) => inner.filter(({ name }) => name === set).length > 1);
  if (kept.length < sets.length) declare(outline, "sets", kept);
}

/** A new name for MAX, MIN, a numbered player or one who moves nowhere else is that player's from now on. */
export function setOwner(outline: Outline, node: OutlineNode, owner: string): void {
  const [players, old] = [playersOf(outline), unquoted(node.node)];
  const isUnnamed = isScorer(old) || old === numbered(players.indexOf(old));
  const isNew = owner !== CHANCE && !isScorer(owner) && !players.includes(owner);
  const members = setOf(outline, node);
  const movesElsewhere = nodesUnder(outline.root).some(
    (other) => !isLeaf(other) && other.node === node.node && !members.includes(other),
  );
  if (isNew && !isChance(node) && (isUnnamed || !movesElsewhere)) {
    rename(outline, old, owner);
    return;
  }
  keepingPayoffs(outline, () => {
    if (owner === CHANCE) join(outline, node, null);
    for (const member of setOf(outline, node)) {
      const names = member.children.map((child) => moveOf(child)[0]);
      const wasChance = isChance(member);
      member.node = protectedName(owner);
      if (wasChance === isChance(member)) continue;
      member.children.forEach((child, place) => {
        setMove(child, names[place] ?? "", isChance(member) ? "1" : "");
      });
      if (isChance(member)) shareEqually(member);
    }
    const listed = declared(outline, "players");
    if (isNew && listed.length > 0) declare(outline, "players", [...listed, owner]);
  });
}

/** Named players have payoffs of their own, unless scores have been typed already. */
function rename(outline: Outline, old: string, name: string): void {
  const players = playersOf(outline);
  const names = players.map((player, seat) =>
    player.toUpperCase() === old.toUpperCase() ? name : isScorer(player) ? numbered(seat) : player,
  );
  for (const node of nodesUnder(outline.root).filter((own) => !isLeaf(own))) {
    const seat = players.findIndex((player) => player.toLowerCase() === unquoted(node.node).toLowerCase());
    node.node = seat < 0 ? node.node : protectedName(names[seat] ?? name);
  }
  if (declared(outline, "players").length > 0 || playersOf(outline).join() !== names.join()) {
    declare(outline, "players", names);
  }
  if (leavesOf(outline).every(({ node }) => node === "0")) setWidth(outline, names.length);
}

/** The nodes that the player could be unable to tell from this one. */
export function alikeNodes(outline: Outline, node: OutlineNode): OutlineNode[] {
  const isApart = (other: OutlineNode): boolean =>
    !nodesUnder(other).includes(node) && !nodesUnder(node).includes(other);
  const isAlike = (other: OutlineNode): boolean =>
    other.node === node.node && other.children.length === node.children.length;
  return isLeaf(node) || isChance(node) ? [] : nodesUnder(outline.root).filter(isAlike).filter(isApart);
}

/** Puts the node in the information set of `other`, whose moves' names it takes, or in none. */
export function join(outline: Outline, node: OutlineNode, other: OutlineNode | null): void {
  const sets = declared(outline, "sets");
  if (sets.includes(node.name)) node.name = "";
  if (other && !sets.includes(other.name)) {
    const used = nodesUnder(outline.root).map(({ name }) => name);
    const free = used.map((_, index) => `I${index + 1}`).find((name) => !used.includes(name));
    other.name =
      other.name && used.filter((name) => name === other.name).length === 1 ? other.name : (free ?? "I");
    declare(outline, "sets", [...sets, other.name]);
  }
  if (other) {
    node.name = other.name;
    const moves = ({ children }: OutlineNode): string =>
      children
        .map(({ move }) => move)
        .sort()
        .join("\n");
    const [from, to] = other.children.some(({ move }) => move) ? [other, node] : [node, other];
    if (moves(from) !== moves(to)) {
      to.children.forEach((child, place) => {
        child.move = from.children[place]?.move ?? "";
      });
    }
  }
  dropEmptySets(outline);
}

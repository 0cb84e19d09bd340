// The store, links and the matching of nodes against simple models, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { dice, oneOf } from "./chance.js";

/** @import {Desk} from "../src/work/desk.ts" */
/** @import {TreeNode} from "../src/work/matching.ts" */
/** @import {Work} from "../src/work/work.ts" */

const { outputFiles } = buildSync({
  entryPoints: [fileURLToPath(new URL("units.ts", import.meta.url))],
  bundle: true,
  write: false,
  format: "esm",
  loader: { ".star": "text", ".tree": "text", ".edges": "text" },
});
/** @type {typeof import("./units.ts")} */
const studio = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);

const DECLARED = { draw: ["title", "note", "view"].map((name) => /** @type {any} */ ({ name })) };

class FakeStorage {
  /** @type {Map<string, string>} */
  items = new Map();
  isFull = false;
  get length() {
    return this.items.size;
  }
  key = (/** @type {number} */ index) => [...this.items.keys()][index] ?? null;
  getItem = (/** @type {string} */ key) => this.items.get(key) ?? null;
  removeItem = (/** @type {string} */ key) => void this.items.delete(key);
  clear = () => this.items.clear();
  /** @param {string} key @param {string} value */
  setItem(key, value) {
    if (this.isFull) throw new Error("full");
    this.items.set(key, value);
  }
}

/** Each thing that is typed holds a number of its own, which begins with 77. @param {unknown} value */
const marksIn = (value) => new Set(JSON.stringify(value).match(/\b77\d{4}\b(?!-)/g));

/**
 * The model: a tab has a list of states and a place in it. A mark is owed from when it is typed until
 * the tab that typed it types over it or undoes it.
 * @typedef {{desk: Desk, inTab: FakeStorage, states: Work[], at: number, typed: Set<string>}} Tab
 * @param {number} seed
 */
function play(seed) {
  const [roll, lasting] = [dice(seed), new FakeStorage()];
  /** @type {Tab[]} */
  const tabs = [];
  /** @type {Set<string>} */
  const owed = new Set();
  let count = 770000;
  const deskOn = (/** @type {FakeStorage} */ inTab) =>
    new studio.Desk(
      () => lasting,
      () => inTab,
      studio.FIRST,
    );
  const mark = (/** @type {Tab} */ tab) => {
    owed.add(`${++count}`);
    tab.typed.add(`${count}`);
    return count;
  };
  /** @param {Tab} tab @param {Work} before */
  const release = (tab, before) => {
    const kept = marksIn(tab.desk.work);
    for (const gone of marksIn(before)) if (!kept.has(gone) && tab.typed.has(gone)) owed.delete(gone);
  };
  /** @param {Tab} tab @param {"change" | "replace" | "begin"} how @param {Work} work */
  const step = (tab, how, work) => {
    if (how !== "begin" && JSON.stringify(work) === JSON.stringify(tab.desk.work)) return;
    tab.desk[how](work);
    tab.states.splice(++tab.at, Infinity, work);
  };
  /** @param {Tab} tab @param {import("../src/work/stored.ts").Draft} draft */
  const open = (tab, draft) => {
    tab.desk.open(draft);
    tab.states.splice(++tab.at, Infinity, draft.work);
  };
  const newTab = () => {
    const inTab = new FakeStorage();
    const desk = deskOn(inTab);
    desk.show(desk.drafts.all()[0] ?? studio.newDraft(studio.FIRST));
    tabs.push({ desk, inTab, states: [desk.work], at: 0, typed: new Set() });
  };
  /** @param {Tab} tab @param {"undo" | "redo"} way */
  const travel = (tab, way) => {
    const before = tab.desk.work;
    tab.desk.travel(way);
    tab.at = Math.max(0, Math.min(tab.states.length - 1, tab.at + (way === "undo" ? -1 : 1)));
    release(tab, before);
  };
  /** @type {Record<string, (tab: Tab, work: Work) => void>} */
  const actions = {
    type(tab, work) {
      const source = studio.sourceOf(work.game[0] ?? "");
      if (source === "game") return;
      const own = mark(tab);
      const texts = source === "rules" ? [`# ${own}`] : [`[${own}]`, `MAX\n  ${own}`, `a -> ${own}`];
      const next = studio.withText(work, oneOf(roll, texts), "game");
      // Only the text in the editor may go.
      const text = marksIn([work.game[0], work.files[work.game[0] ?? ""]]);
      assert.deepEqual(
        [...marksIn(work)].filter((one) => !text.has(one) && !marksIn(next).has(one)),
        [],
      );
      step(tab, "change", next);
      release(tab, work);
    },
    note: (tab, work) => step(tab, "change", studio.adding(work, ["note", `N${count % 1000}=${mark(tab)}`])),
    title(tab, work) {
      step(tab, "change", studio.setting(work, "title", `${mark(tab)}`));
      release(tab, work);
    },
    source(tab, work) {
      const source = oneOf(roll, /** @type {const} */ (["game", "tree", "rules"]).slice());
      if (source === studio.sourceOf(work.game[0] ?? "")) return;
      step(tab, "change", studio.withSource(work, source, studio.STARTERS[source]));
    },
    pick: (tab, work) =>
      step(tab, "replace", studio.withGame(work, { game: [`game${roll(3)}`], options: [] })),
    command(tab, work) {
      const game = roll(2) ? work.game : [`[${mark(tab)}]`];
      step(tab, "replace", studio.withCommand(work, { command: "draw", game, options: [] }, DECLARED));
    },
    link(tab) {
      const { work } = oneOf(roll, tabs).desk;
      const found = studio.readLink(studio.linkTo(work, work.files) ?? "");
      assert.deepEqual([found?.files, found?.isCut], [work.files, false]);
      open(tab, studio.newDraft(work));
    },
    resume(tab) {
      const draft = oneOf(roll, tab.desk.drafts.all());
      if (draft) open(tab, draft);
    },
    undo: (tab) => travel(tab, "undo"),
    redo: (tab) => travel(tab, "redo"),
    reload(tab) {
      tab.desk.suspend();
      tab.desk = deskOn(tab.inTab);
      assert.ok(tab.desk.resume());
    },
    newTab,
    // With unsaved work the page warns, and the user stays.
    close: (tab) => void (tab.desk.drafts.unsaved.value.length || tabs.splice(tabs.indexOf(tab), 1)),
    fill() {
      lasting.isFull = seed % 3 === 0 && !lasting.isFull;
    },
  };
  const names = [...Object.keys(actions), "type", "type", "source", "undo"];
  /** @type {string[]} */
  const log = [];
  for (let turn = 0; turn < 80; turn++) {
    if (tabs.length === 0) newTab();
    const [tab, name] = [oneOf(roll, tabs), oneOf(roll, names)];
    log.push(`${tabs.indexOf(tab)}:${name}`);
    actions[name]?.(tab, tab.desk.work);
    /** @type {string} */
    const story = `seed ${seed}: ${log.join(" ")}`;
    for (const { desk, states, at } of tabs) assert.deepEqual(desk.work, states[at], story);
    const drafts = [
      deskOn(new FakeStorage()).drafts.all(),
      ...tabs.map(({ desk }) => desk.drafts.unsaved.value),
    ];
    const kept = marksIn(drafts.flat().map(({ work }) => work));
    assert.deepEqual(
      [...owed].filter((one) => !kept.has(one)),
      [],
      story,
    );
  }
}

test("random edits, tabs, links, reloads and full storage lose nothing, and each change can be undone", () => {
  for (let seed = 1; seed <= 200; seed++) play(seed);
});

test("two tabs that edit by turns keep one draft each", () => {
  const lasting = new FakeStorage();
  const desks = [0, 1].map(
    () =>
      new studio.Desk(
        () => lasting,
        () => new FakeStorage(),
        studio.FIRST,
      ),
  );
  for (let turn = 0; turn < 20; turn++) {
    if (turn === 1) desks[1]?.show(desks[1].drafts.all()[0] ?? assert.fail());
    desks[turn % 2]?.change(studio.setting(studio.FIRST, "title", `${turn}`));
  }
  const titles = desks[0]?.drafts.all().map(({ work }) => studio.settingOf(work, "title"));
  assert.deepEqual(titles?.sort(), ["18", "19"]);
});

test("a link that is cut anywhere is whole in meaning, or is known to be cut", () => {
  const work = studio.adding(
    { ...studio.STARTERS.rules, game: ["a.star", "n=12", "+", "nim"] },
    ["title", "ж 100%"],
    ["misere", null],
  );
  for (const files of [{}, work.files]) {
    const hash = studio.linkTo(work, files) ?? "";
    const whole = studio.readLink(hash);
    assert.equal(whole?.isCut, false);
    for (let length = 2; length < hash.length; length++) {
      let found;
      try {
        found = studio.readLink(hash.slice(0, length));
      } catch (error) {
        assert.equal(/** @type {Error} */ (error).message, "link.damaged");
        continue;
      }
      if (!found?.isCut) assert.deepEqual(found, whole, hash.slice(0, length));
    }
  }
});

test("typing key by key leaves a file its name, and a new text finds its notation", () => {
  /** @param {string} name @param {string} text @param {string} added */
  const nameAfter = (name, text, added) => {
    /** @type {Work} */
    let work = { command: "draw", game: [name], options: [], files: { [name]: text } };
    for (let end = 0; end <= added.length; end++)
      work = studio.withText(work, text + added.slice(0, end), "game");
    return work.game[0];
  };
  /** @type {[name: string, text: string, file: string][]} */
  const samples = [
    ["my.edges", "1,2 0,2\n1,2 1,1\n", "graph.edges"],
    ["my.edges", "[1] -> [2]\na b\n", "graph.edges"],
    ["my.csv", "from,to\nNew York,Rome\n", "graph.csv"],
    ["my.dot", "digraph {\n  a -> b\n}\n", "graph.dot"],
    ["my.txt", 'players: A, B\nA "start"\n  in: (1, 2)\n', "tree.tree"],
    ["my.json", "[[1,2],\n[3,4]]\n", "tree.tree"],
  ];
  for (const [name, text, file] of samples) {
    assert.equal(nameAfter(name, text, text), name);
    assert.equal(nameAfter("other.efg", "", text), file);
  }
});

test("a saved file that is cut, foreign or newer is refused", () => {
  const drafts = [studio.newDraft(studio.STARTERS.rules)];
  const text = studio.savedText(drafts);
  assert.deepEqual(studio.readSaved("a", text), drafts);
  for (const bad of [
    text.slice(0, -9),
    "null",
    "{}",
    text.replace('"files"', '"parked": {"tree": 1}, "files"'),
  ])
    assert.throws(() => studio.readSaved("a", bad), /saved.damaged/);
  assert.throws(() => studio.readSaved("a", '{"format": 2}'), /saved.newer/);
});

test("after a random edit of a tree, each note is on its own node, or aside if that is gone", () => {
  /** @typedef {TreeNode & {id: number, children: Known[]}} Known */
  for (let seed = 1; seed <= 2000; seed++) {
    const roll = dice(seed);
    let count = 0;
    /** @returns {Known} */
    const leaf = () => ({
      id: ++count,
      spelling: "",
      name: null,
      move: "",
      ownMove: null,
      score: `${count}`,
      children: [],
    });
    const grow = (/** @type {Known} */ node) =>
      Object.assign(node, { score: "", children: [leaf(), leaf()] });
    /** Spells the nodes by their places, as an edit then changes. @param {Known} root */
    const listed = (root) => {
      const nodes = [root];
      for (const node of nodes) nodes.push(.../** @type {Known[]} */ (node.children));
      for (const [place, node] of nodes.entries()) node.spelling = `n${place}`;
      return nodes;
    };
    const root = grow(leaf());
    for (let more = roll(8); more > 0; more--)
      grow(
        oneOf(
          roll,
          listed(root).filter(({ score }) => score),
        ),
      );
    const before = structuredClone(listed(root));
    const { children } = oneOf(
      roll,
      listed(root).filter(({ score }) => !score),
    );
    oneOf(roll, [
      () => children.splice(roll(3), 0, roll(2) ? leaf() : grow(leaf())),
      () => children.splice(roll(2), 1),
      () => children.reverse(),
      () =>
        Object.assign(
          oneOf(
            roll,
            listed(root).filter(({ score }) => score),
          ),
          { score: "0" },
        ),
      () =>
        grow(
          oneOf(
            roll,
            listed(root).filter(({ score }) => score),
          ),
        ),
    ])();
    const after = listed(root);
    const noteOn = (/** @type {Known} */ node) =>
      /** @type {[string, string]} */ (["note", `${node.spelling}=${node.id}`]);
    const now = (/** @type {Known} */ old) => after.filter(({ id }) => id === old.id);
    assert.deepEqual(
      studio.moved(before.map(noteOn), before, after),
      {
        placed: before.flatMap(now).map(noteOn),
        left: before.filter((old) => now(old).length === 0).map(noteOn),
      },
      `seed ${seed}`,
    );
  }
});

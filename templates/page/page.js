// Puts the page together: its modes, its buttons and its keys.
/* global ARROWS, Camera, Cursor, DATA, Figure, FoldMode, PlayMode, StepsMode */
/* global announce, byId, findTwins, followGestures, say */

/**
 * @typedef {object} Mode
 * @property {(chosen?: Vertex) => void} enter
 * @property {() => void} [leave]
 * @property {() => void} [refresh] Called when the marks have changed.
 * @property {(node?: Vertex) => void} [point]
 * @property {(node?: Vertex) => void} [choose] Without it, choosing a node reveals its mark.
 * @property {(direction: number) => void} [turn] Goes on or back, as a presenter's remote asks.
 */

const ZOOM_STEP = 1.4;
const PAN_STEP = 80;

for (const element of document.querySelectorAll("[data-word]")) {
  element.textContent = say(element.getAttribute("data-word") ?? "");
}
for (const element of document.querySelectorAll("[data-label]")) {
  element.ariaLabel = say(element.getAttribute("data-label") ?? "");
  if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
}
byId("bar").hidden = byId("panel").hidden = false;

const figure = new Figure(byId("figure"));
// The title would pop up as a tooltip wherever the pointer rests.
figure.svg.querySelector("title")?.remove();
figure.svg.setAttribute("role", "group");
figure.svg.ariaLabel = document.title;

const camera = new Camera(byId("stage"), figure.svg, figure.box);
const cursor = new Cursor(figure, camera, {
  point: (node) => mode.point?.(node),
  choose: (node) => (mode.choose ? mode.choose(node) : reveal(node)),
});

/** @type {Mode} */
const explore = {
  enter: () => explore.point?.(),
  refresh: () => explore.point?.(cursor.chosen),
  point(node) {
    const invitation = figure.isRevealed ? "" : say("reveal");
    if (!node) return announce(invitation || say(hasCopies ? "point" : "roam"));
    const count = figure.copiesOf(node.position).filter((copy) => copy.panel === 0).length;
    const position =
      DATA.play.positions.find((entry) => entry.position === node.position)?.label ?? node.position;
    announce(
      say("position", { position }),
      count > 1 ? say("copies", { count }) : "",
      node.part.known ? "" : invitation,
    );
  },
};
const hasCopies = figure.nodes.some((node) => figure.copiesOf(node.position).length > 1);
const foldSource = byId("fold-source").querySelector("svg") ? new Figure(byId("fold-source")) : figure;
const twins = findTwins(foldSource);
const fold = twins && new FoldMode(figure, foldSource, twins);
const steps = figure.hasMarks && DATA.play.rounds.length > 0 ? new StepsMode(figure, mark) : undefined;
const play = DATA.play.positions[0]?.moves.length > 0 ? new PlayMode(figure, camera, cursor) : undefined;
/** @type {Record<string, Mode | undefined>} */
const modes = { explore, fold, steps, play };
let mode = explore;
/** @type {Set<Vertex> | undefined} The marks to put back after stepping. */
let markedBeforeSteps;

/** @param {(node: Vertex) => boolean} isKnown */
function mark(isKnown) {
  figure.mark(isKnown);
  cursor.describe();
  byId("marks").textContent = say(figure.isRevealed ? "hide-marks" : "show-marks");
  mode.refresh?.();
}

/** @param {Vertex} [chosen] */
function reveal(chosen) {
  if (chosen && !chosen.part.known) mark((node) => node.part.known || node.position === chosen.position);
}

/** @param {string} name */
function switchTo(name) {
  const [next, chosen, marked] = [modes[name], cursor.chosen, markedBeforeSteps];
  if (!next) return;
  mode.leave?.();
  if (mode === play) camera.fit();
  if (mode === steps && marked) mark((node) => marked.has(node));
  if (next === steps) markedBeforeSteps = new Set(figure.nodes.filter((node) => node.part.known));
  cursor.release();
  mode = next;
  document.body.dataset.mode = name;
  for (const [other, each] of Object.entries(modes)) {
    byId(`mode-${other}`).ariaPressed = String(other === name);
    if (each !== explore) byId(`controls-${other}`).hidden = other !== name;
  }
  byId("figure").hidden = mode === fold;
  byId("folding").hidden = mode !== fold;
  byId("marks").hidden = !figure.hasMarks || mode === steps;
  mode.enter(chosen);
}

function currentCamera() {
  return mode === fold ? fold.camera : camera;
}

function toggleMarks() {
  const wasRevealed = figure.isRevealed;
  if (!byId("marks").hidden) mark(() => !wasRevealed);
}

const keysDialog = /** @type {HTMLDialogElement} */ (byId("keys"));
/** @type {Record<string, () => void>} */
const buttons = {
  marks: toggleMarks,
  "zoom-in": () => currentCamera().zoom(ZOOM_STEP),
  "zoom-out": () => currentCamera().zoom(1 / ZOOM_STEP),
  fit: () => currentCamera().fit(),
  "show-keys": () => keysDialog.showModal(),
};
/** @type {Record<string, (() => unknown) | undefined>} */
const keys = {
  "+": buttons["zoom-in"],
  "=": buttons["zoom-in"],
  "-": buttons["zoom-out"],
  0: buttons.fit,
  "?": buttons["show-keys"],
  m: toggleMarks,
  f: () => (mode === fold ? fold.toggle() : switchTo("fold")),
  s: () => (mode === steps ? steps.turn(1) : switchTo("steps")),
  p: () => mode === play || switchTo("play"),
  u: () => mode === play && play.undo(),
  r: () => mode === play && play.restart(),
  escape: () => switchTo("explore"),
  pagedown: () => (mode === explore ? switchTo("steps") : mode.turn?.(1)),
  pageup: () => mode.turn?.(-1),
};

for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
for (const [name, each] of Object.entries(modes)) {
  byId(`mode-${name}`).hidden = !each;
  byId(`mode-${name}`).addEventListener("click", () => switchTo(name));
}
addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || keysDialog.open) return;
  // On a Cyrillic layout, a letter goes by its key's place.
  const isForeign = /^\P{ASCII}$/u.test(event.key) && event.code.startsWith("Key");
  const [action, arrow] = [
    keys[(isForeign ? event.code.slice(3) : event.key).toLowerCase()],
    ARROWS[event.key],
  ];
  if (action) action();
  else if (!arrow || event.target instanceof HTMLInputElement) return;
  else if (mode.turn && arrow.x && !event.shiftKey) mode.turn(arrow.x);
  else currentCamera().pan(-arrow.x * PAN_STEP, -arrow.y * PAN_STEP);
  event.preventDefault();
});
followGestures(byId("stage"), currentCamera);

byId("modes").hidden = !fold && !steps && !play;
byId("marks").textContent = say("hide-marks");
switchTo("explore");
for (const row of keysDialog.querySelectorAll("[data-needs]")) {
  row.toggleAttribute("hidden", Boolean(byId(row.getAttribute("data-needs") ?? "").hidden));
}

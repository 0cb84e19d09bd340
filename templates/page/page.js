// Puts the page together: its modes, its buttons and its keys.
/* global ARROWS, Camera, Cover, Cursor, DATA, Figure, FoldMode, Frames, PlayMode, Rounds, StepsMode */
/* global announce, byId, entryOf, findTwins, followGestures, pictureOf, say, textOf */

/**
 * @typedef {object} Mode
 * @property {(chosen?: Vertex) => void} enter
 * @property {Camera} [camera] If it has a picture of its own.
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
  const label = say(element.getAttribute("data-label") ?? "");
  element.setAttribute("aria-label", label);
  if (element instanceof HTMLButtonElement) element.title = label;
}
byId("bar").hidden = byId("panel").hidden = false;

const figure = new Figure(byId("figure"));
// The title would pop up as a tooltip wherever the pointer rests, and the description may tell who wins.
for (const text of byId("stage").querySelectorAll("title, desc")) text.remove();
figure.svg.setAttribute("role", "group");
for (const svg of byId("stage").querySelectorAll("#figure svg, #cover svg")) {
  svg.setAttribute("aria-label", document.title);
}

const camera = new Camera(byId("stage"), figure.svg, figure.box);
const coverPicture = byId("cover").querySelector("svg");
const cover = coverPicture && new Cover(coverPicture, () => mode === explore && toggleMarks());
const cursor = new Cursor(figure, camera, {
  point: (node) => mode.point?.(node),
  choose: (node) => (mode.choose ? mode.choose(node) : node && reveal(node.position)),
});

/** @type {Mode} */
const explore = {
  enter: () => explore.point?.(),
  refresh: () => explore.point?.(cursor.chosen),
  point(node) {
    if (cover?.isOn) return announce(say("covered"));
    const invitation = figure.isRevealed ? "" : say("reveal");
    const usual = invitation || say(hasCopies ? "point" : "roam");
    const entry = node && entryOf(node.position);
    byId("face").replaceChildren(...(entry && entry.node === undefined ? pictureOf(entry) : []));
    if (!node) return announce(usual);
    const count = figure.copiesOf(node.position).filter((copy) => copy.panel === 0).length;
    const position = entry ? textOf(entry) : ownText(node);
    const sentences = [
      position ? say("position", { position }) : "",
      count > 1 ? say("copies", { count }) : "",
      node.part.known ? "" : invitation,
    ];
    announce(...(sentences.some(Boolean) ? sentences : [usual]));
  },
};
const hasCopies = figure.nodes.some((node) => figure.copiesOf(node.position).length > 1);
const foldSource = byId("fold-source").querySelector("svg") ? new Figure(byId("fold-source")) : figure;
const twins = findTwins(foldSource);
const fold = twins && new FoldMode(figure, foldSource, twins, reveal);
const hasRounds = figure.hasMarks && DATA.play.rounds.length > 0;
const stages = DATA.play.captions ? new Frames() : hasRounds ? new Rounds(figure, mark) : undefined;
const steps = stages && new StepsMode(stages);
const canPlay = DATA.play.positions.some(({ moves }) => moves.length > 0);
const play = canPlay ? new PlayMode(figure, camera, cursor, isRevealed) : undefined;
/** @type {Record<string, Mode | undefined>} */
const modes = { explore, fold, steps, play };
let mode = explore;

/**
 * A node's spelling, unless the figure shows a picture or a label in its place.
 * @param {Vertex} node
 */
function ownText({ part, position }) {
  const isCell = figure.edges.length === 0;
  return isCell || part.contents.some((child) => child.textContent === position) ? position : "";
}

function isRevealed() {
  return cover ? !cover.isOn : figure.isRevealed;
}

/** The steps show the figure itself, from its first frame. */
function isCovered() {
  return Boolean(cover?.isOn) && mode !== steps;
}

/** Shows the picture that suits the mode and the marks. Frames show their own. */
function choosePicture() {
  byId("figure").hidden = Boolean(mode.camera) || isCovered();
  byId("cover").hidden = !isCovered();
  byId("folding").hidden = mode !== fold;
  byId("marks").textContent = say(isRevealed() ? "hide-marks" : "show-marks");
}

/** @param {(node: Vertex) => boolean} isKnown */
function mark(isKnown) {
  figure.mark(isKnown);
  camera.setFrame(figure.box);
  cursor.describe();
  cursor.redraw();
  choosePicture();
  mode.refresh?.();
}

/** @param {string} position */
function reveal(position) {
  if (figure.copiesOf(position).every((node) => node.part.known)) return;
  mark((node) => node.part.known || node.position === position);
}

/** @param {string} name */
function switchTo(name) {
  const [next, chosen] = [modes[name], cursor.chosen];
  if (!next) return;
  mode.leave?.();
  if (mode === play) camera.fit();
  byId("face").replaceChildren();
  cursor.release();
  mode = next;
  document.body.dataset.mode = name;
  for (const [other, each] of Object.entries(modes)) {
    byId(`mode-${other}`).setAttribute("aria-pressed", String(other === name));
    if (each !== explore) byId(`controls-${other}`).hidden = other !== name;
  }
  choosePicture();
  byId("marks").hidden = !(figure.hasMarks || cover) || mode === steps;
  mode.enter(chosen);
  turnPaper();
}

/** Asks for the paper to lie as the picture does. */
function turnPaper() {
  const { width, height } = currentCamera().frame;
  byId("paper").textContent = `@page { size: ${width > height ? "landscape" : "portrait"}; }`;
}

function currentCamera() {
  return mode.camera ?? (cover && isCovered() ? cover.camera : camera);
}

function toggleMarks() {
  if (byId("marks").hidden) return;
  const wasRevealed = isRevealed();
  if (!cover) return mark(() => !wasRevealed);
  cover.isOn = wasRevealed;
  cursor.release();
  if (mode === explore) byId("face").replaceChildren();
  choosePicture();
  mode.refresh?.();
}

const keysDialog = /** @type {HTMLDialogElement} */ (byId("keys"));
/** @type {Record<string, () => void>} */
const buttons = {
  marks: toggleMarks,
  "zoom-in": () => currentCamera().zoom(ZOOM_STEP),
  "zoom-out": () => currentCamera().zoom(1 / ZOOM_STEP),
  fit: () => currentCamera().fit(),
  "show-keys": () => keysDialog.showModal(),
  "close-keys": () => keysDialog.close(),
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
addEventListener("beforeprint", turnPaper);
followGestures(byId("stage"), currentCamera);

byId("modes").hidden = !fold && !steps && !play;
switchTo("explore");
if (DATA.play.opens_with_steps) switchTo("steps");
for (const row of keysDialog.querySelectorAll("[data-needs]")) {
  row.toggleAttribute("hidden", Boolean(byId(row.getAttribute("data-needs") ?? "").hidden));
}

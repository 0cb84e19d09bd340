// Puts the page together: the variant, its exercises and the score.
/* global DATA, ExerciseView, announce, byId, element, findKeeper, say */

const keeper = findKeeper();
const variantMenu = /** @type {HTMLSelectElement} */ (byId("variant"));
/** @type {ExerciseView[]} */
let views = [];

/** Each exercise counts the same. There is no result before the first Check. */
function result() {
  const marked = views.filter((view) => view.body.task);
  if (!marked.some((view) => view.work.checked)) return undefined;
  const mean = marked.reduce((sum, view) => sum + view.score, 0) / marked.length;
  // Only work without a mistake has 100.
  const percent = mean < 1 ? Math.min(Math.round(100 * mean), 99) : 100;
  return { percent, isComplete: marked.every((view) => view.work.checked) };
}

function showScore(isKept = true) {
  const percent = result()?.percent;
  announce(percent === undefined ? "" : say("score", { percent }), isKept ? "" : say("not-sent"));
}

function fitFigures() {
  for (const view of views) view.fit?.();
}

function showVariant() {
  const variant = keeper.variant();
  const [{ rules, exercises }, works] = [DATA.variants[variant], keeper.load(variant)];
  const changed = () => showScore(keeper.save(variant, views.map((view) => view.work), result()));
  views = exercises.map((question, at) => new ExerciseView(question, works[at], changed));
  byId("sheet").replaceChildren(...(rules ? [element("p", {}, rules)] : []), ...views.map((view) => view.section));
  variantMenu.value = String(variant + 1);
  fitFigures();
  showScore();
}

byId("variants").hidden = DATA.variants.length < 2;
byId("variant-word").textContent = say("variant");
variantMenu.append(...DATA.variants.map((_, at) => element("option", {}, String(at + 1))));
variantMenu.disabled = !keeper.canChoose;
variantMenu.addEventListener("change", () => (location.hash = variantMenu.value));
addEventListener("hashchange", showVariant);
addEventListener("resize", fitFigures);
showVariant();

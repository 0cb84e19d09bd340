// The controls by which each kind of answer is given: in the figure, or under it.
/* global NONE, element, pickedIn, pictureNumber, plainText, say */
/* exported fieldFor */

/**
 * @typedef {object} Field
 * @property {HTMLElement[]} inFigure
 * @property {HTMLElement[]} below
 * @property {(given: string, verdict?: Verdict | null, explained?: number) => void} show
 *   `explained` is there for the mistake that is explained: the number of its pick, or -1.
 */

/** @typedef {(given: string) => void} Give */

/**
 * @param {Answer} answer
 * @param {Give} give
 * @param {{name: string, width: number}} shared A name of its own, and one width for all boxes to type in.
 * @returns {Field}
 */
function fieldFor(answer, give, { name, width }) {
  const { kind, spot, picks } = answer;
  if (picks.length === 0) return typedField(answer, give, width);
  if (spot) return kind === "mark" ? markField(answer, spot, give) : menuField(answer, spot, give);
  return picks[0].spot ? nodesField(answer, give) : listField(answer, give, name);
}

/**
 * @param {Box} box
 * @param {HTMLElement} control
 */
function placed([x, y, width, height], control) {
  return element("div", { class: "spot", style: `--x:${x};--y:${y};--w:${width};--h:${height}` }, control);
}

/**
 * Shows a verdict to the eye and to a screen reader.
 * @param {HTMLElement} holder
 * @param {string} label
 * @param {Verdict | null | undefined} verdict
 */
function judge(holder, label, verdict, isExplained = false) {
  const shown = verdict === "missing" ? undefined : verdict;
  if (shown) holder.dataset.verdict = shown;
  else delete holder.dataset.verdict;
  holder.classList.toggle("explained", isExplained);
  holder.querySelector("button, input, select")?.setAttribute("aria-label", shown ? `${label}, ${say(shown)}` : label);
}

/** @type {(answer: Answer, spot: Spot, give: Give) => Field} */
function markField({ label, picks }, { node, mark }, give) {
  const sign = element("span", { style: `--dx:${mark[0] - node[0]};--dy:${mark[1] - node[1]}` });
  const button = element("button", {}, sign);
  const holder = placed(node, button);
  let picked = -1;
  button.addEventListener("click", () => give(picked + 1 < picks.length ? String(picked + 1) : ""));
  button.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const typed = picks.findIndex((pick) => plainText(pick.label)[0] === plainText(event.key));
    if (typed < 0 && !["Backspace", "Delete"].includes(event.key)) return;
    event.preventDefault();
    give(typed < 0 ? "" : String(typed));
  });
  return {
    inFigure: [holder],
    below: [],
    show(given, verdict, explained) {
      picked = pickedIn(given)[0] ?? -1;
      sign.textContent = picks[picked]?.label ?? "";
      judge(holder, `${label}: ${sign.textContent || say("empty")}`, verdict, explained !== undefined);
    },
  };
}

/** @type {(answer: Answer, spot: Spot, give: Give) => Field} */
function menuField({ label, picks }, { node }, give) {
  const options = picks.map((pick, at) => element("option", { value: at }, pick.label));
  const menu = element("select", {}, element("option", { value: "" }, "?"), ...options);
  const holder = placed(node, menu);
  menu.addEventListener("change", () => give(menu.value));
  return {
    inFigure: [holder],
    below: [],
    show(given, verdict, explained) {
      menu.value = given;
      judge(holder, label, verdict, explained !== undefined);
    },
  };
}

/** @type {(answer: Answer, give: Give, width: number) => Field} */
function typedField({ label, spot, rule }, give, width) {
  // A phone's number pad has no minus, no slash and no brackets.
  const inputmode = rule === "mex" || rule === "unpicked" ? "numeric" : "text";
  const input = element("input", { type: "text", inputmode, autocomplete: "off", autocapitalize: "off", maxlength: 80 });
  const holder = spot
    ? placed([spot.mark[0], spot.mark[1], width, spot.mark[3]], input)
    : element("label", { class: "typed" }, element("span", {}, label), input);
  input.addEventListener("input", () => give(input.value));
  return {
    inFigure: spot ? [holder] : [],
    below: spot ? [] : [holder],
    show(given, verdict, explained) {
      if (input.value !== given) input.value = given;
      judge(holder, label, verdict, explained !== undefined);
    },
  };
}

/**
 * What one pick comes to. One that is rightly left out gets no sign, and nor does one that gives the answer away.
 * @param {Answer} answer
 * @param {number} at
 * @param {string} given
 * @param {Verdict | null | undefined} verdict Of the whole answer.
 * @returns {Verdict | undefined}
 */
function verdictOnPick({ kind, picks }, at, given, verdict) {
  if (!verdict || verdict === "missing") return undefined;
  if (pickedIn(given).includes(at)) return picks[at].isRight ? "right" : verdict;
  return kind === "all" && picks[at].isRight ? verdict : undefined;
}

/** @type {(answer: Answer, give: Give) => Field} */
function nodesField(answer, give) {
  /** @type {number[]} */
  let picked = [];
  const buttons = answer.picks.map((_, at) => {
    const button = element("button");
    const toggled = () => (picked.includes(at) ? picked.filter((other) => other !== at) : [...picked, at]);
    button.addEventListener("click", () => give(toggled().join(".")));
    return button;
  });
  const holders = answer.picks.map((pick, at) => placed(pick.spot?.node ?? [0, 0, 0, 0], buttons[at]));
  return {
    inFigure: holders,
    below: [],
    show(given, verdict, explained) {
      picked = pickedIn(given);
      answer.picks.forEach((pick, at) => {
        buttons[at].setAttribute("aria-pressed", String(picked.includes(at)));
        judge(holders[at], pick.label, verdictOnPick(answer, at, given, verdict), explained === at);
      });
    },
  };
}

/** @type {(answer: Answer, give: Give, name: string) => Field} */
function listField(answer, give, name) {
  const type = answer.kind === "all" ? "checkbox" : "radio";
  const pictureOf = (/** @type {{picture?: number}} */ { picture }) =>
    picture === undefined ? [] : [pictureNumber(picture)];
  const option = (/** @type {{label: string, picture?: number}} */ pick) => {
    const input = element("input", { type, name });
    return { input, holder: element("label", { class: "pick" }, input, ...pictureOf(pick), pick.label) };
  };
  const options = answer.picks.map(option);
  const none = option({ label: say("none") });
  const ticked = () => [...options.keys()].filter((at) => options[at].input.checked).join(".");
  for (const { input } of options) input.addEventListener("change", () => give(ticked()));
  none.input.addEventListener("change", () => give(none.input.checked ? NONE : ""));
  const holders = [...options, ...(type === "checkbox" ? [none] : [])].map(({ holder }) => holder);
  return {
    inFigure: [],
    below: [element("fieldset", {}, element("legend", {}, answer.label, ...pictureOf(answer)), ...holders)],
    show(given, verdict) {
      options.forEach(({ input, holder }, at) => {
        input.checked = pickedIn(given).includes(at);
        judge(holder, answer.picks[at].label, verdictOnPick(answer, at, given, verdict));
      });
      none.input.checked = given === NONE;
      judge(none.holder, say("none"), given === NONE ? verdict : undefined);
    },
  };
}

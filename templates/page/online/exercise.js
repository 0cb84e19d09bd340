// One exercise on the page: its figure, its fields, and what Check says.
/* global DATA, Marking, element, fieldFor, pictureNumber, say */
/* exported ExerciseView */

/**
 * @typedef {object} Work A pupil's, on one exercise.
 * @property {string[]} given For each answer.
 * @property {string[]} [checked] The same at the last Check.
 */

/** In CSS pixels: how close two targets may be for a finger, and the size of a figure's point. */
const CLOSEST_TARGETS = 24;
const SMALLEST_POINT = 0.75;
const LARGEST_POINT = 1.6;
const MOST_NAMED = 8;

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class ExerciseView {
  /** @type {(Field | null)[]} */
  #fields = [];
  /** @type {Marking | undefined} */
  #marking;
  #feedback = element("div", { class: "feedback", role: "status" });

  /**
   * @param {Question} question
   * @param {Work | undefined} saved
   * @param {() => void} changed
   */
  constructor({ number, intro, prompt, body }, saved, changed) {
    this.body = DATA.bodies[body];
    this.changed = changed;
    const count = Math.max(this.body.answers.length, 1);
    const filled = (/** @type {string[]} */ list = []) => Array.from({ length: count }, (_, at) => list[at] ?? "");
    /** @type {Work} */
    this.work = { given: filled(saved?.given), checked: saved?.checked && filled(saved.checked) };
    const id = `exercise-${number}`;
    this.section = element(
      "section",
      { "aria-labelledby": id, "data-task": this.body.task ?? "question" },
      ...(intro ? [element("p", {}, intro)] : []),
      element("h2", { id }, element("b", {}, `${number}. `), prompt),
    );
    if (this.body.task) this.#addFields(id);
    else this.#addTextBox(id);
  }

  /** The share that was right at the last Check. */
  get score() {
    return this.#marking ? this.#marking.having("right").length / this.#marking.asked : 0;
  }

  /** @param {string} id */
  #addTextBox(id) {
    const box = element("textarea", { "aria-labelledby": id }, this.work.given[0]);
    box.addEventListener("input", () => this.#give(0, box.value));
    this.section.append(box, element("p", { class: "hint" }, say("unmarked")));
  }

  /** @param {string} id */
  #addFields(id) {
    const { answers, figure, legend } = this.body;
    const typed = answers.filter((answer) => answer?.picks.length === 0);
    // A box as wide as its own answer would be a hint.
    const width = Math.max(0, ...typed.map((answer) => answer?.spot?.mark[2] ?? 0)) + 2;
    this.#fields = answers.map(
      (answer, at) => answer && fieldFor(answer, (given) => this.#give(at, given), { name: `${id}-${at}`, width }),
    );
    if (figure !== undefined) this.#addFigure(figure);
    if (legend !== undefined) this.section.append(element("div", { class: "legend" }, pictureNumber(legend)));

    const [check, clear] = [element("button", { class: "primary" }, say("check")), element("button", {}, say("clear"))];
    check.addEventListener("click", () => this.#set({ given: this.work.given, checked: [...this.work.given] }));
    clear.addEventListener("click", () => this.#set({ given: this.work.given.map(() => "") }));
    const below = this.#fields.flatMap((field) => field?.below ?? []);
    this.section.append(...below, element("div", { class: "actions" }, check, clear), this.#feedback);
    this.#mark();
  }

  /** @param {number} number */
  #addFigure(number) {
    const [picture, spots] = [pictureNumber(number), this.#fields.flatMap((field) => field?.inFigure ?? [])];
    const width = picture.viewBox.baseVal.width;
    const figure = element("div", { class: "figure", style: `--width:${width}` }, picture, ...spots);
    const scroller = element("div", { class: "scroller" }, figure);
    const wide = element("p", { class: "hint", hidden: "" }, say("tap.wide"));
    const read = (/** @type {HTMLElement} */ spot, /** @type {string} */ name) =>
      Number(spot.style.getPropertyValue(name));
    const centres = spots.map((spot) => [read(spot, "--x"), read(spot, "--y")]);
    const toNearest = centres.map(([x, y], at) =>
      Math.min(...centres.slice(at + 1).map((other) => Math.hypot(other[0] - x, other[1] - y))),
    );
    const least = Math.max(SMALLEST_POINT, CLOSEST_TARGETS / Math.min(...toNearest));
    const fit = () => {
      const fitting = (scroller.clientWidth - 8) / width;
      figure.style.setProperty("--point", `${Math.max(least, Math.min(fitting, LARGEST_POINT))}px`);
      wide.hidden = least <= fitting;
    };
    this.fit = fit;

    figure.addEventListener("keydown", (event) => {
      const [target, direction] = [/** @type {HTMLElement} */ (event.target), DIRECTIONS[event.key]];
      // In a menu and in typed text, these keys have their own use.
      const isTyping = target instanceof HTMLInputElement && target.value !== "" && direction?.[0] !== 0;
      if (!direction || isTyping || target instanceof HTMLSelectElement || !target.parentElement) return;
      const from = target.parentElement;
      const cost = (/** @type {HTMLElement} */ spot) => {
        const [x, y] = ["--x", "--y"].map((name) => read(spot, name) - read(from, name));
        const along = x * direction[0] + y * direction[1];
        // Sideways it keeps to its row, and up or down it takes the next row.
        return along > 1 ? along + (direction[0] ? 3 * Math.abs(y) : 0.3 * Math.abs(x)) : Infinity;
      };
      const next = spots.filter((spot) => cost(spot) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
      /** @type {HTMLElement | undefined} */ (next?.firstElementChild)?.focus();
      event.preventDefault();
    });

    const kinds = this.body.answers.map((it) => (it?.picks[0]?.spot ? "node" : it?.spot && it.kind));
    const hints = ["mark", "node"].filter((kind) => kinds.some((own) => own === kind));
    this.section.append(...hints.map((kind) => element("p", { class: "hint" }, say(`tap.${kind}`))), wide, scroller);
  }

  /**
   * @param {number} at
   * @param {string} given
   */
  #give(at, given) {
    this.work.given[at] = given;
    this.#showField(at);
    this.changed();
  }

  /** @param {Work} work */
  #set(work) {
    this.work = work;
    this.#mark();
    this.#feedback.scrollIntoView({ block: "nearest" });
    this.changed();
  }

  #mark() {
    this.#marking = this.work.checked && new Marking(this.body.answers, this.work.checked);
    this.#fields.forEach((_, at) => this.#showField(at));
    this.#feedback.replaceChildren(...(this.#marking ? this.#report(this.#marking) : []));
  }

  /**
   * An answer keeps its verdict until it is changed.
   * @param {number} at
   */
  #showField(at) {
    const given = this.work.given[at];
    const marking = given === this.work.checked?.[at] ? this.#marking : undefined;
    this.#fields[at]?.show(given, marking?.verdicts[at], marking?.first === at ? marking.reason()?.pick : undefined);
  }

  /** @param {Marking} marking */
  #report(marking) {
    const [right, missing, all] = [marking.having("right").length, marking.having("missing").length, marking.asked];
    const reason = marking.reason();
    this.#feedback.dataset.verdict = right === all ? "right" : reason ? "wrong" : "missing";
    const counts = [
      right === all ? say("all-right") : say("some-right", { right, all }),
      ...(missing > 0 ? [say("missing", { count: missing })] : []),
    ];
    const carried = [...new Set(marking.having("carried").map((at) => this.body.answers[at]?.label))];
    const more = carried.length > MOST_NAMED ? ` (+${carried.length - MOST_NAMED})` : "";
    const places = carried.slice(0, MOST_NAMED).join("; ") + more;
    const sentences = [
      counts.join(" "),
      reason && (reason.why ?? this.body.solution),
      carried.length > 0 && say("follows", { places }),
    ];
    const rows = (reason ? this.body.explanation : []).map((row, at) =>
      element("tr", {}, ...row.map((cell) => element(at === 0 ? "th" : "td", {}, cell))),
    );
    return [
      ...sentences.flatMap((sentence) => (sentence ? [element("p", {}, sentence)] : [])),
      ...(rows.length > 0 ? [element("div", { class: "scroller" }, element("table", {}, ...rows))] : []),
    ];
  }
}

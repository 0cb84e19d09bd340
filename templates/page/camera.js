// Which part of a picture fills the stage, and the gestures that change it.
/* global Tween, clamp, distance, ease, mix, mixPoints */
/* exported Camera, followGestures */

/** Scales, in pixels to a unit of the figure. */
const SCALE = { tiny: 0.55, legible: 0.85, largestFit: 3.2, largest: 10 };

class Camera {
  /** Both are relative to the fitted frame, so they outlast a change of the frame or the window. */
  #view = { zoom: 1, x: 0, y: 0 };
  #tween = new Tween();
  #size = { width: 1, height: 1 };
  #frame;
  #isPrinting = false;

  /**
   * @param {Element} stage
   * @param {Element} svg
   * @param {Box} frame
   */
  constructor(stage, svg, frame) {
    this.stage = stage;
    this.svg = svg;
    this.#frame = frame;
    new ResizeObserver(() => this.#measure()).observe(stage);
    const print = (/** @type {boolean} */ isPrinting) => {
      this.#isPrinting = isPrinting;
      this.#measure();
    };
    addEventListener("beforeprint", () => print(true));
    addEventListener("afterprint", () => print(false));
    matchMedia("print").addEventListener("change", ({ matches }) => print(matches));
    this.#measure();
  }

  /** @param {Box} frame What "fit" shows. */
  setFrame(frame) {
    this.#frame = frame;
    this.#set(this.#view);
  }

  get frame() {
    return this.#frame;
  }

  fit() {
    this.#glide({ zoom: 1, x: 0, y: 0 });
  }

  /** Moves the picture by so many pixels. */
  pan(/** @type {number} */ right, /** @type {number} */ down) {
    const { zoom, x, y } = this.#view;
    this.#tween.stop();
    this.#set({ zoom, x: x - right / this.#scale, y: y - down / this.#scale });
  }

  /**
   * @param {number} factor
   * @param {Point} [pivot] The point of the window that stays put.
   */
  zoom(factor, pivot) {
    const { zoom: before, x, y } = this.#view;
    const zoom = clamp(before * factor, 0.5, SCALE.largest / this.#fitting(this.#frame));
    const { left, top, width, height } = this.stage.getBoundingClientRect();
    const [right, down] = pivot ? [pivot.x - left - width / 2, pivot.y - top - height / 2] : [0, 0];
    const shift = (1 - before / zoom) / this.#scale;
    this.#tween.stop();
    this.#set({ zoom, x: x + right * shift, y: y + down * shift });
  }

  /**
   * Moves as little as will bring `box` into view, and closer if it is too small to read.
   * @param {Box} box
   */
  show(box) {
    this.#measure();
    const scale = Math.min(
      this.#scale < SCALE.tiny ? SCALE.legible : this.#scale,
      this.#fitting(box, SCALE.largest),
    );
    const nearest = (/** @type {"x" | "y"} */ axis, /** @type {"width" | "height"} */ side) => {
      const slack = scale === this.#scale ? Math.max(this.#size[side] / scale - box[side], 0) / 2 : 0;
      const centre = box[axis] - this.#frame[axis];
      const overhang = Math.max(this.#frame[side] - this.#size[side] / scale, 0) / 2;
      return slack > 0
        ? clamp(this.#view[axis], centre - slack, centre + slack)
        : clamp(centre, -overhang, overhang);
    };
    this.#glide({
      zoom: scale / this.#fitting(this.#frame),
      x: nearest("x", "width"),
      y: nearest("y", "height"),
    });
  }

  get #scale() {
    return this.#fitting(this.#frame) * this.#view.zoom;
  }

  /** @param {Box} box */
  #fitting(box, largest = SCALE.largestFit) {
    return Math.min(this.#size.width / box.width, this.#size.height / box.height, largest);
  }

  #measure() {
    this.#size = { width: this.stage.clientWidth || 1, height: this.stage.clientHeight || 1 };
    this.#set(this.#view);
  }

  /** @param {Point & {zoom: number}} goal */
  #glide(goal) {
    const start = this.#view;
    this.#tween.run(350, (time) =>
      this.#set({ zoom: mix(start.zoom, goal.zoom, ease(time)), ...mixPoints(start, goal, ease(time)) }),
    );
  }

  /** @param {Point & {zoom: number}} view */
  #set({ zoom, x, y }) {
    const frame = this.#frame;
    // The middle of the stage stays on the picture, so the picture cannot get lost.
    this.#view = {
      zoom,
      x: clamp(x, -frame.width / 2, frame.width / 2),
      y: clamp(y, -frame.height / 2, frame.height / 2),
    };
    // Paper gets the whole picture, whatever the window shows.
    const seen = this.#isPrinting ? frame : this.#window;
    const corner = [seen.x - seen.width / 2, seen.y - seen.height / 2];
    this.svg.setAttribute("viewBox", [...corner, seen.width, seen.height].join(" "));
  }

  /** @returns {Box} */
  get #window() {
    const [width, height] = [this.#size.width / this.#scale, this.#size.height / this.#scale];
    return { x: this.#frame.x + this.#view.x, y: this.#frame.y + this.#view.y, width, height };
  }
}

/**
 * Wheel, drag and pinch.
 * @param {HTMLElement} stage
 * @param {() => Camera} camera
 */
function followGestures(stage, camera) {
  /** A tap may wobble by this many pixels. */
  const WOBBLE = 6;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragged = false;

  /** @param {WheelEvent} event */
  const turnWheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as small turns with Ctrl held.
    const exponent = clamp(-pixels / (event.ctrlKey ? 100 : 500), -0.4, 0.4);
    camera().zoom(Math.exp(exponent), { x: event.clientX, y: event.clientY });
  };
  stage.addEventListener("wheel", turnWheel, { passive: false });

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    dragged = pointers.size > 0;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!before || (!dragged && distance(before, now) < WOBBLE)) return;
    dragged = true;
    stage.classList.add("dragged");
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((point) => point !== now);
    if (!other) return camera().pan(now.x - before.x, now.y - before.y);
    const span = (/** @type {Point} */ point) => distance(point, other) || 1;
    camera().pan((now.x - before.x) / 2, (now.y - before.y) / 2);
    camera().zoom(span(now) / span(before), mixPoints(now, other, 0.5));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      if (pointers.size === 0) stage.classList.remove("dragged");
    });
  }
  // The end of a drag is not a click on whatever lies there.
  stage.addEventListener(
    "click",
    (event) => dragged && event.detail > 0 && event.stopImmediatePropagation(),
    true,
  );
}

// Stands in for a figure that is all answer, such as a strategy, while the marks are hidden.
/* global Camera, byId, pageOf */
/* exported Cover */

class Cover {
  isOn = false;

  /**
   * @param {SVGSVGElement} svg The start alone.
   * @param {() => void} lift
   */
  constructor(svg, lift) {
    this.camera = new Camera(byId("stage"), svg, pageOf(svg));
    svg.setAttribute("role", "img");
    svg.querySelector(".node")?.addEventListener("click", lift);
  }
}

// The panels. A piece that keeps its key from frame to frame keeps its element, and so glides.

import { element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const PANEL_HEIGHT = 520;
const MOST_GLIDING = 400;

class PanelView {
  svg = document.createElementNS(SVG, "svg");
  box = element("div", { className: "panel", role: "group" }, this.svg);
  drawn = new Map(); // by key: the piece and its element

  show({ title, width, main, pieces }) {
    this.box.classList.toggle("main", main);
    this.box.ariaLabel = title;
    this.svg.style.setProperty("--width", width);
    this.svg.setAttribute("viewBox", `0 0 ${width} ${PANEL_HEIGHT}`);
    this.svg.setAttribute("preserveAspectRatio", "xMinYMin slice");

    const before = this.drawn;
    this.drawn = new Map(pieces.map((piece) => [piece.key, { piece }]));
    for (const [key, { group }] of before) if (!this.drawn.has(key)) group.remove();

    let slot = this.svg.firstChild;
    for (const piece of pieces) {
      const old = before.get(piece.key);
      const group = old?.group ?? document.createElementNS(SVG, "g");
      // eslint-disable-next-line no-restricted-properties -- drawing/canvas.py escaped all its text
      if (old?.piece.markup !== piece.markup) group.innerHTML = piece.markup;
      if (old?.piece.place !== piece.place) group.style.transform = piece.place;
      if (group === slot) slot = slot.nextSibling;
      else this.svg.insertBefore(group, slot);
      this.drawn.get(piece.key).group = group;
    }
  }

  /** In a stack, drop the empty foot of the panel and bring the step's subject into view. */
  fit(stacked) {
    this.svg.style.removeProperty("--height");
    this.box.removeAttribute("tabindex");
    if (!stacked) return;
    const feet = [...this.drawn.values()].map(({ piece, group }) => {
      const { y, height } = group.getBBox();
      return piece.y + y + height;
    });
    this.svg.style.setProperty("--height", Math.min(Math.max(...feet) + 16, PANEL_HEIGHT));
    if (this.box.scrollWidth <= this.box.clientWidth) return;
    this.box.tabIndex = 0;
    const subject =
      this.svg.querySelector("[class$=-current]") ?? this.svg.querySelector("[class$=-focus]");
    if (!subject) return;
    const [part, view] = [subject.getBoundingClientRect(), this.box.getBoundingClientRect()];
    if (part.width < view.width && (part.left < view.left || part.right > view.right)) {
      this.box.scrollLeft += (part.left + part.right - view.left - view.right) / 2;
    }
  }
}

export class Stage {
  views = [];
  stacked = false;

  constructor(box) {
    this.box = box;
    new ResizeObserver(() => {
      this.stacked = getComputedStyle(box).flexWrap === "wrap";
      requestAnimationFrame(() => this.fit());
    }).observe(box);
  }

  show(panels) {
    if (panels === this.panels) return;
    this.panels = panels;
    const pieces = panels.reduce((sum, panel) => sum + panel.pieces.length, 0);
    this.box.classList.toggle("gliding", pieces <= MOST_GLIDING && !this.stacked);
    for (const view of this.views.splice(panels.length)) view.box.remove();
    panels.forEach((panel, place) => {
      if (!this.views[place]) this.box.append((this.views[place] = new PanelView()).box);
      this.views[place].show(panel);
    });
    this.fit();
  }

  fit() {
    for (const view of this.views) view.fit(this.stacked);
  }
}

// A slider in chapters. Each is as wide as its name, and shares what is left by its length.

import { clamp, element } from "./dom.js";

export class Scrubber {
  chapters = [];

  constructor(box, onSeek, signal) {
    this.box = box;
    const seek = (event) => {
      if (box.hasPointerCapture(event.pointerId)) onSeek(this.stepAt(event.clientX));
    };
    box.addEventListener("pointerdown", (event) => {
      box.setPointerCapture(event.pointerId);
      seek(event);
    });
    box.addEventListener("pointermove", seek);
    new ResizeObserver(() => this.fit()).observe(box);
    document.fonts.addEventListener("loadingdone", () => this.fit(), { signal });
  }

  load({ outline, steps }) {
    this.chapters = outline.chapters
      .map(([name, first], place) => {
        const end = outline.chapters[place + 1]?.[1] ?? Infinity;
        return { name, steps: steps.filter((step) => first <= step && step < end) };
      })
      .filter((chapter) => chapter.steps.length);
    for (const chapter of this.chapters) {
      chapter.track = element("div", { className: "track" });
      const parts = [element("span", {}, chapter.name), chapter.track];
      chapter.box = element("div", { className: "chapter", title: chapter.name }, ...parts);
      // The root keeps a short chapter wide enough to hit beside a very long one.
      chapter.box.style.setProperty("--steps", Math.sqrt(chapter.steps.length));
    }
    this.box.replaceChildren(...this.chapters.map((chapter) => chapter.box));
    this.fit();
  }

  fit() {
    this.box.classList.remove("crowded");
    const needed = this.chapters.reduce((sum, { box }) => sum + box.offsetWidth - 0.5, 0);
    this.box.classList.toggle("crowded", needed > this.box.clientWidth + 1);
  }

  show(step, number, total) {
    for (const chapter of this.chapters) {
      const place = chapter.steps.indexOf(step);
      const passed = step >= chapter.steps.at(-1) ? 1 : 0;
      const done = place < 0 || passed ? passed : place / (chapter.steps.length - 1);
      chapter.track.style.setProperty("--done", `${100 * done}%`);
      chapter.box.classList.toggle("current", place >= 0);
      if (place >= 0) this.box.ariaValueText = `${number} of ${total}, ${chapter.name}`;
    }
    Object.assign(this.box, { ariaValueNow: number, ariaValueMax: total });
  }

  stepAt(x) {
    const { track, steps } =
      this.chapters.findLast(({ box }) => box.getBoundingClientRect().left <= x) ?? this.chapters[0];
    const { left, width } = track.getBoundingClientRect();
    return steps[Math.round(clamp((x - left) / (width || 1), 0, 1) * (steps.length - 1))];
  }
}

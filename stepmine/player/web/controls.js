// The buttons: what they pass on to the player, and how they show its state.

import { definitions, element, write } from "./dom.js";
import { KEY_HELP } from "./keys.js";
import { Scrubber } from "./scrubber.js";

export class Controls {
  constructor(root, act, signal) {
    this.root = root;
    this.part = (name) => root.querySelector(`.${name}`);
    this.button = (action) => root.querySelector(`[data-action=${action}]`);
    this.scrubber = new Scrubber(this.part("scrubber"), (step) => act("seek", step), signal);
    this.part("keys").replaceChildren(...definitions(KEY_HELP));
    this.button("fullScreen").hidden = !document.fullscreenEnabled;

    root.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-action]");
      if (!button) return;
      act(button.dataset.action, Number(button.dataset.value));
      if (!button.isConnected) root.focus({ preventScroll: true });
    });
    // A clicked button must not keep the focus, or space would press it again and not play.
    root.addEventListener("mousedown", (event) => {
      if (!event.target.closest("button")) return;
      event.preventDefault();
      root.focus({ preventScroll: true });
    });
  }

  load(reel) {
    const { sizeNames, sizes, tour } = reel.outline;
    const buttons = sizeNames.map((name, size) => {
      const button = element("button", {}, name);
      Object.assign(button.dataset, { action: "setSize", value: size });
      return button;
    });
    this.part("sizes").replaceChildren(...buttons);
    this.part("sizes").hidden = this.button("predict").hidden = tour;
    this.total = tour ? reel.steps.length : sizes.length;
    const digits = this.total.toLocaleString("en").length;
    this.part("counter").style.setProperty("--widest", `${2 * digits + (tour ? 6 : 1.7)}ch`);
    this.scrubber.load(reel);
  }

  show({ reel, step, size, speed, playing, predicting, showsCode, showsHelp, marks, host }) {
    const { tour } = reel.outline;
    const number = 1 + (tour ? reel.steps.indexOf(step) : step);
    const count = `${number.toLocaleString("en")} / ${this.total.toLocaleString("en")}`;
    write(this.part("counter"), tour ? `Stop ${count}` : count);
    this.scrubber.show(step, number, this.total);

    const right = [...marks.values()].filter(Boolean).length;
    const none = reel.questions?.size === 0;
    write(this.part("tally"), none ? "None to ask" : `${right} of ${marks.size} right`);
    this.part("tally").hidden = !(marks.size || none) || !(predicting || tour);

    this.button("back").ariaDisabled = step === reel.steps[0];
    this.button("next").ariaDisabled = step === reel.steps.at(-1);
    this.button("play").ariaLabel = playing ? "Pause" : "Play";
    write(this.button("speed"), `${speed}×`);
    this.button("stepInto").hidden = !(host.stepInto && reel.frames.get(step)?.opens);
    const pressed = { predict: predicting, tour, code: showsCode, help: showsHelp };
    for (const [action, on] of Object.entries(pressed)) this.button(action).ariaPressed = on;
    [...this.part("sizes").children].forEach((button, own) => (button.ariaPressed = own === size));

    this.part("drawer").hidden = !showsCode;
    this.part("stage").classList.toggle("with-code", showsCode);
    this.part("help").hidden = !showsHelp;
  }
}

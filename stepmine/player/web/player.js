// The player's state, and what each key or button does to it. It knows no algorithm.
//
// A press moves `step` at once, by the outline alone. The picture follows as soon as its frame
// is here, so no press is lost while a fetch is out.

import { Controls } from "./controls.js";
import { clamp } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { nearest } from "./reel.js";
import { Stage } from "./stage.js";
import { OPEN, REVEALED, Words } from "./words.js";

const SPEEDS = [0.5, 1, 2, 4, 8];
const MILLISECONDS_A_STEP = 2000;
const MOVES = ["next", "back", "first", "last", "seek"];

export class Player {
  reel = null;
  step = 0;
  size = 0;
  chosenSize = null; // the user's own choice, which outlasts a change of settings
  speed = 1;
  playing = false;
  predicting = false;
  answer = null; // see Words.show
  marks = new Map(); // for each question, whether its first answer was right
  showsCode = false;
  showsHelp = false;
  held = []; // moves made before Predict knew where the questions are

  /** `host` hears of each change, switches to and from the tour, and may be able to step into. */
  constructor(root, host, signal) {
    Object.assign(this, { root, host });
    const act = (action, value) => this.act(action, value);
    this.stage = new Stage(root.querySelector(".panels"));
    this.words = new Words(root);
    this.controls = new Controls(root, act, signal);
    listenToKeys(root, act, signal);
    signal?.addEventListener("abort", () => this.pause());
  }

  load(reel, { step, size }) {
    if (reel !== this.reel) {
      const [old, outline] = [this.reel?.outline, reel.outline];
      if (old?.lesson !== outline.lesson || (outline.cut && !old.cut)) this.chosenSize = null;
      Object.assign(this, { reel, marks: new Map(), size: this.chosenSize ?? outline.size });
      this.words.load(outline);
      this.controls.load(reel);
    }
    this.size = clamp(size ?? this.size, 0, reel.outline.sizeNames.length - 1);
    this.held = [];
    this.pause();
    this.goTo(nearest(reel.steps, step));
    this.show();
  }

  receive(packed) {
    const lacked = this.lacksQuestions;
    this.reel.add(packed);
    if (lacked && !this.lacksQuestions) {
      this.goTo(this.step);
      for (const move of this.held.splice(0)) this.act(...move);
    }
    this.show();
  }

  get stops() {
    return this.reel.stops(this.size, this.predicting);
  }

  get lacksQuestions() {
    return this.predicting && !this.reel.questions;
  }

  get atQuestion() {
    return Boolean(this.reel.questions?.has(this.step));
  }

  act(action, value) {
    if (!this.reel) return;
    if (MOVES.includes(action)) {
      this.pause();
      this.showsHelp = false;
    }
    if (MOVES.includes(action) && this.lacksQuestions) this.held.push([action, value]);
    else ACTIONS[action](this, value);
    this.show();
  }

  goTo(step) {
    this.step = step;
    // On a tour the note comes first, and the next press asks.
    this.answer = this.predicting && this.atQuestion && !this.reel.outline.tour ? OPEN : null;
  }

  advance() {
    const later = this.stops.find((stop) => stop > this.step);
    if (this.answer === OPEN) this.answer = REVEALED;
    else if (this.answer === null && this.atQuestion && this.reel.outline.tour) this.answer = OPEN;
    else if (later !== undefined) this.goTo(later);
  }

  /** One beat of play. It waits for a late frame, and stops at a question or at the end. */
  beat() {
    if (this.reel.frames.has(this.step) && !this.lacksQuestions) this.advance();
    if (this.answer === OPEN || this.step === this.stops.at(-1)) this.pause();
    else this.keepPlaying();
    this.show();
  }

  keepPlaying() {
    clearTimeout(this.timer);
    this.playing = true;
    this.timer = setTimeout(() => this.beat(), MILLISECONDS_A_STEP / this.speed);
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = false;
  }

  show() {
    const frame = this.reel.frames.get(this.step);
    this.controls.show(this);
    this.root.ariaBusy = !frame || this.held.length > 0;
    if (frame) {
      this.stage.show(frame.panels);
      this.words.show(frame, this.answer);
      Object.assign(this.root.dataset, { step: this.step, steps: this.reel.outline.sizes.length });
    }
    this.host.changed();
  }
}

const ACTIONS = {
  next: (player) => player.advance(),
  back(player) {
    const earlier = player.stops.findLast((stop) => stop < player.step);
    const asking = player.reel.outline.tour && player.answer !== null;
    player.goTo(asking ? player.step : (earlier ?? player.step));
  },
  first: (player) => player.goTo(player.stops[0]),
  last: (player) => player.goTo(player.stops.at(-1)),
  seek: (player, step) => player.goTo(nearest(player.stops, step)),

  play(player) {
    if (player.playing) player.pause();
    else if (player.step < player.stops.at(-1)) player.beat();
    else {
      player.goTo(player.stops[0]);
      player.keepPlaying();
    }
  },
  changeSpeed(player, by) {
    player.speed = SPEEDS[clamp(SPEEDS.indexOf(player.speed) + by, 0, SPEEDS.length - 1)];
    if (player.playing) player.keepPlaying();
  },
  speed: (player) => ACTIONS.changeSpeed(player, player.speed < SPEEDS.at(-1) ? 1 : -Infinity),

  setSize(player, size) {
    if (!player.reel.outline.tour) player.size = player.chosenSize = size;
  },
  nextSize: (player) =>
    ACTIONS.setSize(player, (player.size + 1) % player.reel.outline.sizeNames.length),
  stepInto(player) {
    if (player.reel.frames.get(player.step)?.opens) player.host.stepInto?.(player.step);
  },

  predict(player) {
    if (player.reel.outline.tour) return;
    player.predicting = !player.predicting;
    player.goTo(player.step);
    for (const move of player.held.splice(0)) player.act(...move);
  },
  choose(player, place) {
    const option = player.reel.frames.get(player.step)?.question?.options[place];
    if (player.answer !== OPEN || !option) return;
    player.answer = place;
    if (!player.marks.has(player.step)) player.marks.set(player.step, option.right);
  },

  tour: (player) => player.host.switchTour(),
  code: (player) => Object.assign(player, { showsCode: !player.showsCode, showsHelp: false }),
  help: (player) => Object.assign(player, { showsHelp: !player.showsHelp }),
  closeHelp: (player) => Object.assign(player, { showsHelp: false }),
  fullScreen({ root }) {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) root.requestFullscreen();
  },
};

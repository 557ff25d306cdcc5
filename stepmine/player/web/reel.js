// One run as the player holds it: its whole outline, and the frames that have come so far.

const AHEAD = 40;
const BEHIND = 16;
const BATCH = 200;
const MOST_KEPT = 1000;

const unzip = (bytes) =>
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();

/** Read a window from player/packing.py: JSON, which may be gzipped. */
export async function unpack(bytes) {
  const plain = bytes[0] === "{".charCodeAt(0);
  const packed = JSON.parse(plain ? new TextDecoder().decode(bytes) : await unzip(bytes));
  const pieces = packed.pieces.map(([key, x, y, markup]) => ({
    key,
    place: `translate(${x}px, ${y}px)`,
    y,
    markup: packed.markups[markup],
  }));
  for (const panel of packed.frames.flatMap((frame) => frame.panels)) {
    panel.pieces = panel.pieces.map((number) => pieces[number]);
  }
  return packed;
}

export class Reel {
  frames = new Map();
  questions = null; // the steps that hold one, once known
  #stops = new Map();

  constructor(packed) {
    this.outline = packed.outline;
    const { sizes } = this.outline;
    this.steps = [...sizes].flatMap((size, step) => (size === "-" ? [] : [step]));
    this.add(packed);
  }

  add({ frames, questions }) {
    if (this.frames.size > MOST_KEPT && !this.outline.classroom) {
      for (const step of [...this.frames.keys()].slice(0, MOST_KEPT / 2)) this.frames.delete(step);
    }
    for (const frame of frames) this.frames.set(frame.index, frame);
    if (questions) {
      this.questions = new Set(questions);
      this.#stops.clear();
    }
  }

  /** The steps that one step size stops at. Predict also stops at every question. */
  stops(size, predicting) {
    const key = `${size} ${predicting}`;
    if (!this.#stops.has(key)) {
      const ends = [this.steps[0], this.steps.at(-1)];
      const stopsAt = (step) =>
        Number(this.outline.sizes[step]) <= size ||
        ends.includes(step) ||
        (predicting && this.questions?.has(step));
      this.#stops.set(key, this.steps.filter(stopsAt));
    }
    return this.#stops.get(key);
  }

  /** The frames to fetch next, most urgent first: this one, those near it, and then the rest. */
  wanted(step, stops) {
    const missing = (steps) => steps.filter((each) => !this.frames.has(each));
    const ahead = stops.filter((stop) => stop > step).slice(0, AHEAD);
    const behind = stops.filter((stop) => stop < step).slice(-BEHIND);
    if (!this.frames.has(step)) return missing([step, ...ahead.slice(0, 2)]);
    if (missing(ahead.slice(0, 1)).length) return missing(ahead.slice(0, 5));
    if (missing(ahead.slice(0, AHEAD / 2)).length) return missing(ahead);
    if (missing(behind.slice(-BEHIND / 2)).length) return missing(behind);
    return this.outline.classroom ? missing(this.steps).slice(0, BATCH) : [];
  }
}

/** The stop that is closest to a step. */
export const nearest = (stops, step) =>
  stops.reduce((best, stop) => (Math.abs(stop - step) < Math.abs(best - step) ? stop : best));

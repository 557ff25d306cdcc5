// The player inside Streamlit: the other end of ui/player.py.

import { addressKeeper } from "./address.js";
import { element } from "./dom.js";
import { Player } from "./player.js";
import { Reel, unpack } from "./reel.js";
import { sendAlone } from "./send.js";

const FONTS = "stepmine-fonts"; // the style element that holds them, once they have come
const PATIENCE = 5000; // before a request is taken to be lost
const QUIET = 150; // after the user has touched another widget, before we send anything

/** Streamlit calls this again whenever the data or the theme changes. */
export default function render({ parentElement, data, setStateValue, setTriggerValue }) {
  const root = parentElement.querySelector(".player");
  const connection = (root.connection ??= new Connection(root));
  Object.assign(connection, { setStateValue, setTriggerValue });
  root.dataset.theme = themeOf(root);
  connection.inbox = connection.inbox.then(() => connection.receive(data)).catch(reportError);
  return () => root.isConnected || connection.life.abort();
}

class Connection {
  life = new AbortController();
  inbox = Promise.resolve(); // unpacking takes a moment, and messages must keep their order
  header = {};
  awaited = null; // the serial number of the request that is out
  touched = -Infinity;

  constructor(root) {
    const { signal } = this.life;
    this.keepAddress = addressKeeper(root);
    this.player = new Player(root, this, signal);
    const onPage = (event) => {
      if (event.composedPath().includes(root) || event.defaultPrevented) return;
      this.tellPosition();
      this.touched = performance.now();
    };
    for (const type of ["pointerdown", "click", "keydown", "input", "change", "focusout"]) {
      document.addEventListener(type, onPage, { capture: true, signal });
    }
  }

  /** A message is a line of JSON and then a window of frames. */
  async receive(bytes) {
    const end = bytes.indexOf("\n".charCodeAt(0));
    const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    const packed = await unpack(bytes.subarray(end + 1));
    const { player, header: before } = this;
    this.header = header;
    if (header.fonts && !document.getElementById(FONTS)) {
      document.head.append(element("style", { id: FONTS }, header.fonts));
    }
    if (header.view !== before.view || header.answers === this.awaited) this.awaited = null;
    if (header.reel === before.reel) player.receive(packed);
    if (header.view === before.view) return;
    this.told = null;
    player.root.removeAttribute("data-settled");
    const jumped = header.reel === before.reel;
    player.load(jumped ? player.reel : new Reel(packed), header.start);
    if (header.jump !== before.jump && before.view) player.root.scrollIntoView({ block: "nearest" });
  }

  changed() {
    this.keepAddress({ ...this.header.address, step: this.player.step });
    if (this.awaited === null) this.fetchIn(0);
  }

  fetchIn(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fetch(), milliseconds);
  }

  fetch() {
    const { reel, step, stops, lacksQuestions, root } = this.player;
    this.awaited = null;
    if (!root.isConnected) return;
    if (performance.now() - this.touched < QUIET) return this.fetchIn(QUIET);
    const steps = reel.wanted(step, stops);
    const questions = lacksQuestions || (!steps.length && !reel.questions && reel.outline.classroom);
    const fonts = !document.getElementById(FONTS);
    const settled = !steps.length && !questions && !fonts;
    root.toggleAttribute("data-settled", settled);
    if (settled) return;
    this.awaited = performance.timeOrigin + performance.now();
    this.send(this.setStateValue, "request", { serial: this.awaited, steps, questions, fonts });
    this.fetchIn(PATIENCE);
  }

  tellPosition() {
    const { reel, step, size } = this.player;
    if (!reel || this.told === `${step} ${size}`) return;
    this.told = `${step} ${size}`;
    this.send(this.setStateValue, "position", { step, size });
  }

  stepInto(step) {
    this.tellPosition();
    this.send(this.setTriggerValue, "into", { step });
  }

  switchTour() {
    this.tellPosition();
    this.send(this.setTriggerValue, "tour", {});
  }

  send(set, name, message) {
    const alone = sendAlone(set, name, { ...message, view: this.header.view });
    if (!alone) this.setTriggerValue("page", {}); // the other change needs the whole page to rerun
  }
}

function themeOf(root) {
  const probe = root.parentElement;
  probe.style.color = "var(--st-background-color)";
  const [red, green, blue] = getComputedStyle(probe).color.match(/[\d.]+/g).map(Number);
  return red + green + blue < 384 ? "dark" : "light";
}

// The player inside Streamlit: the other end of ui/player.py.

import { addressKeeper } from "./address.js";
import { Fetcher } from "./fetcher.js";
import { Player } from "./player.js";
import { Reel, unpack } from "./reel.js";

// The parts of the page that need to know the step. Telling the server reruns the page.
const NEEDS_POSITION = ".st-key-settings, .st-key-export";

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

  constructor(root) {
    const { signal } = this.life;
    this.keepAddress = addressKeeper(root);
    this.player = new Player(root, this, signal);
    this.fetcher = new Fetcher(this.player, () => this.send(this.setTriggerValue, "expired"));
    // In the capture phase, so that the position travels with the change that the event makes.
    const onPage = ({ target, defaultPrevented }) => {
      if (!defaultPrevented && target.closest?.(NEEDS_POSITION)) this.tellPosition();
    };
    for (const type of ["click", "keydown", "input"]) {
      document.addEventListener(type, onPage, { capture: true, signal });
    }
    document.addEventListener("click", revealTab, { capture: true, signal });
  }

  /** A message is a line of JSON and then a window of frames. */
  async receive(bytes) {
    const end = bytes.indexOf("\n".charCodeAt(0));
    const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    const packed = await unpack(bytes.subarray(end + 1));
    const { player, header: before } = this;
    this.header = header;
    const sameReel = header.reel === before.reel;
    if (sameReel) player.receive(packed);
    if (header.view === before.view) return;
    this.told = null;
    player.load(sameReel ? player.reel : new Reel(packed), header.start);
    if (header.jump !== before.jump && before.view) bringForward(player.root);
  }

  changed() {
    this.keepAddress({ ...this.header.address, step: this.player.step });
    this.fetcher.topUp(this.header.ticket);
  }

  tellPosition() {
    const { reel, step, size } = this.player;
    if (!reel || this.told === `${step} ${size}`) return;
    this.told = `${step} ${size}`;
    this.send(this.setStateValue, "position", { step, size });
  }

  stepInto(step) {
    this.send(this.setTriggerValue, "into", { step });
  }

  switchTour() {
    this.tellPosition();
    this.send(this.setTriggerValue, "tour");
  }

  send(set, name, message = {}) {
    set(name, { ...message, view: this.header.view });
  }
}

/** The focus follows the view, or the next Tab would scroll back to the button that was pressed. */
function bringForward(root) {
  root.scrollIntoView({ block: "nearest" });
  if (!root.getRootNode().activeElement?.checkVisibility?.()) root.focus({ preventScroll: true });
}

/** The player fills a laptop's screen, so a tab below it would open out of sight. */
function revealTab({ target }) {
  target.closest(".st-key-below [role=tab]")?.scrollIntoView({ block: "nearest" });
}

function themeOf(root) {
  const probe = root.parentElement;
  probe.style.color = "var(--st-background-color)";
  const [red, green, blue] = getComputedStyle(probe).color.match(/[\d.]+/g).map(Number);
  return red + green + blue < 384 ? "dark" : "light";
}

// The keyboard and the presenter's remote, which sends PageUp and PageDown.

export const KEY_HELP = [
  ["→, PageDown", "Next, or show the answer"],
  ["←, PageUp", "Back"],
  ["Home, End", "First and last step"],
  ["Space", "Play or pause"],
  ["+, −", "Faster and slower"],
  ["S", "Step size"],
  ["I", "Step into, on large data"],
  ["P", "Predict"],
  ["A–D or 1–4", "Choose an answer"],
  ["T", "Guided tour"],
  ["K", "Pseudocode"],
  ["F", "Full screen"],
  ["H or ?", "This help"],
];

const REMOTE = { PageDown: ["next"], PageUp: ["back"] };
const ON_SCRUBBER = { ArrowUp: ["next"], ArrowDown: ["back"] };
const KEYS = {
  ArrowRight: ["next"],
  ArrowLeft: ["back"],
  Home: ["first"],
  End: ["last"],
  Escape: ["closeHelp"],
  " ": ["play"],
  "+": ["changeSpeed", 1],
  "=": ["changeSpeed", 1],
  "-": ["changeSpeed", -1],
  s: ["nextSize"],
  i: ["stepInto"],
  p: ["predict"],
  t: ["tour"],
  k: ["code"],
  f: ["fullScreen"],
  h: ["help"],
  "?": ["help"],
  ...Object.fromEntries([..."abcd1234"].map((key, place) => [key, ["choose", place % 4]])),
};
const REPEATING = ["next", "back"];

const PAGES_ITSELF = `textarea, dialog, [role=dialog], [role=listbox], [role=menu],
  [role=combobox][aria-expanded=true]`;
const TAKES_KEYS = `${PAGES_ITSELF}, input, select, canvas, [contenteditable], [role=slider],
  [role=tablist], [role=radiogroup], [role=grid], [role=toolbar]`;
const TAKES_SPACE = "button, summary, [role=button], .help";

/** Listen in the capture phase, so that the remote works wherever the focus is. */
export function listenToKeys(root, act, signal) {
  const onKey = (event) => {
    const command = root.checkVisibility?.() !== false && commandFor(event, root);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation(); // Streamlit has keys of its own
    if (event.key in REMOTE) root.scrollIntoView({ block: "nearest" });
    if (!event.repeat || REPEATING.includes(command[0])) act(...command);
  };
  document.addEventListener("keydown", onKey, { capture: true, signal });
}

function commandFor(event, root) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return null;
  const [target] = event.composedPath();
  const key = event.key?.length === 1 ? event.key.toLowerCase() : event.key;
  const within = (selector) => target.closest?.(selector);
  if (key in REMOTE) return within(PAGES_ITSELF) ? null : REMOTE[key];
  if (key === " " && within(TAKES_SPACE)) return null;
  if (key === "Escape" && !root.querySelector(".help:not([hidden])")) return null;
  if (within(".scrubber") && key in ON_SCRUBBER) return ON_SCRUBBER[key];
  if (!root.contains(target) && within(TAKES_KEYS)) return null;
  return inView(root) || key.startsWith("Arrow") ? KEYS[key] : null;
}

function inView(root) {
  const { top, bottom } = root.getBoundingClientRect();
  return bottom > 100 && top < innerHeight - 100;
}

// The player in a file of its own, with every frame of the run and of the tour on board.

import { addressKeeper } from "./address.js";
import { Player } from "./player.js";
import { Reel, unpack } from "./reel.js";

async function reelOf(name) {
  const text = atob(document.getElementById(name).textContent);
  return new Reel(await unpack(Uint8Array.from(text, (character) => character.charCodeAt(0))));
}

const [lessonReel, tourReel] = await Promise.all(["run", "tour"].map(reelOf));
const page = document.querySelector(".player");
const keepAddress = addressKeeper(page);
const asked = new URLSearchParams(location.search);
let leftAt = 0;

const offline = new Player(page, {
  changed: () => keepAddress({ tour: Number(offline.reel === tourReel), step: offline.step }),
  switchTour() {
    if (offline.reel === tourReel) return offline.load(lessonReel, { step: leftAt });
    leftAt = offline.step;
    offline.load(tourReel, { step: 0 });
  },
});

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => (page.dataset.theme = dark.matches ? "dark" : "light");
dark.onchange();
page.classList.add("alone");
const touring = (asked.get("tour") ?? document.body.dataset.tour) === "1";
offline.load(touring ? tourReel : lessonReel, { step: Number(asked.get("step")) || 0 });

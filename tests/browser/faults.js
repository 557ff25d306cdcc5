// Runs in the page: steps through the player by key, and reports all that looks wrong.
(player) => {
  const faults = new Map();
  const report = (fault) => faults.has(fault) || faults.set(fault, player.dataset.step);
  const all = (selector) => [...player.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const press = (key) =>
    player.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;

  function checkPanel(svg) {
    const [edge, scale, texts] = [svg.getBoundingClientRect(), svg.getScreenCTM().a, []];
    for (const shape of svg.querySelectorAll("text, rect[class^=box]")) {
      const { left, right, top, bottom } = shape.getBoundingClientRect();
      if (shape.tagName === "rect") {
        const hidden = texts.find((text) => overlap(text, { left, right, top, bottom }));
        if (hidden) report(`a box covers "${hidden.words}"`);
        continue;
      }
      // A text's box is taller than its letters, by the font's leading.
      const size = shape.getAttribute("font-size") * scale;
      const words = shape.lastChild.textContent;
      const text = { words, left, right, top: top + 0.3 * size, bottom: bottom - 0.2 * size };
      const other = texts.find((earlier) => overlap(earlier, text));
      if (other) report(`"${words}" overlaps "${other.words}"`);
      if (!inside(text, edge)) report(`"${words}" leaves its panel`);
      if (size < 17.95) report(`"${words}" is only ${size} px`);
      texts.push(text);
    }
  }

  function checkWords() {
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const parts = all(`.top > *, .caption p, .option, .panel, .drawer, .controls button, .counter,
      .tally, .chapter span`).map((part) => [part, part.getBoundingClientRect()]);
    parts.forEach(([part, box], place) => {
      const name = part.ariaLabel ?? part.textContent;
      if (!inside(box, screen)) report(`"${name}" leaves the screen`);
      const other = parts.slice(0, place).find(([, earlier]) => overlap(box, earlier));
      if (other && !part.closest(".sizes")) report(`"${name}" overlaps "${other[0].textContent}"`);
    });
    for (const line of all(".top span, .caption p, .option span, .chapter span")) {
      if (line.scrollWidth > line.clientWidth) report(`"${line.textContent}" is cut off`);
    }
    for (const box of [document.documentElement, player, ...all(".lines, .help, .panel")]) {
      if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) {
        report(`${box.className || box.tagName} scrolls`);
      }
    }
  }

  /** Give each answer to the open question in turn. */
  function checkReplies() {
    for (const place of all("[data-asking=open] .option").keys()) {
      const again = all("[data-action=predict]").length ? ["p", "p"] : ["PageUp", "PageDown"];
      checkWords();
      press("abcd"[place]);
      checkWords();
      again.forEach(press);
    }
  }

  const widths = new Set();
  function checkPictures() {
    checkWords();
    all(".panel svg").forEach(checkPanel);
    // The drawer has what the main panel leaves, so it needs a look only when that changes.
    const { width } = player.querySelector(".main").getBoundingClientRect();
    if (widths.has(width)) return;
    widths.add(width);
    for (const key of "kh") {
      press(key);
      checkWords();
      press(key);
    }
  }

  /** From the first step to the last. Returns how many presses that took. */
  function walk(check) {
    const next = player.querySelector("[data-action=next]");
    press("Home");
    for (let presses = 0; presses < 20000; presses++) {
      if (player.ariaBusy === "true") report("a frame has not come");
      check();
      checkReplies();
      if (next.ariaDisabled === "true") return presses;
      press("PageDown");
    }
    report("the steps never end");
  }

  const presses = walk(checkPictures);
  // At the coarsest step size, Predict goes straight from one question to the next.
  [..."sp"].forEach(press);
  walk(() => {});
  press("p");
  return { presses, faults: [...faults].map(([fault, step]) => `step ${step}: ${fault}`) };
};

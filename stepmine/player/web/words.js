// The words of a frame: breadcrumb, caption or question, and the marked line of pseudocode.

import { definitions, element, write } from "./dom.js";

export const OPEN = "open"; // a question that awaits its answer
export const REVEALED = "revealed"; // one that was passed without choosing

export class Words {
  constructor(root) {
    this.part = (name) => root.querySelector(`.${name}`);
    // Whatever an ellipsis has cut shows in full on hover.
    root.addEventListener("pointerover", ({ target }) => {
      const line = target.closest(".top span, .caption p, .option span");
      if (line) line.title = line.scrollWidth > line.clientWidth ? line.textContent : "";
    });
  }

  load({ code, terms, tour }) {
    const lines = code.map((text) => {
      const line = element("p", {}, text.trimStart());
      line.style.setProperty("--indent", text.length - text.trimStart().length);
      return line;
    });
    this.part("lines").replaceChildren(...lines);
    this.part("lines").style.setProperty("--count", lines.length);
    this.part("terms").replaceChildren(...definitions(terms));
    this.terms = new Map(tour ? terms.map(([term, meaning]) => [term.toLowerCase(), meaning]) : []);
  }

  /** `answer` is null if nothing is being asked, and otherwise OPEN, REVEALED or an option. */
  show(frame, answer) {
    this.markLine(answer === OPEN ? null : frame.line);
    if (frame === this.frame && answer === this.answer) return;
    Object.assign(this, { frame, answer });

    const answered = answer !== null && answer !== OPEN;
    write(this.part("crumbs"), answered ? frame.question.prompt : frame.crumbs.join(" › "));
    write(this.part("status"), frame.status);
    write(this.part("notice"), frame.notice);
    this.part("notice").hidden = !frame.notice;
    this.part("status").hidden = Boolean(frame.notice);
    this.part("options").hidden = answer === null;
    if (answer === null) {
      delete this.part("caption").dataset.asking;
      this.part("headline").replaceChildren(...this.withTerms(frame.headline));
      this.part("detail").replaceChildren(...this.withTerms(frame.detail));
      this.part("options").replaceChildren();
    } else {
      this.part("caption").dataset.asking = answered ? "answered" : "open";
      this.part("detail").replaceChildren();
      this.ask(frame.question, answer);
    }
  }

  /** Put a message in the caption's place, until the next frame is shown. */
  say(headline, detail) {
    this.frame = null;
    this.part("options").hidden = true;
    write(this.part("headline"), headline);
    write(this.part("detail"), detail);
  }

  ask({ prompt, options }, answer) {
    const chosen = options[answer];
    const buttons = options.map((option, place) => {
      const tone = option.right ? "good" : option === chosen ? "bad" : "muted";
      const badge = (answer !== OPEN && { good: "✓", bad: "✗" }[tone]) || "ABCD"[place];
      const parts = [element("b", {}, badge), element("span", {}, option.text)];
      const button = element("button", { className: "option" }, ...parts);
      Object.assign(button.dataset, { action: "choose", value: place }, answer !== OPEN && { tone });
      return button;
    });
    this.part("options").replaceChildren(...buttons);
    if (answer === OPEN) {
      this.part("headline").replaceChildren(prompt);
      return;
    }
    const verdict = element("b", {}, !chosen ? "Answer: " : chosen.right ? "Right. " : "No. ");
    verdict.dataset.tone = !chosen || chosen.right ? "good" : "bad";
    const { reply } = chosen ?? options.find((option) => option.right);
    this.part("headline").replaceChildren(verdict, reply);
  }

  /** The text, with the lesson's terms defined on hover. Only a tour has them marked. */
  withTerms(text) {
    if (!this.terms.size) return [text];
    const names = [...this.terms.keys()].sort((a, b) => b.length - a.length);
    const choices = names.map((name) => name.replace(/[^\w ]/g, "\\$&")).join("|");
    return text.split(new RegExp(`\\b(${choices})\\b`, "i")).map((part, place) => {
      return place % 2 ? element("abbr", { title: this.terms.get(part.toLowerCase()) }, part) : part;
    });
  }

  markLine(number) {
    const lines = this.part("lines");
    [...lines.children].forEach((line, place) => {
      line.ariaCurrent = place === number ? "step" : null;
    });
    const marked = lines.children[number];
    if (marked && !this.part("drawer").hidden) {
      const lowest = marked.offsetTop + marked.offsetHeight - lines.clientHeight;
      lines.scrollTop = Math.max(Math.min(lines.scrollTop, marked.offsetTop), lowest);
    }
  }
}

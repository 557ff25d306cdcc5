// Small helpers for the page. Text always goes in as text, never as markup.

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Write only what changed, so that a screen reader does not say it again. */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export const definitions = (pairs) =>
  pairs.flatMap(([name, meaning]) => [element("dt", {}, name), element("dd", {}, meaning)]);

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

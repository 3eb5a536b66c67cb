// Building elements. Text goes in as text, never as HTML.

export const byId = (id) => document.getElementById(id);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);

// Only if it differs, so that the caret stays where it is.
export function setValue(control, value) {
  if (valueOf(control) !== value) control[control.type === "checkbox" ? "checked" : "value"] = value;
}

export const button = (text, onclick, properties = {}) => element("button", { type: "button", onclick, ...properties }, text);

// Builds the children anew only when `model` has changed, so that a press or a screen reader is not cut short.
const drawnFrom = new WeakMap();
export function fill(parent, model, build = (text) => [text]) {
  const json = JSON.stringify(model);
  if (drawnFrom.get(parent) !== json) parent.replaceChildren(...build(model).filter(Boolean));
  drawnFrom.set(parent, json);
}

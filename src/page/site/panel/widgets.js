// Buttons, fields and the dialog.

import { html, svg } from "../dom.js";
import { recall, remember } from "../memory.js";
import { _ } from "../text/i18n.js";

/** @typedef {import("../dom.js").Child} Child */

const NAME_LENGTH = 40;

const SYMBOLS = {
  menu: "M3 6h18M3 12h18M3 18h18",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  hint: "M9.5 21h5M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z",
  say: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
};

/** @param {keyof typeof SYMBOLS} name */
export function symbol(name) {
  return svg("svg", { class: "symbol", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: SYMBOLS[name] }));
}

/**
 * @param {string | Child[]} label @param {() => void} action
 * @param {import("../dom.js").Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes },
    ...(typeof label === "string" ? [label] : label));
  element.onclick = action;
  return element;
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} changed */
export function checkbox(label, checked, changed) {
  const box = html("input", { type: "checkbox", checked });
  box.onchange = () => changed(box.checked);
  return html("label", { class: "row" }, label, box);
}

/**
 * @param {Child[]} label @param {[string, string][]} options Each a value and its title.
 * @param {string} value @param {(value: string) => void} changed
 */
export function choice(label, options, value, changed) {
  const list = html("select", {}, ...options.map(([key, title]) =>
    html("option", { value: key, selected: key === value }, title)));
  list.onchange = () => changed(list.value);
  return html("label", { class: "row" }, html("span", {}, ...label), list);
}

export function nameField() {
  const field = html("input", { name: "name", value: recall("name"), maxlength: NAME_LENGTH,
    autocomplete: "given-name", enterkeyhint: "go" });
  field.oninput = () => remember("name", field.value.trim());
  return html("label", { class: "field" }, _("Your name"), field);
}

/** @param {() => void} submitted @param {Child[]} children */
export function form(submitted, ...children) {
  const element = html("form", {}, ...children);
  element.onsubmit = event => {
    event.preventDefault();
    submitted();
  };
  return element;
}

export function closeDialog() {
  document.querySelectorAll("dialog").forEach(dialog => dialog.close());
}

/**
 * Replaces any other.
 * @param {string} title @param {Child[]} children
 */
export function openDialog(title, ...children) {
  closeDialog();
  const dialog = html("dialog", { "aria-label": title }, html("div", { class: "card" },
    html("header", {}, html("h2", {}, title),
      button([symbol("close")], closeDialog, { class: "quiet", "aria-label": _("Close") })),
    ...children));
  dialog.addEventListener("click", event => event.target === dialog && dialog.close());
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {string} title @param {string} text @param {() => void} action @param {string} yes */
export function confirmFirst(title, text, action, yes = title) {
  openDialog(title, html("p", {}, text), html("div", { class: "buttons" },
    button(_("Cancel"), closeDialog),
    button(yes, () => {
      closeDialog();
      action();
    }, { class: "primary" })));
}

// Makes elements. Strings become text nodes, so a name can never become markup.

/** @typedef {Record<string, string | number | boolean>} Attributes True and false are presence. */
/** @typedef {Node | string | false | null} Child False and null are left out. */

/** @param {Element} element @param {Attributes} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "boolean") {
      element.toggleAttribute(name, value);
    } else {
      element.setAttribute(name, String(value));
    }
  }
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap(child => child || []));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * Like `fill`, but leaves alone what has not changed: its focus, a finger on it, a reader's place.
 * @param {Element} element @param {Child[]} children
 */
export function refill(element, ...children) {
  const fresh = html("div", {}, ...children).childNodes;
  const present = element.childNodes;
  if (fresh.length !== present.length) {
    fill(element, ...fresh);
    return;
  }
  [...fresh].forEach((node, i) => {
    if (!node.isEqualNode(present[i])) {
      present[i].replaceWith(node);
    }
  });
}

// What this browser remembers: the guest's name and settings, and their key to each table.

const PREFIX = "chinese-checkers:";

/** @type {Map<string, string>} For a browser that refuses to store anything. */
const unsaved = new Map();

/** @param {string} name @returns {string} Empty if there is nothing. */
export function recall(name) {
  try {
    return unsaved.get(name) || localStorage.getItem(PREFIX + name) || "";
  } catch (refusal) {
    return "";
  }
}

/** @param {string} name @param {string} value Empty to forget. */
export function remember(name, value) {
  try {
    if (value) {
      localStorage.setItem(PREFIX + name, value);
    } else {
      localStorage.removeItem(PREFIX + name);
    }
  } catch (refusal) {
    unsaved.set(name, value);
  }
}

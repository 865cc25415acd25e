// The tab's title, which flashes to call back a guest who is looking elsewhere.

import { _ } from "./text/i18n.js";

const FLASH_MS = 1000;

let timer = 0;

/** @param {string} heading @param {boolean} calls Whether the table is waiting for this guest. */
export function showTitle(heading, calls) {
  const plain = [heading, _("Chinese Checkers")].filter(Boolean).join(" – ");
  document.title = plain;
  clearInterval(timer);
  if (calls) {
    timer = setInterval(() => {
      const away = document.hidden || !document.hasFocus();
      document.title = away && document.title === plain ? `● ${heading} ●` : plain;
    }, FLASH_MS);
  }
}

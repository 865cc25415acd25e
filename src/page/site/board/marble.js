// A marble, which style/board.css paints. Partners share a pattern, as in pool.

import { html } from "../dom.js";

/** @typedef {{colour: string, team: number | null}} Look */

const PATTERNS = ["", "stripes", "spots"];

/** @param {Look} look @param {string} kind */
export function marble({ colour, team }, kind = "") {
  const classes = ["marble", colour, PATTERNS[team || 0], kind];
  return html("span", { class: classes.filter(Boolean).join(" ") });
}

/** @param {Look} look */
export const marbleIcon = look => marble(look, "icon");

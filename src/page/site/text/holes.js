// What a screen reader says of a hole.

import { _, PLURAL, say } from "./i18n.js";
import { nameOf } from "./names.js";

/** @typedef {import("../net/protocol.js").State} State */

/** @param {number} rows Up the screen, which is towards the guest's goal. */
function gain(rows) {
  const count = Math.abs(rows);
  if (rows === 0) {
    return _("Move here: same row.");
  }
  return say(rows > 0 ? PLURAL("Move here: %d row forward.", "Move here: %d rows forward.", count) :
    PLURAL("Move here: %d row back.", "Move here: %d rows back.", count), count);
}

/** @param {State} state @param {number} hole @param {string} cell */
function contents(state, hole, cell) {
  if (cell === ".") {
    return say(_("Hole %d, empty."), hole);
  }
  return Number(cell) === state.you ? say(_("Hole %d, your marble."), hole) :
    say(_("Hole %d, %s’s marble."), hole, nameOf(state, Number(cell)));
}

/**
 * @param {State} state @param {number} hole @param {string} cell
 * @param {{movable: boolean, rows: number | null}} offer `rows` is null unless the hole is lit.
 */
export function holeLabel(state, hole, cell, { movable, rows }) {
  return [
    rows !== null && gain(rows),
    contents(state, hole, cell),
    movable && _("It can move."),
    state.you !== null && state.seats[state.you].goal.includes(hole) && _("In your goal."),
  ].filter(Boolean).join(" ");
}

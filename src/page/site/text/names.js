// What the players, their colours and places, and the phrases are called.

import { _, say } from "./i18n.js";

/** @typedef {import("../net/protocol.js").State} State */
/** @typedef {Record<string, string>} Titles */

/** @returns {Titles} */
export const levelTitles = () =>
  ({ easy: _("Easy"), medium: _("Medium"), hard: _("Hard"), expert: _("Expert") });

/** @returns {Titles} */
export const colourTitles = () => ({ white: _("White"), red: _("Red"), blue: _("Blue"),
  yellow: _("Yellow"), green: _("Green"), black: _("Black") });

/** @returns {Titles} */
export const phrases = () => ({
  hello: _("Hello!"),
  good_luck: _("Good luck!"),
  nice_move: _("Nice move!"),
  oops: _("Oops!"),
  thinking: _("Let me think…"),
  back_soon: _("Back soon."),
  thanks: _("Thanks!"),
  good_game: _("Good game!"),
});

/** @param {number} place */
export const placeTitle = place =>
  [_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th")][place - 1];

/** @param {number} team */
export const teamTitle = team => [_("Solids"), _("Stripes"), _("Spots")][team];

/** @param {import("../net/protocol.js").Seat} seat */
export const strengthTitle = seat =>
  (seat.level ? levelTitles()[seat.level] : say(_("Strength %d"), seat.strength));

/** @param {State} state @param {number} player */
export function nameOf(state, player) {
  const seat = state.seats[player];
  if (seat.name) {
    // Isolated, so that a name written from right to left does not turn its sentence round.
    return `\u2068${seat.name}\u2069`;
  }
  const isTheComputer = seat.kind === "computer" && state.seats.length === 2;
  return isTheComputer ? _("Computer") : colourTitles()[seat.colour];
}

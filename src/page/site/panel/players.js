// Who is at the table, how far each has come, and the last moves.

import { marbleIcon } from "../board/marble.js";
import { html } from "../dom.js";
import { holesOf } from "../net/protocol.js";
import { _, say } from "../text/i18n.js";
import { nameOf, placeTitle, strengthTitle, teamTitle } from "../text/names.js";
import { plyKind } from "../text/narration.js";

/** @typedef {import("../net/protocol.js").State} State */

// The last steps are too few to show, so a part of the bar is kept for the finish itself.
const RACING_SHARE = 0.9;

/** @param {State} state @param {number} player @param {boolean} online */
function presence(state, player, online) {
  const seat = state.seats[player];
  if (seat.kind === "open") {
    return _("open seat");
  }
  const own = state.you === null ? null : state.seats[state.you].team;
  if (own !== null && own === seat.team && player !== state.you && seat.connected) {
    return _("partner");
  }
  if (seat.kind === "computer") {
    return seat.stand_in ? _("Computer") : strengthTitle(seat);
  }
  if (player === state.you) {
    return _("You");
  }
  if (!online) {
    return "\u00a0"; // nobody can say, and the line keeps its height
  }
  return seat.connected ? _("here") : _("away");
}

/**
 * @param {State} state @param {number} player @param {string | undefined} phrase
 * @param {boolean} online
 */
export function playerCard(state, player, phrase, online) {
  const seat = state.seats[player];
  const place = state.places[player];
  const absent = seat.kind === "open" || !seat.connected;
  const moves = player === state.player && !state.waiting;
  return html("li", { class: `player ${seat.colour}`, "aria-current": moves && "true",
    "data-absent": absent },
  marbleIcon(seat),
  html("b", {}, nameOf(state, player)),
  seat.team !== null && html("span", { class: "unseen" }, teamTitle(seat.team)),
  html("small", {}, presence(state, player, online)),
  html("progress", { max: seat.start_distance, "aria-hidden": "true",
    value: seat.distance === 0 ? seat.start_distance :
      RACING_SHARE * (seat.start_distance - seat.distance) }),
  place > 0 ? html("span", { class: "score place" }, placeTitle(place)) :
    html("span", { class: "score", role: "img",
      "aria-label": say(_("%d of %d in the goal"), seat.in_goal, seat.goal.length) },
    `${seat.in_goal}/${seat.goal.length}`),
  phrase !== undefined && html("q", {}, phrase));
}

/**
 * The latest first.
 * @param {State} state
 */
export function lastMoves(state) {
  return [...state.last].reverse().map(ply => {
    const path = holesOf(ply.path);
    return html("li", {}, marbleIcon(state.seats[ply.player]),
      html("b", {}, nameOf(state, ply.player)), `${path[0]}–${path[path.length - 1]}`,
      html("small", {}, plyKind(ply)));
  });
}

// How to play at this table, for a guest who has never seen the game.

import { _ } from "./i18n.js";

export const fivePlayersCaution = () =>
  _("With five, the first and last seats are at a disadvantage.");

/** @param {import("../net/protocol.js").State} state @returns {string[]} */
export function rulesInForce(state) {
  const rules = state.record.rules || {};
  /** @type {[boolean | undefined, string][]} */
  const lines = [
    [true, _("Be the first to bring all your marbles into the point opposite.")],
    [true, _("Step to the next hole, or hop over any marble into the hole beyond. " +
      "You may hop on and on. Nothing is captured.")],
    [!rules.blocking || rules.blocking === "filled",
      _("A full goal wins, whoever helps to fill it.")],
    [rules.blocking === "swap", _("When stuck, swap with a blocker.")],
    [rules.blocking === "allowed", _("All must get in; others may block.")],
    [rules.goal_lock, _("A marble that has reached its goal cannot leave it.")],
    [rules.side_points === "pass",
      _("You may pass through other players’ points, but not stop there.")],
    [rules.long_hops, _("Hop a marble from far away, and land as far beyond it.")],
    [rules.dice, _("Our house rule: two dice, one move for each, as far as it shows.")],
    [state.seats[0].team !== null, _("A team wins when all its players have finished.")],
    [state.seats.length === 5, fivePlayersCaution()],
    [state.record.players.some(player => player.head_start),
      _("A player with a head start moves again straight after each of their first turns, " +
        "until their extra turns are used up.")],
  ];
  return lines.filter(([holds]) => holds).map(([, line]) => line);
}

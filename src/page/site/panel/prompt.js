// The one line under the board: the most pressing thing that can be said.

import { _, PLURAL, say } from "../text/i18n.js";
import { nameOf } from "../text/names.js";
import { hasGivenUp, instruction, question, verdict } from "../text/narration.js";
import { absentMover } from "./actions.js";

/** @typedef {import("../net/protocol.js").State} State */

/**
 * Why a press on a hole did nothing.
 * @param {State} state @param {number} hole @param {boolean} holding
 */
export function missText(state, hole, holding) {
  const cell = state.cells[hole];
  if (state.you === null || state.over || state.waiting || hasGivenUp(state)) {
    return "";
  }
  if (state.player !== state.you) {
    return _("It is not your turn yet.");
  }
  if (cell === String(state.you)) {
    return _("That marble cannot move now.");
  }
  if (holding) {
    return _("It cannot go there. Choose a lit hole.");
  }
  return cell === "." ? _("Pick one of your marbles first.") :
    _("That marble is another player's.");
}

/** @param {State} state @param {import("../board/board.js").Board} board */
export function promptText(state, board) {
  const absent = absentMover(state);
  if (state.request) {
    return question(state, state.request);
  }
  if (state.over) {
    return verdict(state);
  }
  if (state.waiting) {
    return state.ply === 0 ? _("The game starts when every seat is taken.") :
      _("The game goes on when every seat is taken.");
  }
  if (absent !== null) {
    return say(_("%s is away. The game will wait."), nameOf(state, absent));
  }
  if (board.hinted !== null) {
    return _("Try moving the lifted marble to the faint one.");
  }
  if (state.stall > 0 && board.hand.held === null) {
    return say(PLURAL("No progress: the game ends in %d move",
      "No progress: the game ends in %d moves", state.stall), state.stall);
  }
  if (board.hand.moves.length > 0) {
    return instruction(state, board.hand.held !== null);
  }
  if (hasGivenUp(state)) {
    return _("You have resigned, and the computer plays your marbles.");
  }
  return state.you === null ? _("You are watching.") : "";
}

/** @param {State} state @param {boolean} lasting Several tries have failed. */
export function offlineText(state, lasting) {
  if (state.over) {
    return lasting ? _("The table cannot be reached for a rematch.") : verdict(state);
  }
  return lasting ? _("No answer: the table may have been closed. This page keeps trying.") :
    _("The connection is lost. Trying again…");
}

// A state of the table, put into words.

import { holesOf } from "../net/protocol.js";
import { _, PLURAL, say } from "./i18n.js";
import { nameOf, placeTitle, teamTitle } from "./names.js";

/** @typedef {import("../net/protocol.js").State} State */
/** @typedef {import("../net/protocol.js").Ply} Ply */

/**
 * Those in first place, if they are one player or one team.
 * @param {State} state
 */
export function winners(state) {
  const first = state.places.flatMap((place, player) => (place === 1 ? [player] : []));
  const sides = first.map(player => state.seats[player].team === null ? player :
    state.seats[player].team);
  return new Set(sides).size === 1 ? first : [];
}

/** @param {State} state */
function result(state) {
  const won = winners(state);
  if (won.length === 0) {
    return _("A draw");
  }
  const team = state.seats[won[0]].team;
  if (state.you !== null && won.includes(state.you)) {
    return team === null ? _("You win!") : _("Your team wins!");
  }
  return team === null ? say(_("%s wins!"), nameOf(state, won[0])) :
    say(_("%s win!"), teamTitle(team));
}

/** @param {State} state */
export function heading(state) {
  if (state.player === null) {
    return result(state);
  }
  if (state.waiting) {
    return _("Waiting for players");
  }
  if (state.player === state.you) {
    return state.extra ? _("Your extra turn") : _("Your move");
  }
  return say(state.extra ? _("%s again") : _("%s's move"), nameOf(state, state.player));
}

/**
 * Whether the computer has taken over this guest's marbles.
 * @param {State} state
 */
export const hasGivenUp = ({ seats, you }) => you !== null && seats[you].stand_in === "resigned";

/**
 * Why the game ended, where that is not plain.
 * @param {State} state
 */
export function verdict(state) {
  if (state.resigned !== null) {
    return state.resigned === state.you ? _("You resigned.") :
      say(_("%s resigned."), nameOf(state, state.resigned));
  }
  if (state.ending === "stall") {
    return _("Nobody was making progress, so the open places go by distance.");
  }
  if (state.ending === "deadlock") {
    return _("Nobody can move, so the open places go by distance.");
  }
  const won = winners(state);
  if (won.some(player => state.seats[player].in_goal < state.seats[player].goal.length)) {
    return _("A full goal wins, whoever helps to fill it.");
  }
  if (state.you === null || won.length === 0 || hasGivenUp(state)) {
    return _("The game is over.");
  }
  const { in_goal: count } = state.seats[state.you];
  if (won.includes(state.you) || count === 0) {
    return _("Well played!");
  }
  return say(PLURAL("Well played: you brought %d marble to your goal.",
    "Well played: you brought %d marbles to your goal.", count), count);
}

/** @param {Ply} ply */
export function plyKind(ply) {
  const legs = holesOf(ply.path).length - 1;
  if (ply.kind === "swap") {
    return _("swap");
  }
  return say(ply.kind === "hops" ? PLURAL("%d hop", "%d hops", legs) :
    PLURAL("%d step", "%d steps", legs), legs);
}

/**
 * For those who cannot see it.
 * @param {State} state @param {Ply} ply
 */
export function plySpoken(state, ply) {
  const path = holesOf(ply.path);
  return say(_("%s moved from hole %d to hole %d (%s)."), nameOf(state, ply.player), path[0],
    path[path.length - 1], plyKind(ply));
}

/**
 * What came of a move, besides the move.
 * @param {State} state @param {Ply} ply
 */
export function consequences(state, ply) {
  const finishes = ply.finishers.map(player => {
    const [name, place] = [nameOf(state, player), placeTitle(state.places[player])];
    if (!place) {
      return player === state.you ? _("All your marbles are in! Your team races on.") :
        say(_("%s has finished."), name);
    }
    return player === state.you ? say(_("You finish %s!"), place) :
      say(_("%s finishes %s!"), name, place);
  });
  const skips = ply.skipped.map(player => say(state.roll ?
    _("%s has no move: a die is lost.") : _("%s has no move: the turn is skipped."),
  nameOf(state, player)));
  const swaps = ply.kind === "swap" ?
    [say(_("%s swapped with a marble that blocked their goal."), nameOf(state, ply.player))] : [];
  return [...swaps, ...finishes, ...skips].join(" ");
}

/**
 * Who has come, gone or handed over to the computer between two states.
 * @param {State} before @param {State} state
 */
export function seatNews(before, state) {
  return state.seats.flatMap((seat, player) => {
    const was = before.seats[player];
    if (player === state.you || player === before.you || state.game !== before.game) {
      return [];
    }
    if (seat.kind === "open") {
      return was.kind === "person" ? say(_("%s has left the table."), nameOf(before, player)) : [];
    }
    const name = nameOf(state, player);
    if (was.kind === "open") {
      return seat.kind === "person" ? say(_("%s has sat down."), name) : [];
    }
    if (seat.stand_in === was.stand_in) {
      return [];
    }
    if (seat.stand_in === "resigned") {
      return say(_("%s has resigned, and the computer plays on."), name);
    }
    return say(seat.stand_in ? _("The computer plays for %s.") : _("%s is back."), name);
  }).join(" ");
}

/**
 * What the guest whose turn it is should do.
 * @param {State} state @param {boolean} holding
 */
export function instruction(state, holding) {
  if (holding) {
    return _("Now choose a lit hole.");
  }
  if (state.legal.some(path => state.cells[holesOf(path).slice(-1)[0]] !== ".")) {
    return _("You may swap: pick a marble outside your goal, then a ringed one.");
  }
  if (state.dice) {
    const die = state.dice[0];
    return die === 1 ? _("The die shows 1: one step or one hop.") :
      say(PLURAL("The die shows %d: at most %d step or %d hop.",
        "The die shows %d: at most %d steps or %d hops.", die), die, die, die);
  }
  return state.ply < 2 * state.seats.length ?
    _("Choose a glowing marble. Get them all into the outlined point to win.") :
    _("Choose a glowing marble.");
}

/** @param {State} state @param {NonNullable<State["request"]>} request */
export function question(state, request) {
  if (state.you === null || request.awaited.includes(state.you)) {
    return say(request.kind === "undo" ? _("%s would like to take back a move.") :
      _("%s would like a rematch."), nameOf(state, request.player));
  }
  return say(_("Waiting for an answer from %s…"),
    request.awaited.map(player => nameOf(state, player)).join(", "));
}

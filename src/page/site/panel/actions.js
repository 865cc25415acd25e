// The row of buttons, which offers what makes sense now.

import { html } from "../dom.js";
import { _ } from "../text/i18n.js";
import { phrases } from "../text/names.js";
import { button, closeDialog, openDialog, symbol } from "./widgets.js";

/** @typedef {import("../net/protocol.js").State} State */
/** @typedef {import("../net/visit.js").Visit} Visit */

/** @param {Visit} visit */
function choosePhrase(visit) {
  openDialog(_("Say something"), html("div", { class: "phrases" },
    ...Object.entries(phrases()).map(([phrase, text]) => button(text, () => {
      visit.send({ type: "say", phrase });
      closeDialog();
    }))));
}

/**
 * The player whom the table is waiting for in vain, if any.
 * @param {State} state
 */
export function absentMover({ player, seats, waiting }) {
  return player !== null && !waiting && !seats[player].connected ? player : null;
}

/**
 * @param {State} state @param {Visit} visit @param {() => void} changed
 * @returns {import("../dom.js").Child[]}
 */
export function actions(state, visit, changed) {
  /**
   * @param {Parameters<typeof button>[0]} label @param {import("../net/protocol.js").Order} order
   * @param {import("../dom.js").Attributes} look
   */
  const sends = (label, order, look = {}) => button(label, () => visit.send(order),
    { ...look, "data-order": JSON.stringify(order), disabled: !visit.online || !!look.disabled });
  const unless = (/** @type {string} */ type) => ({ disabled: !state.may.includes(type) });
  const { request, you } = state;
  const absent = state.maker ? absentMover(state) : null;
  const standIn = absent !== null &&
    sends(_("Let the computer play"), { type: "computer", player: absent });
  if (you === null) {
    const open = state.seats.some(seat => seat.kind === "open");
    return [standIn, open && visit.pass.get("watching") && button(_("Take a seat"), () => {
      visit.pass.set("watching", "");
      changed();
    }, { class: "primary" })];
  }
  const talk = button([symbol("say"), _("Say")], () => choosePhrase(visit),
    { disabled: !visit.online });
  if (request && request.awaited.includes(you)) {
    return [sends(_("No"), { type: "answer", agree: false }),
      sends(_("Yes"), { type: "answer", agree: true }, { class: "primary" })];
  }
  if (request) {
    return [sends(_("Never mind"), { type: "answer", agree: false }), talk];
  }
  if (state.over) {
    return [sends(_("Rematch"), { type: "rematch" }, { ...unless("rematch"), class: "primary" }),
      talk];
  }
  return standIn ? [standIn, talk] : [
    sends([symbol("undo"), _("Undo")], { type: "undo" }, unless("undo")),
    state.hints && sends([symbol("hint"), _("Hint")], { type: "hint" }, unless("hint")),
    talk,
  ];
}

// The card on the board while a seat is open: it asks a newcomer in, or helps to invite others.

import { html } from "../dom.js";
import { _ } from "../text/i18n.js";
import { button, form, nameField } from "./widgets.js";

/** @typedef {import("../net/visit.js").Visit} Visit */

export function linkToShare() {
  const field = html("input", { readonly: true, value: location.href,
    "aria-label": _("The table’s link") });
  field.onfocus = () => field.select();
  const copy = button(_("Copy"), () => {
    field.select();
    // Not navigator.clipboard, which a page served over plain HTTP does not have.
    copy.textContent = document.execCommand("copy") ? _("Copied") : _("Copy");
  }, { class: "primary" });
  return html("div", { class: "link" }, field, copy);
}

/** @param {Visit} visit @param {() => void} watch */
function welcome(visit, watch) {
  return form(() => visit.sit(),
    html("h2", {}, _("Come and play!")),
    nameField(),
    html("div", { class: "buttons" },
      button(_("Just watch"), watch),
      html("button", { class: "primary" }, _("Play"))));
}

/**
 * @param {import("../net/protocol.js").State} state @param {Visit} visit
 * @param {() => void} changed
 * @returns {{kind: string, card: import("../dom.js").Child[]}} One kind is always the same card.
 */
export function invitation(state, visit, changed) {
  const open = state.seats.findIndex(seat => seat.kind === "open");
  if (open < 0 || (state.over && state.you !== null) ||
    (state.you === null && visit.pass.get("watching"))) {
    return { kind: "", card: [] };
  }
  if (state.you === null) {
    return { kind: "welcome", card: [welcome(visit, () => {
      visit.pass.set("watching", "yes");
      changed();
    })] };
  }
  if (state.ply > 0 && !state.maker) {
    return { kind: "", card: [] }; // it would hide the game, and the menu has the link
  }
  return { kind: `invite ${open}`, card: [
    html("h2", {}, _("Send this link to your friends")),
    linkToShare(),
    state.maker && button(_("Let the computer take a seat"),
      () => visit.send({ type: "computer", player: open })),
  ] };
}

// The menu, and the dialogs that it leads to.

import { marbleIcon } from "../board/marble.js";
import { html } from "../dom.js";
import { recall, remember } from "../memory.js";
import { _, say } from "../text/i18n.js";
import { nameOf } from "../text/names.js";
import { rulesInForce } from "../text/rules.js";
import { linkToShare } from "./invitation.js";
import { button, checkbox, closeDialog, confirmFirst, openDialog } from "./widgets.js";

/** @typedef {import("../net/protocol.js").State} State */
/** @typedef {import("../net/visit.js").Visit} Visit */

export function applySettings() {
  document.body.classList.toggle("marked", Boolean(recall("marks")));
}

/** @param {State} state @param {Visit} visit */
function openSeats(state, visit) {
  /** @param {import("../net/protocol.js").Order} order */
  const sending = order => () => {
    visit.send(order);
    closeDialog();
  };
  const rows = state.seats.map((seat, player) => player !== state.you &&
    (seat.kind !== "computer" || seat.stand_in !== null) &&
    html("div", { class: "seat" },
      html("span", {}, marbleIcon(seat), nameOf(state, player)),
      (seat.kind === "open" || !seat.connected) &&
        button(_("Let the computer play"), sending({ type: "computer", player })),
      seat.kind !== "open" && button(_("Remove"), () => confirmFirst(_("Remove"),
        say(_("%s will leave the table, and the seat will be open."), nameOf(state, player)),
        sending({ type: "remove", player })))));
  openDialog(_("Guests"), ...rows,
    button(_("Send the spectators away"), sending({ type: "remove", watchers: true }),
      { disabled: state.watchers === 0 }));
}

/** @param {State} state @param {Visit} visit */
export function openMenu(state, visit) {
  openDialog(_("Menu"),
    checkbox(_("Sound"), !recall("silent"), on => remember("silent", on ? "" : "yes")),
    checkbox(_("Marks on marbles"), Boolean(recall("marks")), on => {
      remember("marks", on ? "yes" : "");
      applySettings();
    }),
    button(_("How to play"), () => openDialog(_("How to play"),
      ...rulesInForce(state).map(line => html("p", {}, line)))),
    button(_("Invite"), () => openDialog(_("Invite"),
      html("p", {}, _("Anyone with this link can watch, or take an open seat.")), linkToShare())),
    state.maker && button(_("Guests"), () => openSeats(state, visit)),
    state.may.includes("resign") && button(_("Resign"), () => confirmFirst(_("Resign"),
      _("You will give up this game."), () => visit.send({ type: "resign" }))),
    state.you !== null && button(_("Leave my seat"), () => confirmFirst(_("Leave my seat"),
      _("Somebody else can then take your seat and your marbles."), () => visit.leave())),
    visit.canCreate && button(_("Start another table"), () => location.assign("./")));
}

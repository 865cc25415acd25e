// The host's refusals, each as a sentence that says what to do.

import { _ } from "./i18n.js";

/** @param {string} code */
export function refusalText(code) {
  /** @type {Record<string, string | undefined>} */
  const texts = {
    no_table: _("There is no table at this link. Ask whoever invited you to send it again."),
    not_hosted: _("The host is at another table now. Wait here for yours, or ask for a new link."),
    no_create: _("To join this game, open the whole link that you were sent, or scan its code."),
    table_full: _("Every seat is taken, so you are watching. To play, ask for a seat to be freed."),
    bad_token: _("Your seat was given up while you were away. You can watch, or take an open one."),
    removed: _("The table’s maker has taken you off this table."),
    closed: _("The table’s maker has closed this table."),
    replaced: _("Your seat is open in too many places. Play in one of those, or come back here."),
    newer_protocol: _("The game has been updated. Load this page again to go on."),
    not_saved: _("The host could not save that. Try again in a moment."),
    bad_record: _("This server cannot set up that game. Choose another."),
    too_chatty: _("Wait a moment before you say more."),
    too_many_tables: _("This server has no room for another table. Try again later."),
    too_many_watchers: _("Too many people are watching this table. Try again later."),
    too_many_connections: _("The host is busy. This page will keep trying."),
    waiting: _("The game goes on when every seat is taken."),
    not_your_turn: _("It is not your turn yet."),
  };
  return texts[code] || _("That cannot be done now.");
}

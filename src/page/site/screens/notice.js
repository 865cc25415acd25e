// A screen with one thing to say.

import { fill, html } from "../dom.js";
import { closeDialog } from "../panel/widgets.js";
import { _ } from "../text/i18n.js";
import { showTitle } from "../title.js";

/**
 * Shows a card under the game's name.
 * @param {import("../dom.js").Child[]} children
 */
export function showCard(...children) {
  closeDialog();
  showTitle("", false);
  fill(document.body, html("main", { class: "lobby" }, html("div", { class: "card" },
    html("header", {}, html("img", { src: "icon.svg", alt: "" }),
      html("h1", {}, _("Chinese Checkers"))),
    ...children)));
}

/** @param {string} text @param {import("../dom.js").Child[]} buttons */
export function showNotice(text, ...buttons) {
  showCard(html("p", { role: "alert" }, text), ...buttons);
}

export function showUnreachable() {
  showNotice(_("The game is not answering. This page will keep trying."));
}

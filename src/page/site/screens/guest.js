// What a guest with an invitation sees: the table, or why not.

import { fill } from "../dom.js";
import { Visit } from "../net/visit.js";
import { button } from "../panel/widgets.js";
import { _ } from "../text/i18n.js";
import { refusalText } from "../text/refusals.js";
import { showNotice, showUnreachable } from "./notice.js";
import { TableScreen } from "./table.js";

/** @param {string} code @param {Visit} visit */
function showEnd(code, visit) {
  const isFinal = ["no_table", "removed", "closed"].includes(code);
  showNotice(refusalText(code),
    !isFinal && button(_("Try again"), () => location.reload(), { class: "primary" }),
    isFinal && visit.canCreate && button(_("Start another table"), () => location.assign("./")));
}

/** @param {string} table */
export function visitTable(table) {
  /** @type {TableScreen | null} */
  let screen = null;
  /** @type {import("../net/protocol.js").Refusal | null} One that came before the table did. */
  let refusal = null;
  /** @type {Visit} */
  const visit = new Visit(table, {
    heard(message) {
      if (message.type === "error" && message.code === "not_hosted") {
        screen = null;
      }
      if (screen) {
        screen.heard(message);
      } else if (message.type === "error") {
        if (!refusal || refusal.code !== message.code) {
          showNotice(refusalText(message.code));
        }
        refusal = message;
      } else if (message.type === "state") {
        screen = new TableScreen(message, visit);
        fill(document.body, screen.element);
        screen.refresh();
        const isShutOut = message.you === null && !message.waiting && !message.over &&
          !visit.pass.get("watching");
        if (refusal && refusal.code === "bad_token") {
          screen.heard(refusal);
        } else if (isShutOut) {
          screen.heard({ type: "error", code: "table_full", cause: "" });
        }
        refusal = null;
      }
    },
    lost() {
      if (screen) {
        screen.refresh();
      } else if (!refusal) {
        showUnreachable();
      }
    },
    ended: code => showEnd(code, visit),
  });
}

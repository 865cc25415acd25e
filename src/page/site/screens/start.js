// What somebody without an invitation sees: on a server, a form that starts a table.

import { fill, html } from "../dom.js";
import { Link } from "../net/link.js";
import { Pass } from "../net/pass.js";
import { form, nameField } from "../panel/widgets.js";
import { _ } from "../text/i18n.js";
import { refusalText } from "../text/refusals.js";
import { showCard, showNotice, showUnreachable } from "./notice.js";
import { TableForm } from "./table_form.js";

/** @param {(table: string) => void} started */
export function offerTable(started) {
  const choices = new TableForm();
  const trouble = html("p", { role: "alert", class: "trouble" });
  const start = html("button", { class: "primary" }, _("Start a table"));
  /** @param {string} text @param {boolean} canStart */
  const report = (text, canStart) => {
    fill(trouble, text);
    start.disabled = !canStart;
  };
  const sheet = form(() => {
    report("", false);
    link.send(choices.order());
  }, nameField(), choices.element, trouble, start);

  /** @type {Link} */
  const link = new Link({
    opened: () => link.send({ type: "hello" }),
    lost: () => (sheet.isConnected ? report(_("The connection is lost. Trying again…"), false) :
      showUnreachable()),
    heard(message) {
      if (message.type === "hello" && !message.create) {
        link.close();
        showNotice(refusalText("no_create"));
      } else if (message.type === "hello") {
        report("", true);
        if (!sheet.isConnected) {
          showCard(sheet);
        }
      } else if (message.type === "error") {
        report(refusalText(message.code), true);
      } else if (message.type === "table") {
        const pass = new Pass(message.table);
        pass.set("owner", message.owner);
        pass.wantSeat();
        link.close();
        started(message.table);
      }
    },
  });
}

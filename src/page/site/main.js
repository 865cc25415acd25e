// The guests' page. The part of its address after # names the table.

import { applySettings } from "./panel/menu.js";
import { visitTable } from "./screens/guest.js";
import { offerTable } from "./screens/start.js";
import { allowSound } from "./sound.js";
import { loadLanguage } from "./text/i18n.js";

function start() {
  applySettings();
  allowSound();
  addEventListener("hashchange", () => location.reload());
  // A link that was pasted from a message may have picked up a full stop or a bracket.
  const named = /[0-9a-f]{32}|.+/.exec(location.hash.slice(1).toLowerCase());
  if (named) {
    visitTable(named[0]);
  } else {
    offerTable(table => {
      history.pushState(null, "", `#${table}`);
      visitTable(table);
    });
  }
}

// English is better than nothing.
loadLanguage().finally(start);

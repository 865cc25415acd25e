// The dice of this turn.

import { svg } from "../dom.js";
import { _, say } from "../text/i18n.js";

/** For each face, its pips' places in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {import("../net/protocol.js").State} state */
export function dice({ roll = [], dice: left = [], over, waiting }) {
  const spent = roll.length - left.length;
  return over || waiting ? [] : roll.map((face, i) => svg("svg", {
    class: ["die", i < spent && "spent", i === spent && "present", spent === 0 && "rolled"]
      .filter(Boolean).join(" "),
    viewBox: "-2 -2 4 4",
    role: "img",
    "aria-label": say(i < spent ? _("A used die: %d") : _("A die: %d"), face),
  }, ...PIPS[face].map(pip =>
    svg("circle", { cx: pip % 3 - 1, cy: Math.floor(pip / 3) - 1, r: 0.36 }))));
}

// Flies a marble from one hole to the next: a hop is an arc over its shadow, and a step slides.

import { html } from "../dom.js";
import { distance } from "./geometry.js";
import { marble } from "./marble.js";

/** @typedef {{from: number, to: number, look: import("./marble.js").Look, arcs: boolean,
 *   ms: number}} Leg */

const ARC_FRAMES = 12;

/** @param {number} peak In marbles' radii. */
function arc(peak) {
  return Array.from({ length: ARC_FRAMES + 1 }, (_, i) => {
    const height = peak * 4 * (i / ARC_FRAMES) * (1 - i / ARC_FRAMES);
    return { transform: `translateY(${-40 * height}%) scale(${1 + 0.13 * height})` };
  });
}

/** @param {HTMLElement} layer @param {import("./geometry.js").Star} star @param {Leg} leg */
export async function fly(layer, star, leg) {
  const [from, to] = [star.places[leg.from], star.places[leg.to]];
  const glass = marble(leg.look);
  const flight = html("span", { class: "flight" }, glass);
  star.place(flight, from);
  layer.append(flight);
  // The flight is one spacing wide, so that its own percentages are spacings.
  const there = `translate(${100 * (to.x - from.x)}%, ${100 * (to.y - from.y)}%)`;
  flight.animate({ transform: ["none", there] },
    { duration: leg.ms, easing: leg.arcs ? "linear" : "ease-in-out", fill: "forwards" });
  glass.animate(arc(leg.arcs ? 1.3 + 0.12 * distance(from, to) : 0), leg.ms);
  // A timer, as an animation need never finish in a tab that has been hidden.
  await new Promise(resolve => setTimeout(resolve, leg.ms));
  flight.remove();
}

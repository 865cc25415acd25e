// What is drawn on the board to explain it: trails, routes and the goal to head for.

import { svg } from "../dom.js";
import { distance, mix } from "./geometry.js";
import { outline } from "./surface.js";

/** @typedef {import("./geometry.js").Star} Star */

/**
 * @param {Star} star @param {number[]} path @param {string} colour
 * @param {boolean} rests Whether the marble is still at its end.
 */
export function trail(star, path, colour, rests) {
  const places = path.map(hole => star.places[hole]);
  const points = places.map(({ x, y }) => `${x},${y}`).join(" ");
  const end = places[places.length - 1];
  return svg("g", { class: `trail ${colour}` },
    svg("polyline", { class: "edge", points }),
    svg("polyline", { points }),
    svg("circle", { cx: places[0].x, cy: places[0].y, r: 0.11 }),
    rests && svg("circle", { class: "end", cx: end.x, cy: end.y, r: 0.5 }));
}

/**
 * A dotted way. Each hop bows out, so that it can be counted.
 * @param {Star} star @param {number[]} path
 */
export function route(star, path) {
  const dots = path.slice(1).flatMap((hole, leg) => {
    const [from, to] = [star.places[path[leg]], star.places[hole]];
    const length = distance(from, to);
    const bow = (length > 1.5 ? 2 / length : 0) * (to.x >= from.x ? 1 : -1);
    const count = Math.floor(length * 4.6);
    return Array.from({ length: count }, (_, i) => {
      const t = (i + 1) / count;
      const { x, y } = mix(from, to, t);
      const rise = bow * t * (1 - t);
      return svg("circle",
        { cx: x + (to.y - from.y) * rise, cy: y + (from.x - to.x) * rise, r: t < 1 ? 0.08 : 0.14 });
    });
  });
  return svg("g", { class: "route" }, ...dots.slice(1, -1));
}

/** @param {Star} star @param {number[]} goal */
export function goalOutline(star, goal) {
  return svg("path", { class: "goal", d: outline(star, goal, 0.52) });
}

// What is painted on the wood and drilled into it: the points, the lines and the holes.

import { svg } from "../dom.js";
import { centre, distance } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Star} Star */

const POINT_MARGIN = 0.46;

/**
 * The outline of a triangle of holes, with rounded corners.
 * @param {Star} star @param {number[]} holes @param {number} margin
 */
export function outline(star, holes, margin) {
  const corners = star.corners(holes);
  const middle = centre(corners);
  const bearing = (/** @type {Point} */ p) => Math.atan2(p.y - middle.y, p.x - middle.x);
  corners.sort((a, b) => bearing(a) - bearing(b));
  const sides = corners.map((from, i) => {
    const to = corners[(i + 1) % 3];
    const scale = margin / distance(from, to);
    const [x, y] = [(to.y - from.y) * scale, (from.x - to.x) * scale];
    return { start: `${from.x + x} ${from.y + y}`, end: `${to.x + x} ${to.y + y}` };
  });
  return `M${sides[0].start}` + sides.map((side, i) =>
    `L${side.end}A${margin} ${margin} 0 0 1 ${sides[(i + 1) % 3].start}`).join("");
}

/** @param {Star} star */
function lines(star) {
  const at = (/** @type {number} */ hole) => `${star.places[hole].x} ${star.places[hole].y}`;
  return star.holes.flatMap(hole => star.neighbours(hole, star.holes)
    .filter(other => other > hole).map(other => `M${at(hole)}L${at(other)}`)).join("");
}

/** @param {Point} place */
function drill({ x, y }) {
  return [
    svg("circle", { class: "lip", cx: x + 0.015, cy: y + 0.03, r: 0.268 }),
    svg("circle", { class: "wall", cx: x, cy: y, r: 0.255 }),
    svg("circle", { class: "floor", cx: x + 0.03, cy: y + 0.065, r: 0.15 }),
  ];
}

/**
 * Each goal has the colour of the player who is heading there.
 * @param {Star} star @param {{colour: string, goal: number[]}[]} seats
 */
export function paintSurface(star, seats) {
  const isGoal = (/** @type {number[]} */ point) =>
    seats.some(seat => seat.goal.includes(point[0]));
  return [
    ...star.points().filter(point => !isGoal(point)).map(point =>
      svg("path", { class: "point", d: outline(star, point, POINT_MARGIN) })),
    ...seats.map(seat =>
      svg("path", { class: `point ${seat.colour}`, d: outline(star, seat.goal, POINT_MARGIN) })),
    svg("path", { class: "lines", d: lines(star) }),
    ...star.holes.flatMap(hole => drill(star.places[hole])),
  ];
}

// Acts out moves on the board, hop by hop, forwards or backwards.

import { holesOf } from "../net/protocol.js";
import { play } from "../sound.js";
import { fly } from "./flight.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("../net/protocol.js").State} State */

const HOP_MS = 240;
const STEP_MS = 210;
const WALK_MS = 130;
const SWAP_MS = 600;
const UNHURRIED_MOVES = 1.5;

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Board} board @param {number[][]} pairs @param {number} pace */
async function exchange(board, pairs, pace) {
  const legs = pairs.flatMap(([a, b]) => [[a, b], [b, a]])
    .map(([from, to], i) => ({ from, to, cell: board.cells[from], arcs: i % 2 === 0 }));
  legs.forEach(leg => board.cells.splice(leg.from, 1, "."));
  board.paint();
  await Promise.all(legs.map(leg => fly(board.square, board.star,
    { ...leg, look: board.ownerOf(leg.cell), ms: SWAP_MS * pace })));
  legs.forEach(leg => board.cells.splice(leg.to, 1, leg.cell));
  play("land");
}

/** @param {Board} board @param {number[]} path @param {number} pace */
async function travel(board, path, pace) {
  const [cell] = board.cells.splice(path[0], 1, ".");
  board.paint();
  for (let leg = 0; leg + 1 < path.length && !isStill(); leg++) {
    const [from, to] = path.slice(leg);
    const arcs = board.star.neighbours(from, [to]).length === 0;
    const slideMs = path.length > 2 ? WALK_MS : STEP_MS;
    await fly(board.square, board.star,
      { from, to, arcs, look: board.ownerOf(cell), ms: pace * (arcs ? HOP_MS : slideMs) });
    play("land", leg);
  }
  board.cells.splice(path[path.length - 1], 1, cell);
}

/** @param {Board} board @param {number[]} path @param {number} pace 1 is normal, less is faster. */
export async function actMove(board, path, pace) {
  const end = path[path.length - 1];
  board.clear();
  if (board.cells[end] === ".") {
    await travel(board, path, pace);
  } else if (!isStill()) {
    await exchange(board, [[path[0], end]], pace);
  }
  board.paint();
}

/**
 * Acts out what lies between two states, if they hold all of it.
 * @param {Board} board @param {State} from @param {State} to
 * @param {boolean} begun The first move is the guest's own, and has been shown.
 */
export async function actChange(board, from, to, begun) {
  const count = Math.abs(to.ply - from.ply);
  const forwards = to.ply - from.ply === to.serial - from.serial;
  const backwards = to.ply < from.ply && to.serial === from.serial + 1 && !begun;
  const known = (forwards ? to : from).last;
  if (from.game !== to.game || !(forwards || backwards) || count > known.length || isStill()) {
    return;
  }
  const plies = known.slice(known.length - count);
  const pace = Math.min(1, UNHURRIED_MOVES / (count - Number(begun)));
  for (const ply of forwards ? plies : plies.reverse()) {
    const path = holesOf(ply.path);
    if (backwards && ply.exchanges.length > 0) {
      await exchange(board, ply.exchanges, pace);
    }
    if (!begun || ply !== plies[0]) {
      await actMove(board, forwards ? path : path.reverse(), pace);
    }
    if (forwards && ply.exchanges.length > 0) {
      await exchange(board, ply.exchanges, pace);
    }
  }
}

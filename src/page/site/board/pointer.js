// Touch and mouse on the board: a tap on a marble and one on a hole, or a drag between them.

import { distance } from "./geometry.js";

const OFF_THE_STAR = 1.25;
const FINGER_REACH = 0.85; // a fingertip is wider than a hole
const DRAG_FROM = 0.6;
const CLICK_MS = 400;

/** @typedef {import("./board.js").Board} Board */

/** @param {Board} board @param {PointerEvent} event */
function locate({ square, star, hand }, event) {
  const box = square.getBoundingClientRect();
  const scale = 2 * star.radius / box.width;
  const point = { x: (event.clientX - box.x - box.width / 2) * scale,
    y: (event.clientY - box.y - box.height / 2) * scale };
  const meant = event.pointerType === "mouse" ? null :
    star.nearest(point, hand.choices(), FINGER_REACH);
  return { point, hole: meant === null ? star.nearest(point, star.holes, OFF_THE_STAR) : meant };
}

/** @param {Board} board */
export function followPointer(board) {
  const { square, hand } = board;
  /** @type {{start: import("./geometry.js").Point, hole: number | null, grips: boolean,
   *          wasHeld: boolean, drags: boolean} | null} */
  let press = null;
  let releasedAt = -Infinity;

  /** @param {PointerEvent} event */
  function down(event) {
    const { point, hole } = locate(board, event);
    const grips = hole !== null && hand.canLift(hole);
    press = { start: point, hole, grips, wasHeld: hole === hand.held, drags: false };
    square.setPointerCapture(event.pointerId);
    if (grips && !press.wasHeld) {
      board.choose(hole);
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const { point, hole } = locate(board, event);
    if (press && press.grips && distance(point, press.start) > DRAG_FROM) {
      press.drags = true;
    }
    board.aim(hole, press && press.drags ? point : null);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    const { hole } = locate(board, event);
    const taps = press && !press.drags && hole === press.hole && (!press.grips || press.wasHeld);
    if (taps || (press && press.drags && hand.pathTo(hole))) {
      board.choose(hole);
    }
    releasedAt = event.timeStamp;
    cancel();
  }

  function cancel() {
    press = null;
    board.aim(null, null);
  }

  square.onpointerdown = event => event.isPrimary && event.button === 0 && down(event);
  square.onpointermove = event => event.isPrimary && move(event);
  square.onpointerup = event => event.isPrimary && up(event);
  square.onpointercancel = square.onpointerleave = cancel;
  // The click that follows a release must not press the hole's button a second time.
  square.addEventListener("click",
    event => event.timeStamp - releasedAt < CLICK_MS && event.stopPropagation(), { capture: true });
}

// Touch and mouse on the board: a tap on a marble and one on a hole, or a drag between them.

import { distance } from "./geometry.js";

const OFF_THE_STAR = 1.25;
const FINGER_REACH = 0.85; // a fingertip is wider than a hole
const DRAG_FROM = 0.6;
const CLICK_MS = 400;

/** @typedef {import("./board.js").Board} Board */
/**
 * @typedef {object} Press
 * @property {import("./geometry.js").Point} start
 * @property {number | null} hole
 * @property {boolean} grips It is on a marble that can move.
 * @property {boolean} wasHeld
 * @property {boolean} drags
 */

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

/**
 * The click that follows a release must not press the hole's button a second time.
 * @param {HTMLElement} square
 */
function swallowClicks(square) {
  let releasedAt = -Infinity;
  square.addEventListener("pointerup", event => {
    releasedAt = event.timeStamp;
  });
  square.addEventListener("click",
    event => event.timeStamp - releasedAt < CLICK_MS && event.stopPropagation(), { capture: true });
  // Nor may it land on a dialog that the release has opened.
  square.addEventListener("touchend", event => event.cancelable && event.preventDefault());
}

/** @param {Board} board */
export function followPointer(board) {
  const { square, hand } = board;
  /** @type {Press | null} */
  let press = null;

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
    if (press && press.grips) {
      press.drags = press.drags || distance(point, press.start) > DRAG_FROM;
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
    cancel();
  }

  function cancel() {
    press = null;
    board.aim(null, null);
  }

  square.addEventListener("pointerdown",
    event => event.isPrimary && event.button === 0 && down(event));
  square.addEventListener("pointermove", event => event.isPrimary && move(event));
  square.addEventListener("pointerup", event => event.isPrimary && up(event));
  square.onpointercancel = square.onpointerleave = cancel;
  swallowClicks(square);
}

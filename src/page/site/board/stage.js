// Keeps the board in step with the host: each change is acted out before the next is shown.

import { fill, html } from "../dom.js";
import { Board } from "./board.js";
import { actChange, actMove } from "./playback.js";

/** @typedef {import("../net/protocol.js").State} State */
/**
 * @typedef {import("./board.js").Listener & {settled(before: State): void}} Listener
 * `settled` says that `shown` is on the board.
 */

export class Stage {
  /**
   * @param {State} state @param {import("../net/visit.js").Visit} visit
   * @param {Listener} listener
   */
  constructor(state, visit, listener) {
    this.visit = visit;
    this.listener = listener;
    this.shown = state;
    this.latest = state;
    this.busy = false;
    /** @type {string | null} The guest's move, shown without waiting for the host. */
    this.ahead = null;
    this.board = new Board(state, listener);
    this.element = html("div", { class: "stage" }, this.board.square);
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  /** @param {State} state */
  async follow(state) {
    this.latest = state;
    while (!this.busy) {
      const [before, next] = [this.shown, this.latest];
      const first = next.last.find(ply => ply.ply === before.ply + 1);
      const begun = first !== undefined && first.path === this.ahead;
      if (next.serial !== before.serial && this.board.suits(next) && (begun || !this.ahead)) {
        await this.perform(actChange(this.board, before, next, begun));
      }
      this.settle(next);
      this.listener.settled(before);
      this.fit();
      if (next === this.latest) {
        return;
      }
    }
  }

  /** @param {number[]} path */
  async move(path) {
    this.ahead = path.join("-");
    this.visit.move(this.shown.serial, path);
    await this.perform(actMove(this.board, path, 1));
    await this.follow(this.latest);
  }

  /** @private @param {Promise<void>} act */
  async perform(act) {
    this.busy = true;
    this.element.setAttribute("aria-busy", "true");
    await act;
    this.element.removeAttribute("aria-busy");
    this.busy = false;
  }

  /** @private @param {State} state */
  settle(state) {
    const awaited = this.visit.pending !== null && state.serial === this.shown.serial;
    this.shown = state;
    if (awaited) {
      return; // the marble stays where it was put until the host answers
    }
    this.ahead = null;
    if (!this.board.suits(state)) {
      this.board = new Board(state, this.listener);
      fill(this.element, this.board.square);
    }
    this.board.show(state, this.visit.online);
  }

  /** @private */
  fit() {
    this.board.fit(this.element.getBoundingClientRect());
  }
}

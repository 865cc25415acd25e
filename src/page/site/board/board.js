// The board: it shows marbles, and lets the guest pick one of the moves on offer.

import { fill, html, refill, setAttributes, svg } from "../dom.js";
import { holesOf } from "../net/protocol.js";
import { play } from "../sound.js";
import { holeLabel } from "../text/holes.js";
import { _ } from "../text/i18n.js";
import { Star } from "./geometry.js";
import { Hand, endOf } from "./hand.js";
import { followKeys } from "./keys.js";
import { marble } from "./marble.js";
import { goalOutline, route, trail } from "./marks.js";
import { followPointer } from "./pointer.js";
import { paintSurface } from "./surface.js";

/** @typedef {import("../net/protocol.js").State} State */
/**
 * @typedef {object} Listener
 * @property {(path: number[]) => void} moved
 * @property {() => void} handChanged
 * @property {(hole: number) => void} missed A press that did nothing.
 */

const SIDE_MARGIN = 0.62; // on a narrow screen the wood runs off the sides, but the star does not

/**
 * The others' moves since this guest's own, or since the mover's.
 * @param {State} state
 */
function recentPlies(state) {
  const viewer = state.you === null ? state.player : state.you;
  const since = state.last.map(ply => ply.player).lastIndexOf(viewer === null ? -1 : viewer);
  return state.last.slice(since + 1).slice(-2 * state.seats.length);
}

export class Board {
  /** @param {State} state @param {Listener} listener */
  constructor(state, listener) {
    this.state = state;
    this.listener = listener;
    this.cells = [...state.cells];
    this.hand = new Hand();
    /** @type {number | null} The hole to which a hint leads. */
    this.hinted = null;
    this.star = new Star(state.holes, state.seats[state.you || 0].home);
    const { radius } = this.star;
    const sheet = { viewBox: [-radius, -radius, 2 * radius, 2 * radius].join(" "),
      "aria-hidden": "true" };
    this.under = svg("svg", sheet);
    this.over = svg("svg", sheet);
    this.carried = html("span", { class: "flight carried", hidden: true });
    this.buttons = new Map(state.holes.map(hole => [hole, this.makeHole(hole)]));
    this.square = html("div", { class: "board", role: "group", "aria-label": _("Board") },
      html("img", { src: "board/wood.svg", alt: "" }),
      svg("svg", sheet, ...paintSurface(this.star, state.seats)),
      this.under, ...this.inReadingOrder(), this.over, this.carried);
    this.square.style.setProperty("--holes-across", String(2 * radius));
    followPointer(this);
  }

  /**
   * Whether a state is of this same board, seen from the same side.
   * @param {State} state
   */
  suits(state) {
    const look = (/** @type {State} */ { you, seats }) =>
      JSON.stringify([you || 0, seats.map(seat => [seat.colour, seat.goal])]);
    return look(state) === look(this.state);
  }

  /** @param {{width: number, height: number}} room */
  fit({ width, height }) {
    const { radius, halfWidth } = this.star;
    const spacing = Math.min(width / (halfWidth + SIDE_MARGIN), height / (radius + 0.06)) / 2;
    this.square.style.setProperty("--spacing", `${spacing}px`);
  }

  /** @param {State} state @param {boolean} playable */
  show(state, playable) {
    this.hinted = state.serial === this.state.serial ? this.hinted : null;
    this.state = state;
    this.cells = [...state.cells];
    this.hand.offer(playable ? state.legal.map(holesOf) : []);
    const racing = state.you !== null && !state.over && !state.seats[state.you].finished;
    fill(this.under,
      racing && goalOutline(this.star, state.seats[state.you || 0].goal),
      ...recentPlies(state).map(({ path, player }) => trail(this.star, holesOf(path),
        state.seats[player].colour, state.cells[endOf(holesOf(path))] === String(player))));
    this.paint();
  }

  /** Takes every offer and trail away, for marbles to fly. */
  clear() {
    this.hand.offer([]);
    this.under.querySelectorAll(".trail").forEach(mark => mark.remove());
    this.paint();
  }

  /** @param {string} cell */
  ownerOf(cell) {
    return this.state.seats[Number(cell)];
  }

  paint() {
    const { hand, state } = this;
    const choices = hand.choices();
    for (const [hole, button] of this.buttons) {
      const cell = this.cells[hole];
      const path = hand.pathTo(hole);
      const movable = hand.canLift(hole);
      // With a marble in hand, Tab goes straight to where it can be put.
      const stop = hand.held === null ? movable : Boolean(path) || hole === hand.held;
      setAttributes(button, {
        "aria-label": holeLabel(state, hole, cell,
          { movable, rows: path ? this.star.rowsUp(path[0], hole) : null }),
        "aria-pressed": movable && String(hole === hand.held),
        "data-glows": movable && hand.held === null,
        "data-lit": Boolean(path),
        tabindex: stop || (choices.length === 0 && hole === state.holes[0]) ? 0 : -1,
      });
      refill(button, cell !== "." && marble(this.ownerOf(cell)));
    }
    this.aim(null, null);
  }

  /**
   * A press on a hole, or off the star.
   * @param {number | null} hole
   */
  choose(hole) {
    const path = this.hand.pathTo(hole);
    if (path) {
      this.listener.moved(path);
    } else if (hole === null || hole === this.hand.held) {
      this.hold(null, null);
    } else if (this.hand.canLift(hole)) {
      play("lift");
      this.hold(hole, null);
    } else {
      this.listener.missed(hole);
    }
  }

  /** @param {number | null} hole @param {number | null} hinted */
  hold(hole, hinted) {
    this.hand.held = hole;
    this.hinted = hinted;
    this.paint();
    this.listener.handChanged();
  }

  /**
   * Shows the way to a hole, and the marble in hand under a finger that drags it.
   * @param {number | null} hole @param {import("./geometry.js").Point | null} dragged
   */
  aim(hole, dragged) {
    const { hand } = this;
    const path = hand.pathTo(hole) || hand.pathTo(this.hinted);
    refill(this.over, path ? route(this.star, path) : null);
    this.buttons.forEach((button, number) =>
      button.toggleAttribute("data-aimed", path !== undefined && endOf(path) === number));
    this.carried.hidden = !dragged || hand.held === null;
    this.square.classList.toggle("dragging", !this.carried.hidden);
    this.square.classList.toggle("pointing", hole !== null && hand.choices().includes(hole));
    if (dragged && hand.held !== null) {
      refill(this.carried, marble(this.ownerOf(this.cells[hand.held])));
      this.star.place(this.carried, dragged);
    }
  }

  /** @param {number | null} hole */
  focus(hole) {
    const button = hole === null ? undefined : this.buttons.get(hole);
    if (button) {
      button.focus({ preventScroll: true });
    }
  }

  /** @private @param {number} hole */
  makeHole(hole) {
    const { colour } = this.state.seats[this.state.you || 0];
    const button = html("button", { class: `hole ${colour}`, "data-hole": hole });
    this.star.place(button, this.star.places[hole]);
    followKeys(this, button, hole);
    return button;
  }

  /**
   * From the guest's own side to the far one, so that Tab goes forward.
   * @private
   */
  inReadingOrder() {
    const { star } = this;
    return [...this.buttons]
      .sort(([a], [b]) => star.rowsUp(b, a) || star.places[a].x - star.places[b].x)
      .map(([, button]) => button);
  }
}

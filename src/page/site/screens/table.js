// The table: the board, with the players, a line of words and the buttons round it.

import { endOf } from "../board/hand.js";
import { Stage } from "../board/stage.js";
import { fill, html, refill } from "../dom.js";
import { holesOf } from "../net/protocol.js";
import { actions } from "../panel/actions.js";
import { throwConfetti } from "../panel/confetti.js";
import { dice } from "../panel/dice.js";
import { invitation } from "../panel/invitation.js";
import { openMenu } from "../panel/menu.js";
import { lastMoves, playerCard } from "../panel/players.js";
import { missText, offlineText, promptText } from "../panel/prompt.js";
import { button, confirmFirst, symbol } from "../panel/widgets.js";
import { play } from "../sound.js";
import { _, PLURAL, say } from "../text/i18n.js";
import { nameOf, phrases } from "../text/names.js";
import {
  consequences, heading, plySpoken, question, seatNews, winners,
} from "../text/narration.js";
import { refusalText } from "../text/refusals.js";
import { showTitle } from "../title.js";

/** @typedef {import("../net/protocol.js").State} State */

const REMARK_MS = 5000;

/**
 * What this guest is being asked, if anything.
 * @param {State} state
 */
function asked(state) {
  const { request, you } = state;
  return request && you !== null && request.awaited.includes(you) ? question(state, request) : "";
}

/**
 * Whether the table is waiting for this guest.
 * @param {State} state
 */
const calls = state => state.legal.length > 0 || asked(state) !== "";

export class TableScreen {
  /** @param {State} state @param {import("../net/visit.js").Visit} visit */
  constructor(state, visit) {
    this.visit = visit;
    this.stage = new Stage(state, visit, this);
    /** @type {Map<number | "prompt", {text: string}>} What passes: a phrase, or a line of news. */
    this.remarks = new Map();
    this.heading = html("h1");
    this.watchers = html("small");
    this.players = html("ul", { class: "players", "aria-label": _("Players"),
      "data-count": state.seats.length });
    this.card = html("div", { class: "card invitation" });
    this.dice = html("div", { class: "dice" });
    this.prompt = html("p", { role: "status" });
    this.moves = html("ul", { class: "moves", "aria-label": _("Moves") });
    this.actions = html("div", { class: "actions buttons" });
    this.spoken = html("div", { class: "unseen", role: "log" });
    this.element = html("main", { class: "table" },
      html("header", {}, html("div", {}, this.heading, this.watchers),
        button([symbol("menu")], () => openMenu(this.stage.latest, visit),
          { class: "quiet", "aria-label": _("Menu") })),
      this.players, this.stage.element, this.card,
      html("div", { class: "prompt" }, this.dice, this.prompt),
      this.moves, this.actions, this.spoken);
  }

  /** @param {import("../net/protocol.js").Message} message */
  heard(message) {
    const { stage } = this;
    if (message.type === "state") {
      stage.follow(message);
    } else if (message.type === "said" && message.phrase in phrases()) {
      play("phrase");
      this.remark(message.player, phrases()[message.phrase]);
      this.speak(say(_("%s says: %s"), nameOf(stage.latest, message.player),
        phrases()[message.phrase]));
    } else if (message.type === "hint" && message.serial === stage.shown.serial && !stage.ahead) {
      const path = holesOf(message.move);
      stage.board.hold(path[0], endOf(path));
      this.speak(say(_("Try hole %d to hole %d."), path[0], endOf(path)));
    } else if (message.type === "declined" && message.player !== stage.latest.you) {
      this.remark("prompt", say(_("%s would rather not."), nameOf(stage.latest, message.player)));
    } else if (message.type === "error") {
      this.remark("prompt", refusalText(message.code));
      this.refresh();
    }
  }

  refresh() {
    this.stage.follow(this.stage.latest);
  }

  /** @param {number[]} path */
  moved(path) {
    const { stage, stage: { shown: state } } = this;
    const move = () => {
      if (stage.latest.serial === state.serial) {
        stage.move(path);
        this.handChanged();
      }
    };
    const gift = state.gifts.find(offer => offer.move === path.join("-"));
    if (gift) {
      confirmFirst(_("Finish your opponent?"),
        say(_("This move fills the last hole of an opponent's goal, and %s finishes."),
          nameOf(state, gift.player)), move, _("Play it anyway"));
    } else {
      move();
    }
  }

  handChanged() {
    this.remarks.delete("prompt");
    this.draw();
  }

  /** @param {number} hole */
  missed(hole) {
    const { shown, board, busy, ahead } = this.stage;
    const text = missText(shown, hole, board.hand.held !== null);
    if (text && !busy && !ahead && this.visit.online) {
      play("refuse");
      this.remark("prompt", text);
    }
  }

  /** @param {State} before */
  settled(before) {
    const state = this.stage.shown;
    if (state.serial !== before.serial) {
      const plies = state.last.filter(ply => ply.ply > before.ply);
      const news = state.ply < before.ply && state.game === before.game ?
        _("The move was taken back.") : plies.map(ply => consequences(state, ply)).join(" ").trim();
      this.remark("prompt", state.over ? "" : news);
      this.speak([...plies.map(ply => plySpoken(state, ply)), heading(state)].join(" "));
    }
    const comings = seatNews(before, state);
    if (comings) {
      this.remark("prompt", comings);
    }
    if (state.over && !before.over && state.you !== null && winners(state).includes(state.you)) {
      play("win");
      throwConfetti(this.stage.element);
    } else if (calls(state) && !calls(before)) {
      play("turn");
    }
    this.draw();
  }

  /** @private @param {number | "prompt"} where @param {string} text */
  remark(where, text) {
    const remark = { text };
    this.remarks.set(where, remark);
    this.draw();
    setTimeout(() => {
      if (this.remarks.get(where) === remark) {
        this.remarks.delete(where);
        this.draw();
      }
    }, REMARK_MS);
  }

  /**
   * To a screen reader.
   * @private @param {string} text
   */
  speak(text) {
    fill(this.spoken, html("p", {}, text));
  }

  /** @private */
  draw() {
    if (!this.element.isConnected) {
      return;
    }
    const { visit, stage: { shown: state, board } } = this;
    const remark = (/** @type {number | "prompt"} */ where) =>
      (this.remarks.get(where) || { text: undefined }).text;
    showTitle(asked(state) || heading(state), visit.online && calls(state));
    this.heading.className =
      state.player === null || state.waiting ? "" : state.seats[state.player].colour;
    refill(this.heading, heading(state));
    const others = state.watchers - Number(state.you === null);
    refill(this.watchers, others > 0 && say(PLURAL("%d watching", "%d watching", others), others));
    refill(this.players,
      ...state.seats.map((_seat, i) => playerCard(state, i, remark(i), visit.online)));
    refill(this.dice, ...dice(state));
    refill(this.prompt, !visit.online ? offlineText(state, visit.isLongLost()) :
      (!state.request && remark("prompt")) || promptText(state, board));
    this.element.classList.toggle("offline", !visit.online && !state.over);
    refill(this.moves, ...lastMoves(state));
    refill(this.actions, ...actions(state, visit, () => this.draw()));
    const { kind, card } = invitation(state, visit, () => this.draw());
    if (this.card.dataset.kind !== kind) {
      this.card.dataset.kind = kind;
      fill(this.card, ...card);
    }
  }
}

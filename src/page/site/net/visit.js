// A guest's stay at one table: getting in, getting back in, and seeing that a move arrives.

import { Link } from "./link.js";
import { Pass } from "./pass.js";
import { PROTOCOL } from "./protocol.js";

/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {import("./protocol.js").Refusal} Refusal */
/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} heard
 * @property {() => void} lost The connection is being made again.
 * @property {(code: string) => void} ended The visit cannot go on.
 */

const FINAL = ["no_table", "removed", "replaced", "newer_protocol", "too_many_watchers"];
const LONG_LOST_TRIES = 7; // about ten seconds, where each is refused at once

export class Visit {
  /** @param {string} table @param {Listener} listener */
  constructor(table, listener) {
    this.pass = new Pass(table);
    this.listener = listener;
    this.online = false;
    this.failedTries = 0;
    this.canCreate = false;
    /** @type {{type: "move", serial: number, move: string} | null} Sent, and not yet answered. */
    this.pending = null;
    this.link = new Link(this);
  }

  /** @param {import("./protocol.js").Order} order */
  send(order) {
    this.link.send(order);
  }

  /** @param {number} serial @param {number[]} path */
  move(serial, path) {
    this.pending = { type: "move", serial, move: path.join("-") };
    this.send(this.pending);
  }

  sit() {
    this.pass.wantSeat();
    this.send(this.pass.joining());
  }

  leave() {
    this.pass.forgetSeat();
    this.pass.set("watching", "yes");
    this.send({ type: "leave" });
  }

  opened() {
    this.send({ type: "hello" });
    this.send(this.pass.joining());
    if (this.pending) {
      this.send(this.pending); // by its serial, the host plays it at most once
    }
  }

  lost() {
    this.online = false;
    this.failedTries++;
    this.listener.lost();
  }

  isLongLost() {
    return this.failedTries >= LONG_LOST_TRIES;
  }

  /** @param {Message} message */
  heard(message) {
    if (message.type === "hello") {
      this.canCreate = message.create;
      if (message.protocol !== PROTOCOL) {
        this.end("newer_protocol");
      }
    } else if (message.type === "seat") {
      this.pass.set("token", message.token);
    } else if (message.type === "error") {
      this.refused(message);
    } else {
      if (message.type === "state") {
        this.online = true;
        this.failedTries = 0;
        this.pending = this.pending && this.pending.serial === message.serial ? this.pending : null;
      }
      this.listener.heard(message);
    }
  }

  /** @private @param {Refusal} refusal */
  refused(refusal) {
    const { code, about } = refusal;
    if (code === "removed") {
      this.pass.forgetSeat();
    }
    if (code === "no_table" && !this.canCreate && this.pass.get("token")) {
      // A window hosts one table at a time, and may come back to ours.
      this.listener.heard({ ...refusal, code: "not_hosted" });
      this.link.retry();
      return;
    }
    if (code === "removed" && refusal.detail === "closed") {
      this.end("closed");
      return;
    }
    if (FINAL.includes(code) || (code === "bad_message" && about === "join")) {
      this.end(code === "bad_message" ? "no_table" : code);
      return;
    }
    if (about === "move") {
      this.pending = null;
    } else if (about === "join") {
      this.joinWithLess(code);
    }
    this.listener.heard(refusal);
  }

  /**
   * Without what the host has refused. Watching needs nothing.
   * @private @param {string} code
   */
  joinWithLess(code) {
    if (code === "not_maker") {
      this.pass.set("owner", "");
    } else if (code === "bad_token" || code === "table_full") {
      this.pass.forgetSeat();
    } else {
      this.link.retry();
      return;
    }
    this.send(this.pass.joining());
  }

  /** @private @param {string} code */
  end(code) {
    this.link.close();
    this.listener.ended(code);
  }
}

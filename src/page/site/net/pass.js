// What lets this browser back into one table, kept across reloads.

import { recall, remember } from "../memory.js";

/** @typedef {"owner" | "token" | "key" | "watching"} Part */

export class Pass {
  /** @param {string} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {Part} part */
  get(part) {
    return recall(`${this.table}:${part}`);
  }

  /** @param {Part} part @param {string} value */
  set(part, value) {
    remember(`${this.table}:${part}`, value);
  }

  /** With a key, asking twice gives one seat, even if the first answer is lost. */
  wantSeat() {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    this.set("key", this.get("key") ||
      Array.from(bytes, byte => byte.toString(16).padStart(2, "0")).join(""));
  }

  forgetSeat() {
    this.set("token", "");
    this.set("key", "");
  }

  /** @returns {import("./protocol.js").Order} */
  joining() {
    const join = { type: "join", table: this.table, owner: this.get("owner") || undefined };
    if (this.get("token")) {
      return { ...join, token: this.get("token") };
    }
    return this.get("key") ? { ...join, key: this.get("key"), name: recall("name") } :
      { ...join, watch: true };
  }
}

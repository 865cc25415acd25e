// A connection to the host that notices when it has died, and makes itself again.

/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {{opened(): void, lost(): void, heard(message: Message): void}} Listener */

const QUIET_MS = 10000; // then the host is asked for a sign of life
const ANSWER_MS = 10000;
const WAKING_ANSWER_MS = 3000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

export class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.timer = 0;
    this.retryMs = FIRST_RETRY_MS;
    this.closed = false;
    // A phone that wakes may hold a socket that died while it slept.
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    addEventListener("online", () => this.wake());
    // A page that is kept for the Back button keeps its socket, and its guest would seem present.
    addEventListener("pagehide", () => this.hangUp());
    addEventListener("pageshow", () => this.socket || this.wake());
    this.connect();
  }

  /** @param {import("./protocol.js").Order} order Dropped while there is no connection. */
  send(order) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(order));
    }
  }

  /** For good. */
  close() {
    this.closed = true;
    this.hangUp();
  }

  /** Gives up this connection, and tries another after a pause. */
  retry() {
    this.hangUp();
    // At random, so that the guests of a host that restarts do not all return at once.
    this.after(this.retryMs * (0.5 + Math.random() / 2), () => this.connect());
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
    this.listener.lost();
  }

  /** @private */
  connect() {
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.socket = new WebSocket(address);
    this.socket.onopen = () => this.listener.opened();
    this.socket.onclose = () => this.retry();
    this.socket.onmessage = event => {
      /** @type {Message} */
      const message = JSON.parse(event.data);
      if (message.type === "state" || message.type === "pong") {
        this.retryMs = FIRST_RETRY_MS;
      }
      this.after(QUIET_MS, () => this.probe(ANSWER_MS));
      this.listener.heard(message);
    };
    this.after(ANSWER_MS, () => this.retry());
  }

  /** @private */
  wake() {
    if (this.socket) {
      this.probe(WAKING_ANSWER_MS);
    } else if (!this.closed) {
      this.connect();
    }
  }

  /** @private @param {number} patienceMs */
  probe(patienceMs) {
    this.send({ type: "ping" });
    this.after(patienceMs, () => this.retry());
  }

  /** @private */
  hangUp() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.socket = null;
    }
  }

  /** @private @param {number} ms @param {() => void} action Replaces the one that was due. */
  after(ms, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}

import { backoff } from "./room-api.js";

const REFUSED = 4000; // plus an HTTP status: how the server closes a connection that it will not have
const FINAL = [403, 404, 429];
const SILENCE = 12_000; // milliseconds, in which the server should have sent two heartbeats
const SILENCE_AFTER_REQUEST = 6000;

/** The live connection to a room. It mends itself when it drops, or dies without a word. */
export class RoomSocket {
  connected = false;
  #id;
  #listener;
  #socket;
  #timer = 0; // until the connection is given up, or the next is tried
  #failures = 0;

  /** The listener has token(), onView(view), onDrop() and onEnd(status, reason). */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    this.#connect();
  }

  /** Whether the last try to connect has failed. */
  get failing() {
    return this.#failures > 0;
  }

  close() {
    clearTimeout(this.#timer);
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  reconnect() {
    this.close();
    this.#connect();
  }

  /** Gives up sooner on a connection that should be about to bring news. */
  expectNews() {
    if (this.connected) this.#watch(SILENCE_AFTER_REQUEST);
  }

  #connect() {
    const address = new URL(`api/rooms/${this.#id}/live`, location);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () => this.#socket.send(JSON.stringify({ token: this.#listener.token(), heartbeat: true }));
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code, reason }) => this.#closed(code - REFUSED, reason);
    this.#watch(SILENCE);
  }

  #watch(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), milliseconds);
  }

  #receive(message) {
    this.#watch(SILENCE);
    if (!message.snapshot) return; // a heartbeat
    this.connected = true;
    this.#failures = 0;
    this.#listener.onView(message);
  }

  #closed(status, reason) {
    if (!FINAL.includes(status)) return this.#retry();
    this.close();
    this.#listener.onEnd(status, reason);
  }

  #retry() {
    this.close();
    this.connected = false;
    this.#timer = setTimeout(() => this.#connect(), backoff(this.#failures++));
    this.#listener.onDrop();
  }
}

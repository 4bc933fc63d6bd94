import { keep, recall } from "./storage.js";

const REFUSED = 4000; // plus an HTTP status: how the server closes a connection that it will not have
const FINAL = [REFUSED + 403, REFUSED + 404, REFUSED + 429];
const SILENCE = 5000; // after a move, the milliseconds without news that put the connection in doubt

async function post(path, body, token) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`api/${path}`, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!response?.ok || !reply) throw new Error(reply?.error ?? "the server cannot be reached");
  return reply;
}

const tokens = new Map(); // for a browser that stores nothing

function hold({ room, token }) {
  tokens.set(room, token);
  keep(`token.${room}`, token);
  return room;
}

/** Opens a room, takes a seat in it, and returns its id. */
export const createRoom = async (setup, name) => hold(await post("rooms", { ...setup, name }));

/** A connection to an online room, which mends itself when it drops. */
export class Room {
  connected = false;
  open = []; // the seats that can be taken
  #socket;
  #listener;
  #timer = 0;
  #failures = 0;
  #sent = null; // the version that the last move was made at

  /** The listener has onSnapshot(snapshot), onDrop() and onEnd(reason). */
  constructor(id, listener) {
    this.id = id;
    this.#listener = listener;
    this.#connect();
  }

  get #token() {
    return tokens.get(this.id) ?? recall(`token.${this.id}`);
  }

  #connect() {
    const address = new URL(`api/rooms/${this.id}/live`, location);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () => this.#socket.send(JSON.stringify({ token: this.#token }));
    this.#socket.onmessage = ({ data }) => {
      const { snapshot, open } = JSON.parse(data);
      this.connected = true;
      this.open = open;
      this.#failures = 0;
      clearTimeout(this.#timer);
      this.#listener.onSnapshot(snapshot);
    };
    this.#socket.onclose = ({ code, reason }) => {
      this.connected = false;
      if (FINAL.includes(code)) return this.#listener.onEnd(reason);
      clearTimeout(this.#timer);
      // The jitter keeps a restarted server's clients from all coming at once.
      this.#timer = setTimeout(() => this.#connect(), Math.min(200 * 2 ** this.#failures++, 4000) * (1 + Math.random()));
      this.#listener.onDrop();
    };
  }

  leave() {
    clearTimeout(this.#timer);
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  /** Starts afresh. A connection can die without a word, as when a phone sleeps or changes network. */
  reconnect() {
    this.leave();
    this.#connect();
  }

  async sit(seat, name) {
    hold(await post(`rooms/${this.id}/seats`, { seat, name }));
    this.reconnect();
  }

  /** Sends a move, unless it is a double click's second copy. */
  async send(request) {
    if (this.#sent === request.version) return;
    this.#sent = request.version;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.reconnect(), SILENCE);
    try {
      await post(`rooms/${this.id}/moves`, request, this.#token);
    } catch (error) {
      this.#sent = null;
      throw error;
    }
  }
}

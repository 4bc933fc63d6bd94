import { persist, Refusal } from "./room-api.js";
import { RoomSocket } from "./room-socket.js";
import { dropKey, keepTicket, keyFor, pendingKey, tokenOf } from "./room-storage.js";

const NO_SEAT = -1;

/** An online room: its latest view, and the requests that are under way. */
export class Room {
  view = null; // as the server sent it
  sitting = false; // whether a seat has been asked for, and the view from it has not yet come
  #arrived = 0; // when the view did
  #listener;
  #socket;
  #left = false;
  #actions = new Set(); // under way, as JSON
  #playedAt = 0; // the version of the last move that was sent
  #unanswered = new Set(); // the requests that are being repeated
  #wantedPast = null;

  /** The listener has onView(view, before), onChange() for all else that is drawn, and onEnd(status, reason). */
  constructor(id, listener) {
    this.id = id;
    this.#listener = listener;
    this.#socket = new RoomSocket(id, {
      token: () => tokenOf(id),
      onView: (view) => this.#receive(view),
      onDrop: listener.onChange,
      onEnd: listener.onEnd,
    });
    if (pendingKey(id)) this.#recoverSeat();
  }

  get connected() {
    return this.#socket.connected;
  }

  get failing() {
    return this.#socket.failing;
  }

  /** Whether a request has met with silence, and is being repeated. */
  get struggling() {
    return this.#unanswered.size > 0;
  }

  /** The seats that the room is waiting for, with the milliseconds until each is overdue. */
  get awaited() {
    const elapsed = performance.now() - this.#arrived;
    return (this.view.awaited ?? []).map(({ seat, left }) => ({ seat, left: Math.max(left / 1e6 - elapsed, 0) }));
  }

  leave() {
    this.#left = true;
    this.#socket.close();
  }

  /** Starts afresh, as is wise after a phone has slept or changed network. */
  reconnect() {
    this.#socket.reconnect();
  }

  #receive(view) {
    const before = this.view;
    this.view = view;
    this.#arrived = performance.now();
    if (view.snapshot.viewer >= 0) this.sitting = false;
    this.#listener.onView(view, before);
  }

  /** Takes a seat. However often it is asked, this browser gets one. */
  async sit(seat, name) {
    if (this.sitting) return;
    if (tokenOf(this.id)) return this.reconnect(); // another tab has sat down
    this.sitting = true;
    this.#listener.onChange();
    try {
      await this.#askForTicket({ seat, name, key: keyFor(this.id) });
    } catch (error) {
      this.sitting = false;
      throw error;
    }
  }

  /** Finds out whether a seat was given, if the page closed before the answer came. */
  async #recoverSeat() {
    try {
      await this.#askForTicket({ seat: NO_SEAT, key: pendingKey(this.id) });
    } catch {
      // It was not, and the key serves for the next try.
    }
  }

  async #askForTicket(claim) {
    const ticket = await this.#request("/seats", claim);
    if (!ticket) return;
    keepTicket(ticket);
    dropKey(this.id);
    if (!this.#left) this.reconnect();
  }

  /** Sends an action, such as { do: "resign" }, unless it is a double press's second copy. */
  async act(asked) {
    const action = { version: this.view.snapshot.version, ...asked };
    const text = JSON.stringify(action);
    const isMove = action.do === "play";
    if (this.#actions.has(text) || (isMove && this.#playedAt === action.version)) return;
    if (isMove) this.#playedAt = action.version;
    this.#actions.add(text);
    this.#socket.expectNews();
    try {
      await this.#request("/moves", action, () => !(isMove && this.#hasPassed(action)));
    } catch (error) {
      if (isMove && this.#playedAt === action.version) this.#playedAt = 0;
      if (!this.#isMoot(action, error)) throw error;
    } finally {
      this.#actions.delete(text);
    }
  }

  #hasPassed(action) {
    return this.view.snapshot.version > action.version;
  }

  /** Reports whether a refusal may be only that of a copy, whose original has been carried out. */
  #isMoot(action, error) {
    const movedOn = action.do === "play" && this.#hasPassed(action);
    return error.status === 409 && (error.repeated || movedOn);
  }

  /** Fetches the position after so many lines of the move list. Of several in quick succession, the last counts. */
  async fetchPast(lines, show) {
    const fetching = this.#wantedPast !== null;
    this.#wantedPast = lines;
    if (fetching) return;
    try {
      let fetched, snapshot;
      do {
        fetched = this.#wantedPast;
        snapshot = await this.#request(`/past?lines=${fetched}`);
      } while (snapshot && fetched !== this.#wantedPast);
      this.#wantedPast = null;
      if (snapshot && !this.#left) show(snapshot);
    } catch (error) {
      this.#wantedPast = null;
      if (!(error instanceof Refusal)) throw error; // a refusal means that the next game has begun
    }
  }

  async #request(path, body, wanted = () => true) {
    const attempt = Symbol(path);
    const onSilence = () => {
      this.#unanswered.add(attempt);
      this.#listener.onChange();
    };
    try {
      const token = tokenOf(this.id);
      return await persist(`/${this.id}${path}`, { body, token, onSilence, wanted: () => !this.#left && wanted() });
    } catch (error) {
      error.repeated = this.#unanswered.has(attempt);
      throw error;
    } finally {
      if (this.#unanswered.delete(attempt)) this.#listener.onChange();
    }
  }
}

import { persist, request } from "./room-api.js";
import { dropKey, keepTicket, keyFor, listedRooms, listFirst, tokenOf, unlist, updateListed } from "./room-storage.js";
import { listEntry, newsOf, sentence } from "./room-words.js";
import { Room } from "./room.js";

const idIn = (address) => address.match(/^\w*/)[0].toLowerCase() || "none"; // a chat may add a full stop

/** Returns the seats of a setup with one left for a friend, if the bots have all but the opener's. */
export function withSeatForFriend(seats) {
  const people = seats.filter(({ bot }) => !bot).length;
  let missing = Math.min(2, seats.length) - people;
  return seats.map((seat) => (seat.bot && missing-- > 0 ? {} : seat));
}

/** Joins the app to online rooms: opening one, being in one, and the list of one's own. */
export class Rooms {
  current = null;
  last = ""; // the id of the room that the menu leads back to
  opening = null; // while a room is being opened: { struggling }
  listed = listedRooms();
  #app;
  #countdown = 0;
  #refreshing = false;

  constructor(app) {
    this.#app = app;
  }

  /** Goes to the room that an address names. */
  enter(address) {
    const app = this.#app;
    if (!app.hasRooms) return app.send("warn", "This site has no online rooms.");
    this.last = idIn(address);
    this.current = new Room(this.last, {
      onView: (view, before) => this.#show(view, before),
      onChange: () => app.draw(),
      onEnd: (status, reason) => this.#end(status, reason),
    });
    app.draw();
  }

  leave() {
    clearTimeout(this.#countdown);
    this.current?.leave();
    this.current = this.opening = null;
    this.listed = listedRooms();
    queueMicrotask(() => this.#refreshList()); // by then it is known whether the menu is next
  }

  #show(view, before) {
    if (view.snapshot.viewer >= 0) listFirst(listEntry(this.current.id, view));
    this.#app.send("show", JSON.stringify(view.snapshot));
    const news = before && newsOf(view, before);
    if (news !== null) this.#app.send("say", news);
    this.#countDown();
  }

  /** Redraws whenever the whole seconds change until somebody is overdue. */
  #countDown() {
    clearTimeout(this.#countdown);
    const { awaited, view } = this.current;
    const untilChange = ({ seat, left }) => (view.present.includes(seat) ? left : left % 1000);
    const delays = awaited.filter(({ left }) => left > 0).map(untilChange);
    if (delays.length === 0) return;
    this.#countdown = setTimeout(() => {
      this.#countDown();
      this.#app.draw();
    }, Math.min(...delays) + 10);
  }

  #end(status, reason) {
    if (status === 404) unlist(this.last);
    this.last = "";
    this.leave();
    this.#app.send("menu");
    this.#app.send("warn", sentence(reason));
  }

  /** Follows each reply of the module, and passes on what it asks of the room. */
  grant(asked) {
    const { wanted } = this.#app.reply;
    if (!this.current?.view) return;
    if (wanted != null) this.current.fetchPast(wanted, (past) => this.#app.send("past", JSON.stringify(past)));
    if (asked.do) this.act(asked.do === "again" ? { ...asked, do: "rematch" } : asked);
  }

  act(action) {
    this.#inRoom((room) => room.act(action));
  }

  sit(seat) {
    this.#inRoom((room) => room.sit(seat, this.#app.name));
  }

  async #inRoom(action) {
    const room = this.current;
    try {
      await action(room);
    } catch (error) {
      if (room === this.current) this.#app.send("warn", sentence(error.message));
    }
  }

  /** Opens a room for what the menu has chosen, and goes there. Until then, a second press does nothing. */
  async open() {
    const app = this.#app;
    if (this.opening || !app.reply.setup) return;
    const opening = (this.opening = { struggling: false });
    const chosen = JSON.stringify(app.reply.setup);
    const wanted = () => this.opening === opening && JSON.stringify(app.reply.setup) === chosen;
    const onSilence = () => {
      opening.struggling = true;
      app.draw();
    };
    app.send("say", ""); // which takes away an earlier refusal
    try {
      const ticket = await this.#create(app.reply.setup, { wanted, onSilence });
      if (ticket && wanted()) return void (location.hash = `room=${ticket.room}`);
    } catch (error) {
      if (wanted()) app.send("warn", sentence(error.message));
    }
    if (this.opening === opening) this.opening = null;
    app.draw();
  }

  async #create(setup, { wanted, onSilence }) {
    const purpose = JSON.stringify(setup);
    const body = { ...setup, seats: withSeatForFriend(setup.seats), name: this.#app.name, key: keyFor(purpose) };
    try {
      const ticket = await persist("", { body, wanted, onSilence });
      if (!ticket) return null; // the key stays, since the room may be there
      keepTicket(ticket);
      listFirst({ id: ticket.room });
      dropKey(purpose);
      return ticket;
    } catch (refusal) {
      dropKey(purpose);
      throw refusal;
    }
  }

  /** Opens one of a room's finished games, whose address is ROOM/NUMBER, as a game of this browser's own. */
  review(address) {
    const number = Number.parseInt(address.split("/")[1]);
    this.#app.load("That game", async () => {
      try {
        return await request(`/${idIn(address)}/record?game=${number}`);
      } catch (error) {
        throw error.status ? error : new Error("the server does not answer");
      }
    });
  }

  /** Asks after each listed room in turn, for as long as the menu is on. */
  async #refreshList() {
    const atMenu = () => this.#app.hasRooms && this.#app.reply.menu && !this.current;
    if (this.#refreshing) return;
    this.#refreshing = true;
    for (const { id } of this.listed) {
      if (!atMenu()) break;
      try {
        updateListed(listEntry(id, JSON.parse(await request(`/${id}`, { token: tokenOf(id) }))));
      } catch (error) {
        if (!error.status) break; // with no server, the list stays as it was
        unlist(id);
      }
      this.listed = listedRooms();
      if (atMenu()) this.#app.draw();
    }
    this.#refreshing = false;
  }
}

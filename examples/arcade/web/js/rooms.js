import { createRoom, Room } from "./room.js";

const sentence = (phrase) => `${phrase[0].toUpperCase()}${phrase.slice(1)}.`;

/** Joins the app to online rooms. */
export class Rooms {
  current = null;
  last = ""; // the id of the room that the menu leads back to
  #app;

  constructor(app) {
    this.#app = app;
  }

  /** Goes to the room that an address names. */
  enter(address) {
    const app = this.#app;
    if (!app.hasRooms) return app.send("warn", "This site has no online rooms.");
    this.last = address.match(/^\w*/)[0].toLowerCase();
    this.current = new Room(this.last || "none", {
      onSnapshot: (snapshot) => app.send("show", JSON.stringify(snapshot)),
      onDrop: () => app.draw(),
      onEnd: (reason) => {
        this.last = "";
        this.leave();
        app.send("menu");
        app.send("warn", sentence(reason));
      },
    });
    app.draw();
  }

  leave() {
    this.current?.leave();
    this.current = null;
  }

  /** Follows each reply of the module, and passes on what it asks of the room. */
  grant(request) {
    if (request.do && this.current) this.#try(() => this.current.send(request));
  }

  open() {
    this.#try(async () => (location.hash = `room=${await createRoom(this.#app.reply.setup, this.#app.name)}`));
  }

  sit(seat) {
    this.#try(() => this.current.sit(seat, this.#app.name));
  }

  async #try(action) {
    try {
      await action();
    } catch (error) {
      this.#app.send("warn", sentence(error.message));
    }
  }
}

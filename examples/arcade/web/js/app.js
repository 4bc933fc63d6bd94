import { patch } from "./dom.js";
import { screenOf } from "./games/index.js";
import { Library } from "./library.js";
import { fromLink, fromPlainLink, linkTo } from "./links.js";
import { menuView } from "./menu.js";
import { keepInSight } from "./moves.js";
import { revealError } from "./parts.js";
import { waitingView } from "./room-view.js";
import { Rooms } from "./rooms.js";
import { download, pickFile, readFile } from "./saves.js";
import { keep, recall } from "./storage.js";
import { tableView } from "./table.js";
import { Thinker } from "./thinker.js";

const PACES = { calm: 1, quick: 0.35, instant: 0 }; // shares of a game's own pause before a bot's move
const ENDING_PAUSE = 4000; // between the games that bots play for ever
const TICK = 200; // milliseconds between looks at a running clock

const spent = (scene) => scene?.over || scene?.log.length >= 1000; // bots can go round in circles

/** Fills in what the module left out of a reply because it has not changed. */
function complete(reply, before) {
  if (reply.sameJob) reply.job = before.job;
  if (reply.sameGame) {
    Object.assign(reply, { save: before.save, summary: before.summary });
    Object.assign(reply.scene, { log: before.scene.log, review: before.scene.review });
  }
  return reply;
}

/**
 * Joins the page to the module, which has all the rules and all the keys. The address says what is on:
 * nothing for the menu, #play=ID for a game of the library, #save= or #game= for a link, #room=ID,
 * #record=ID/NUMBER for a room's finished game, or #forever.
 */
export class App {
  reply = {}; // the module's last
  rooms = new Rooms(this);
  library = new Library();
  wholeLibrary = false; // whether the menu lists all of it
  link = ""; // on show, to be copied
  name = recall("name");
  pace = recall("pace") in PACES ? recall("pace") : "calm";
  #parlor;
  #thinker;
  #forever = false;
  #nextGame = 0;
  #tick = 0;
  #id = ""; // of the game that the address names
  #warned = ""; // the id of the last game that could not be stored

  constructor({ root, module, parlor, samples, hasRooms }) {
    Object.assign(this, { root, samples, hasRooms });
    this.#parlor = parlor;
    this.#thinker = new Thinker(module);
  }

  /** The online room that is on, or null. */
  get room() {
    return this.rooms.current;
  }

  /** The address that leads from the menu back to a game, if there is one. */
  get lastGame() {
    return this.rooms.last ? `#room=${this.rooms.last}` : this.#lastEntry() && "#play";
  }

  /** Returns this tab's last game, or else the browser's. */
  #lastEntry() {
    return this.library.find(recall("last")) ?? this.library.list()[0];
  }

  /** Shows what the address names. */
  route() {
    const [place, value = ""] = location.hash.slice(1).split("=");
    this.#leave();
    const adopted = this.library.adopt((save) => this.#summarise(save));
    if (adopted) keep("last", adopted.id);
    if (place === "play") this.#resume(value ? this.library.find(value) : this.#lastEntry());
    else if (place === "save") this.load("That link", () => fromLink(value));
    else if (place === "game") this.load("That link", () => fromPlainLink(value));
    else if (place === "room") this.rooms.enter(value);
    else if (place === "record") this.rooms.review(value);
    else if (place === "forever") this.#exhibit();
    else if (place) this.send("warn", "That link is cut short, or is not one of Parlor's.");
    if (adopted) this.draw();
  }

  #summarise(save) {
    const { summary, error } = this.#parlor("summarise", save);
    return summary ?? { title: "A game that cannot be read", status: error };
  }

  #resume(entry) {
    if (entry) this.load("That game", () => entry.save, { entry });
    else this.send("warn", "This browser does not have that game. To send one, use its share button.");
  }

  /** Gives the module a command, draws the outcome, and does what that asks for. */
  send(command, argument, origin) {
    const before = this.reply;
    const { scene, save, job, request, error } = (this.reply = complete(this.#parlor(command, argument), before));
    if (origin && !error) this.#settle(origin);
    const stored = !save || this.#forever || this.reply.sameGame || this.#keep();
    if (scene?.version !== before.scene?.version) this.link = "";
    this.draw(before.scene ?? null);

    const pause = job?.task === "move" ? screenOf(scene.game).pause * PACES[this.pace] : 0;
    this.#thinker.want(job, pause, (answer) => this.send("finish", JSON.stringify(answer)));
    if (this.#forever && spent(scene) !== spent(before.scene)) {
      clearTimeout(this.#nextGame);
      if (spent(scene)) this.#nextGame = setTimeout(() => this.#exhibit(), ENDING_PAUSE * PACES[this.pace]);
    }
    if (scene?.ticking) this.#tick ||= setInterval(() => this.send("tick"), TICK);
    else this.#tick = clearInterval(this.#tick);
    this.#grant(request);
    if (!stored) this.send("warn", "This browser's storage is full or off. Save the game to a file to keep it.");
  }

  /** Stores the game, and has the address name it. It is false the first time that a game cannot be stored. */
  #keep() {
    const { id, lasting } = this.library.keep(this.reply.save, this.reply.summary);
    if (id !== this.#id) {
      keep("last", (this.#id = id));
      history[location.hash ? "replaceState" : "pushState"](null, "", `#play=${id}`);
    }
    const news = !lasting && id !== this.#warned;
    if (news) this.#warned = id;
    return !news;
  }

  /** Draws the last reply, and animates what has happened since the scene before. */
  draw(before = this.reply.scene) {
    const { scene, menu } = this.reply;
    patch(this.root, [scene ? tableView(this, scene) : this.room ? waitingView(this.room) : menuView(this, menu)]);
    document.title = scene ? `${this.room && scene.myTurn ? "Your turn · " : ""}${scene.title} · Parlor` : "Parlor";
    if (Boolean(scene) !== Boolean(before)) scrollTo(0, 0);
    revealError(this.root);
    if (!scene) return;
    const moved = scene.last && before?.game === scene.game && scene.shown === before.shown + 1;
    if (moved && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      screenOf(scene.game).animate(this.root.querySelector(".board"), scene);
    }
    if (scene.typing) this.root.querySelector(".typed").focus();
    keepInSight(this.root, scene, before);
  }

  #grant(request) {
    switch (request.do) {
      case "start":
        return this.#sit("start", "", { fresh: true });
      case "leave":
        return (location.hash = this.reply.scene ? "" : this.lastGame);
      case "save":
        return download(`${this.reply.scene.game}.txt`, this.reply.save);
      case "load":
        return pickFile((file) => this.loadFile(file));
      default:
        return this.rooms.grant(request);
    }
  }

  #leave() {
    this.#stopFollowing();
    this.send("menu");
  }

  #stopFollowing() {
    this.rooms.leave();
    this.#forever = false;
    clearTimeout(this.#nextGame);
  }

  /**
   * Sits down at a local game. If the command fails, what was on stays on.
   * The origin says what the game is to the library: see its follow.
   */
  #sit(command, argument, origin) {
    this.send(command, argument, origin);
    if (this.reply.error) throw new Error(this.reply.error);
  }

  #settle(origin) {
    this.#stopFollowing();
    this.rooms.last = "";
    this.#id = "";
    this.library.follow(origin);
  }

  async load(what, read, origin = {}) {
    try {
      this.#sit("load", await read(), origin);
    } catch (error) {
      this.send("warn", `${what} cannot be loaded: ${error.message}.`);
    }
  }

  loadFile(file) {
    this.load(file.name, () => readFile(file));
  }

  #exhibit() {
    this.#forever = true;
    this.send("exhibit");
  }

  rename(name) {
    keep("name", (this.name = name));
  }

  nextPace() {
    const paces = Object.keys(PACES);
    keep("pace", (this.pace = paces[(paces.indexOf(this.pace) + 1) % paces.length]));
    this.draw();
  }

  /** Shows a link to the room or the game, and copies it where the browser allows that. */
  async share() {
    this.link = this.room ? location.href : await linkTo(this.reply.save);
    this.draw();
    this.root.querySelector(".link input").scrollIntoView({ block: "nearest" });
    try {
      await navigator.clipboard.writeText(this.link);
      this.send("say", "The link is copied.");
    } catch {
      this.root.querySelector(".link input")?.select();
    }
  }
}

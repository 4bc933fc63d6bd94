// The games that this browser has played. Each has a key of its own in the
// storage, so that neither a new game nor another tab can write over one.

import { attempt } from "./storage.js";

const PREFIX = "parlor.games.";
const FORMAT = 1;
const ONLY_GAME = "parlor.game"; // where releases with no list kept theirs

const newID = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class Library {
  #id = ""; // of the game on the screen
  #save = ""; // that game as this tab last read or wrote it
  #number = 0; // its Summary's
  #fresh = false; // whether it came from the menu, and so is worth nothing until it has a move
  #unstored = new Map(); // what the storage has refused, by id

  /** Returns the entries, latest first. Each has an id, a save, a time, and the fields of a Summary. */
  list() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    const entries = [...new Set([...ids, ...this.#unstored.keys()])].map((id) => this.find(id));
    return entries.filter(Boolean).sort((a, b) => b.time - a.time);
  }

  find(id) {
    const entry = this.#unstored.get(id) ?? attempt(() => JSON.parse(localStorage.getItem(PREFIX + id)));
    return typeof entry?.save === "string" ? { ...entry, id } : null;
  }

  remove(id) {
    this.#unstored.delete(id);
    attempt(() => localStorage.removeItem(PREFIX + id));
  }

  /** Says that the next game to be kept carries an entry on, or with none that it is another game. */
  follow({ entry, fresh = false }) {
    this.#id = entry?.id ?? "";
    this.#save = entry?.save ?? "";
    this.#number = 0;
    this.#fresh = fresh || Boolean(entry?.blank);
  }

  /** Stores the game on the screen. It returns its id, and whether it will outlive the page. */
  keep(save, summary) {
    if (summary.number !== this.#number) {
      this.follow({ fresh: true });
      this.#number = summary.number;
    }
    const stored = this.find(this.#id);
    const changedElsewhere = stored && stored.save !== this.#save && stored.save !== save;
    if (save === this.#save && stored) return { id: this.#id, lasting: !this.#unstored.has(this.#id) };
    if (!this.#id || changedElsewhere) this.#id = this.#place(save);
    this.#save = save;
    this.#fresh &&= summary.moves === 0;
    return { id: this.#id, lasting: this.#write(this.#id, { ...summary, save, blank: this.#fresh }) };
  }

  /** Returns an id for a game: that of an exact copy, as when a link is opened twice, or else a new one. */
  #place(save) {
    const entries = this.list();
    entries.filter(({ blank }) => blank).forEach(({ id }) => this.remove(id));
    return entries.find((entry) => entry.save === save)?.id ?? newID();
  }

  #write(id, fields) {
    const entry = { ...fields, format: FORMAT, time: Date.now() };
    try {
      localStorage.setItem(PREFIX + id, JSON.stringify(entry));
      this.#unstored.delete(id);
      return true;
    } catch {
      this.#unstored.set(id, entry);
      return false;
    }
  }

  /** Moves the games of a release with no list into this one. This tab's own comes last, and so is the latest. */
  adopt(summarise) {
    let adopted = null;
    for (const store of ["localStorage", "sessionStorage"]) {
      const save = attempt(() => window[store].getItem(ONLY_GAME));
      if (!save) continue;
      const id = this.list().find((entry) => entry.save === save)?.id ?? newID();
      if (this.#write(id, { ...summarise(save), save })) window[store].removeItem(ONLY_GAME);
      adopted = this.find(id);
    }
    return adopted;
  }
}

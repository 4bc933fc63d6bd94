// The mouse and the finger: pointing, clicking and dragging.
// A target that can also be dragged has a data-drag, which names what kind of thing it is.

import { Carried } from "./carried.js";

const SLOP = { mouse: 8, touch: 14 }; // how many pixels a press may slip, and still be no drag

const page = document.documentElement;
const targetOf = (element) => element?.closest?.("[data-target]")?.dataset.target ?? "";
const targetUnder = ({ clientX, clientY }) => targetOf(document.elementFromPoint(clientX, clientY));
const deviceOf = ({ pointerType }) => (pointerType === "touch" ? "touch" : "mouse");

/** Returns what the person last played with: keyboard, mouse or touch. */
export const device = () => page.dataset.device;

export function useDevice(app, name) {
  if (name === device()) return;
  page.dataset.device = name;
  app.send("use", name);
}

export function listenToPointer(app) {
  const pointer = new Pointer(app);
  useDevice(app, matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
  addEventListener("pointerdown", (event) => pointer.down(event));
  addEventListener("pointermove", (event) => pointer.move(event)); // not pointerover, which a redraw would fire
  addEventListener("pointerup", (event) => pointer.up(event, targetUnder(event)));
  addEventListener("pointercancel", (event) => pointer.up(event, ""));
  addEventListener("click", (event) => pointer.click(event));

  // A finger on a piece moves the piece, and anywhere else it scrolls the page.
  addEventListener("touchmove", (event) => pointer.holds && event.preventDefault(), { passive: false });
  addEventListener("contextmenu", (event) => pointer.holds && event.preventDefault());

  // A clicked button takes no focus, so that Enter and Space stay the game's.
  addEventListener("mousedown", (event) => {
    if (!event.target.closest?.("button")) return;
    event.preventDefault();
    document.activeElement.blur();
  });
}

class Pointer {
  #app;
  #pointed = "";
  #grip = null; // a press on a piece, until it ends
  #dragged = false; // whether the last press became a drag, and so is no click

  constructor(app) {
    this.#app = app;
  }

  get holds() {
    return this.#grip !== null;
  }

  down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.#dragged = false;
    // A click on a key's button stands for the key, so it leaves a cursor where it is.
    const standsForKey = deviceOf(event) === "mouse" && this.#app.reply.scene && event.target.closest("button");
    const piece = event.target.closest("[data-drag]");
    this.#grip = piece && { piece, start: event, target: targetOf(piece), carried: null };
    if (!standsForKey) useDevice(this.#app, deviceOf(event));
  }

  move(event) {
    if (!event.isPrimary) return;
    const grip = this.#grip;
    if (grip && !grip.carried && slipped(grip.start, event)) this.#lift(grip);
    grip?.carried?.follow(event);
    if (grip?.carried || deviceOf(event) === "mouse") this.#point(targetUnder(event));
  }

  up(event, target) {
    if (!event.isPrimary) return;
    const grip = this.#grip;
    this.#grip = null;
    if (!grip?.carried) return;
    grip.carried.remove();
    delete page.dataset.dragging;
    this.#point("");
    if (this.#app.reply.scene?.version !== grip.version) return;
    this.#app.send("click", `drop:${target}`);
  }

  click(event) {
    const target = targetOf(event.target);
    const endsDrag = this.#dragged && event.detail > 0;
    if (target && !endsDrag) this.#app.send("click", target);
  }

  #lift(grip) {
    this.#dragged = true;
    grip.carried = new Carried(grip.piece);
    grip.version = this.#app.reply.scene?.version;
    page.dataset.dragging = grip.piece.dataset.drag;
    this.#app.send("click", `lift:${grip.target}`);
  }

  #point(target) {
    const { scene } = this.#app.reply;
    const now = `${scene?.version} ${target}`; // a move makes the module forget the pointer
    if (scene && now !== this.#pointed) this.#app.send("point", target);
    this.#pointed = now;
  }
}

function slipped(start, now) {
  return Math.hypot(now.clientX - start.clientX, now.clientY - start.clientY) > SLOP[deviceOf(start)];
}

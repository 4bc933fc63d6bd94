// One press does one thing.
//
// The second half of a double click, a double tap or a double Enter would land on whatever the first half put
// there: "play again", the next person's die, another seat. So it is dropped here, before any control hears of it.
// A new control is safe with no code of its own. One that people press fast on purpose opts out: its element has
// data-repeats, or its target is in REPEATS or in its game's repeats.

import { screenOf } from "./games/index.js";

const DOUBLE = 500; // milliseconds, as most systems count a double click
const WOBBLE = 10; // pixels: a press this near the last is in the same place
const REACH = 60; // and so is one this near, if it is within the control that was pressed

const AIMING = ["up", "down", "left", "right", "home", "end", "tab", "backspace"];
const STEPPING = ["u", "z", ",", ".", "f"];
const REPEATS = [...AIMING, ...STEPPING].map((key) => `key:${key}`);

const CONTROLS = "[data-target], button, a";

/** Tells a new press from the echo of the last. */
export class Presses {
  #app;
  #last = null;

  constructor(app) {
    this.#app = app;
  }

  /** Reports whether a keydown is to be dropped. A held key is one press, however long it lasts. */
  isKeyEcho(event, key) {
    const activates = key === "enter" || key === "space";
    if (event.target.matches("input, textarea, select") && key !== "enter") return false;
    if (activates && event.repeat) return true;

    const focused = activates && event.target.closest("button, a");
    const control = focused || `key:${key}`;
    const press = { time: event.timeStamp, key, control, repeats: this.#repeats(control) || this.#types(key) };
    if (event.repeat && !press.repeats) return true;
    return this.#isEcho(press, this.#last?.key === key);
  }

  /** Reports whether a click is to be dropped. */
  isClickEcho(event) {
    const byKeyOrScript = event.detail === 0;
    if (byKeyOrScript || event.target.matches("input, textarea, select")) return false;

    const control = event.target.closest(CONTROLS);
    const press = {
      time: event.timeStamp,
      x: event.clientX,
      y: event.clientY,
      box: control?.getBoundingClientRect(),
      control,
      repeats: control !== null && this.#repeats(control),
    };
    return this.#isEcho(press, this.#last !== null && inSamePlace(this.#last, press));
  }

  // Times are the events' own, so a page that was busy between the two presses still sees them as one.
  #isEcho(press, samePlace) {
    const last = this.#last;
    const again = samePlace && press.time - last.time < DOUBLE;
    const meant = again && press.repeats && last.repeats && nameOf(press.control) === last.name;
    if (again && !meant) return true;
    this.#last = { ...press, name: nameOf(press.control) };
    return false;
  }

  /** Reports whether a control, which is an element or a target, may be pressed in quick succession. */
  #repeats(control) {
    const name = nameOf(control);
    if (control.hasAttribute?.("data-repeats") || REPEATS.includes(name)) return true;
    const { scene } = this.#app.reply;
    return Boolean(scene && !scene.over && screenOf(scene.game).repeats?.includes(name));
  }

  /** Reports whether a key adds to some text: a move, or a deal's number. */
  #types(key) {
    const { scene } = this.#app.reply;
    return scene ? scene.typing && key !== "enter" : /^\d$/.test(key);
  }
}

const nameOf = (control) => control?.dataset?.target ?? control;

function inSamePlace(first, { x, y }) {
  const distance = Math.hypot(x - first.x, y - first.y); // NaN if the first was a key
  const { box } = first;
  const inside = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return distance <= (inside ? REACH : WOBBLE);
}

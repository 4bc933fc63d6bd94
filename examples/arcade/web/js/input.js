// Turns the keyboard, the mouse and touch into the keys and targets that the module knows.
// An element that can be pointed at or clicked has a data-target.

import { listenToPointer, useDevice } from "./pointer.js";
import { Presses } from "./presses.js";

const NAMES = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  Enter: "enter", " ": "space", Escape: "esc", Tab: "tab", Backspace: "backspace", Home: "home", End: "end",
};
const AIMING = /^(up|down|left|right|tab|\d)$/; // keys that no button stands for

const keyOf = (event) => NAMES[event.key] ?? (event.key?.length === 1 && event.key.toLowerCase());

/** Reports whether a key is the browser's, or an input method's. */
const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey || event.isComposing;

export function listen(app) {
  dropEchoes(app);
  listenToPointer(app);
  listenForFiles(app);
  addEventListener("keydown", (event) => onKey(app, event));
  addEventListener("hashchange", () => app.route());
  addEventListener("resize", () => app.draw());
  addEventListener("online", () => app.room?.reconnect());
  addEventListener("visibilitychange", () => document.hidden || app.room?.reconnect());
}

/** Listens ahead of every control, so that none hears the second half of a double press. */
function dropEchoes(app) {
  const presses = new Presses(app);
  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (key && !isShortcut(event) && presses.isKeyEcho(event, key)) drop(event);
  }, { capture: true });
  addEventListener("click", (event) => presses.isClickEcho(event) && drop(event), { capture: true });
}

function listenForFiles(app) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    app.loadFile(file);
  });
}

function onKey(app, event) {
  const key = keyOf(event);
  if (!key || isShortcut(event) || isBrowsers(app, key, event)) return;
  event.preventDefault();
  // A shortcut such as h leaves the mouse in charge. Whoever aims, or starts a game, by keys gets a cursor.
  if (event.target.matches("input")) event.target.blur();
  else if (AIMING.test(key) || !app.reply.scene) useDevice(app, "keyboard");
  app.send("key", key);
}

/** Reports whether a key is for the control that has the focus. Shift+Tab always is, so the board is no trap. */
function isBrowsers(app, key, { target, shiftKey }) {
  if (target.matches(".typed")) return !["esc", "enter", "up", "down"].includes(key);
  if (target.matches("input")) return key !== "esc" && !(key === "enter" && target.matches(".deal"));
  if (key === "tab" && (shiftKey || !app.reply.scene)) return true;
  return target.matches("button, a, summary") && ["tab", "enter", "space"].includes(key);
}
